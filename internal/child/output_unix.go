//go:build unix

package child

import (
	"errors"
	"os"
	"syscall"
)

func newPipe() (ours, theirs *os.File, err error) { return os.Pipe() }

func whenReadable(pipe syscall.RawConn, read func(fd uintptr) (done bool)) error {
	return pipe.Read(read)
}

// readNow does not block, since Go's pipes do not.
func readNow(fd uintptr, buffer []byte) (int, error) {
	n, err := syscall.Read(int(fd), buffer)
	if errors.Is(err, syscall.EAGAIN) {
		err = errNothingYet
	}
	return n, err
}
