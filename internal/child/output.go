package child

import (
	"errors"
	"io"
	"os"
	"sync"
	"syscall"
)

// mostRead bounds what is read at once, so that a flood of output holds up nobody.
const mostRead = 1 << 20

var errNothingYet = errors.New("the pipe is empty")

// An Output is a pipe for a command to print to. It is read all the time, so that
// the command never blocks, and again on demand, so that nothing printed is still on its way.
type Output struct {
	// Theirs is the command's end. Close it once the command has started.
	Theirs *os.File
	ours   *os.File
	raw    syscall.RawConn
	ended  chan struct{}

	mu     sync.Mutex
	to     io.Writer
	buffer [32 << 10]byte
}

// NewOutput returns a pipe that is copied to a writer, which must not block.
func NewOutput(to io.Writer) (*Output, error) {
	ours, theirs, err := newPipe()
	if err != nil {
		return nil, err
	}
	o := &Output{Theirs: theirs, ours: ours, to: to, ended: make(chan struct{})}
	o.raw, _ = ours.SyscallConn() // it fails only for a nil file
	go func() {
		defer close(o.ended)
		for open := true; open; {
			err := whenReadable(o.raw, func(fd uintptr) bool {
				n, err := o.copy(fd)
				open = n > 0
				return !errors.Is(err, errNothingYet)
			})
			open = open && err == nil
		}
	}()
	return o, nil
}

func (o *Output) copy(fd uintptr) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	n, err := readNow(fd, o.buffer[:])
	if n > 0 {
		_, _ = o.to.Write(o.buffer[:n])
	}
	return n, err
}

// CatchUp returns once the writer has all that was printed before the call.
func (o *Output) CatchUp() {
	_ = o.raw.Control(func(fd uintptr) {
		for total, n := 0, 1; n > 0 && total < mostRead; total += n {
			n, _ = o.copy(fd)
		}
	})
}

// Ended is closed when no process is left that could print, or after Close.
func (o *Output) Ended() <-chan struct{} { return o.ended }

// Close stops the reading.
func (o *Output) Close() error { return o.ours.Close() }
