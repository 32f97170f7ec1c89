package chromium

import (
	"bufio"
	"errors"
	"os"
	"time"
)

// A pipe carries DevTools messages, each ended by a zero byte. It is a cdp.WebSocketable.
type pipe struct {
	in, out *os.File
	reader  *bufio.Reader
}

func newPipe(in, out *os.File) *pipe {
	return &pipe{in: in, out: out, reader: bufio.NewReaderSize(in, 1<<16)}
}

// Send may be called from several goroutines: a file takes one whole write at a time.
func (p *pipe) Send(message []byte) error {
	// On Windows a pipe takes no deadline, but closing it ends the write.
	defer time.AfterFunc(startLimit, func() { _ = p.out.Close() }).Stop()
	_, err := p.out.Write(append(message, 0))
	return err
}

func (p *pipe) Read() ([]byte, error) {
	message, err := p.reader.ReadBytes(0)
	if err != nil {
		return nil, err
	}
	return message[:len(message)-1], nil
}

func (p *pipe) Close() error { return errors.Join(p.in.Close(), p.out.Close()) }
