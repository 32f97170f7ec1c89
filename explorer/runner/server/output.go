package server

import (
	"bytes"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rummage-gui/rummage/internal/child"
)

const (
	// Of more lines than this in one step, the last are judged, and as many of the others that may tell of a fault.
	mostLines   = 500
	longestLine = 4096
	// lastLines is how many are shown of a command that has failed.
	lastLines = 15
	// mostRead bounds what is read at once, so that a flood of output holds up no step.
	mostRead = 1 << 20
)

var (
	escapeCodes = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`)
	mayBeFault  = regexp.MustCompile(`rror|ERROR|xception|FATAL|CRITICAL|SEVERE|panic|fault|Warning`)
)

// lines splits a stream, and keeps its end.
type lines struct {
	partial []byte
	all     []string
	// fresh counts those at the end of all that have not been taken.
	fresh int
	// rescued has fresh lines that have left all, and look like more than chatter.
	rescued []string
}

func (l *lines) add(data []byte) {
	for piece := range bytes.Lines(data) {
		l.partial = append(l.partial, piece[:min(len(piece), longestLine-len(l.partial))]...)
		if piece[len(piece)-1] == '\n' {
			l.endLine()
		}
	}
	dropped := max(0, len(l.all)-mostLines)
	for _, line := range l.all[min(dropped, max(0, len(l.all)-l.fresh)):dropped] {
		if len(l.rescued) < mostLines && mayBeFault.MatchString(line) {
			l.rescued = append(l.rescued, line)
		}
	}
	l.all = l.all[dropped:]
}

func (l *lines) endLine() {
	if line := strings.TrimRight(escapeCodes.ReplaceAllString(string(l.partial), ""), " \t\r\n"); line != "" {
		l.all, l.fresh = append(l.all, line), l.fresh+1
	}
	l.partial = l.partial[:0]
}

func (l *lines) last(n int) []string { return slices.Clone(l.all[max(0, len(l.all)-n):]) }

func (l *lines) take() []string {
	defer func() { l.fresh, l.rescued = 0, nil }()
	return append(l.rescued, l.last(l.fresh)...)
}

// An output is what a process prints.
type output struct {
	pipe *child.Output

	mu    sync.Mutex
	lines lines
}

func newOutput() (o *output, err error) {
	o = &output{}
	o.pipe, err = child.NewOutput(o)
	return o, err
}

func (o *output) Write(data []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.lines.add(data)
	return len(data), nil
}

// take returns the lines since it was last called.
func (o *output) take() []string {
	o.pipe.CatchUp()
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.lines.take()
}

// last returns the end of the output, to follow a message.
func (o *output) last() string {
	o.pipe.CatchUp()
	o.mu.Lock()
	defer o.mu.Unlock()
	o.lines.endLine()
	return strings.Join(append([]string{""}, o.lines.last(lastLines)...), "\n  ")
}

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
