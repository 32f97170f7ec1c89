package server

import (
	"bytes"
	"errors"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
)

const (
	// Of more lines than this in one step, the last are judged.
	mostLines   = 500
	longestLine = 4096
	// lastLines is how many are shown of a command that has failed.
	lastLines = 15
	// mostRead bounds what is read at once, so that a flood of output holds up no step.
	mostRead = 1 << 20
)

var escapeCodes = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`)

// lines splits a stream, and keeps its end.
type lines struct {
	partial []byte
	all     []string
	// fresh counts those at the end of all that have not been taken.
	fresh int
}

func (l *lines) add(data []byte) {
	for piece := range bytes.Lines(data) {
		l.partial = append(l.partial, piece[:min(len(piece), longestLine-len(l.partial))]...)
		if piece[len(piece)-1] == '\n' {
			l.endLine()
		}
	}
	l.all = l.all[max(0, len(l.all)-mostLines):]
}

func (l *lines) endLine() {
	if line := strings.TrimRight(escapeCodes.ReplaceAllString(string(l.partial), ""), " \t\r\n"); line != "" {
		l.all, l.fresh = append(l.all, line), l.fresh+1
	}
	l.partial = l.partial[:0]
}

func (l *lines) last(n int) []string { return slices.Clone(l.all[max(0, len(l.all)-n):]) }

func (l *lines) take() []string {
	defer func() { l.fresh = 0 }()
	return l.last(l.fresh)
}

// An output is what a process prints. It is read all the time, so that the
// process never blocks, and again on demand, so that a step gets all its lines.
type output struct {
	pipe *os.File
	raw  syscall.RawConn

	mu     sync.Mutex
	lines  lines
	buffer [32 << 10]byte
}

func readOutput(pipe *os.File) *output {
	o := &output{pipe: pipe}
	o.raw, _ = pipe.SyscallConn() // it fails only for a nil file
	go func() {
		for open := true; open; {
			err := o.raw.Read(func(fd uintptr) bool {
				n, err := o.read(fd)
				open = n != 0
				return !errors.Is(err, syscall.EAGAIN)
			})
			open = open && err == nil
		}
	}()
	return o
}

// read does not block, since Go's pipes do not.
func (o *output) read(fd uintptr) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	n, err := syscall.Read(int(fd), o.buffer[:])
	o.lines.add(o.buffer[:max(n, 0)])
	return n, err
}

func (o *output) catchUp() {
	_ = o.raw.Control(func(fd uintptr) {
		for total, n := 0, 1; n > 0 && total < mostRead; total += n {
			n, _ = o.read(fd)
		}
	})
}

// take returns the lines since it was last called.
func (o *output) take() []string {
	o.catchUp()
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.lines.take()
}

// last returns the end of the output, to follow a message.
func (o *output) last() string {
	o.catchUp()
	o.mu.Lock()
	defer o.mu.Unlock()
	o.lines.endLine()
	return strings.Join(append([]string{""}, o.lines.last(lastLines)...), "\n  ")
}

func (o *output) close() { _ = o.pipe.Close() }

// A logFile is followed by its name: it may appear late, be cut short or be replaced.
type logFile struct {
	path   string
	seen   os.FileInfo
	offset int64
	lines  lines
}

// take returns the lines that were added since it was last called.
func (f *logFile) take() []string {
	info, err := os.Stat(f.path)
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	if !os.SameFile(info, f.seen) || info.Size() < f.offset {
		f.offset = 0
	}
	if f.seen = info; info.Size() == f.offset {
		return nil
	}
	file, err := os.Open(f.path)
	if err != nil {
		return nil
	}
	defer file.Close()
	f.offset = max(f.offset, info.Size()-mostRead)
	data, _ := io.ReadAll(io.NewSectionReader(file, f.offset, mostRead))
	f.offset += int64(len(data))
	f.lines.add(data)
	return f.lines.take()
}
