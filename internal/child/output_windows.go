package child

import (
	"os"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var peekNamedPipe = windows.NewLazySystemDLL("kernel32.dll").NewProc("PeekNamedPipe")

// newPipe asks for room enough that a command does not wait for the next poll.
func newPipe() (ours, theirs *os.File, err error) {
	var read, write windows.Handle
	if err := windows.CreatePipe(&read, &write, nil, mostRead); err != nil {
		return nil, nil, err
	}
	return os.NewFile(uintptr(read), "|0"), os.NewFile(uintptr(write), "|1"), nil
}

// whenReadable polls, because a read that waits would hold up every other call on the pipe.
func whenReadable(pipe syscall.RawConn, read func(fd uintptr) (done bool)) error {
	for done := false; ; time.Sleep(pollEvery) {
		if err := pipe.Control(func(fd uintptr) { done = read(fd) }); err != nil || done {
			return err
		}
	}
}

func readNow(fd uintptr, buffer []byte) (int, error) {
	var waiting uint32
	if ok, _, err := peekNamedPipe.Call(fd, 0, 0, 0, uintptr(unsafe.Pointer(&waiting)), 0); ok == 0 {
		return 0, err
	}
	if waiting == 0 {
		return 0, errNothingYet
	}
	return windows.Read(windows.Handle(fd), buffer[:min(len(buffer), int(waiting))])
}
