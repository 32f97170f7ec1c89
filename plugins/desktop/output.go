package desktop

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/rummage-gui/rummage/gui"
)

const (
	longestLine = 2000
	linesKept   = 20
	// Of a flood, so many lines are told in one step.
	mostEvents = 200
)

var (
	// GLib puts the process and the time in each line, which would make each a fault of its own.
	toolkitLine = regexp.MustCompile(`^(?:\*\* )?(?:\(\S+:\d+\): )?(\S*(CRITICAL|ERROR|WARNING))(?: \(recursed\))? \*\*: (?:[\d:.]{12}: )?(.*)`)
	// Those who do not use a screen reader never meet these: rummage's own questions cause them.
	aboutAccessibility = regexp.MustCompile(`(?i)accessib|atk[_-]|at-?spi|at_context|dbind|gtk_notebook_get_tab_label: assertion .list != NULL`)
	fatalLine          = regexp.MustCompile(`(?i)error|exception|assert|fatal|panic|corrupt|what\(\)`)
	pythonCall         = regexp.MustCompile(`^  File "(.*)", line (\d+), in (.*)`)
)

// An output makes events of what a process writes to its standard error.
type output struct {
	mu      sync.Mutex
	partial []byte
	last    []string
	events  []gui.Event
	// traceback is the one that Python is in the middle of.
	traceback *gui.Event
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for piece := range bytes.Lines(p) {
		o.partial = append(o.partial, piece[:min(len(piece), longestLine-len(o.partial))]...)
		if bytes.HasSuffix(piece, []byte("\n")) {
			o.note(strings.ToValidUTF8(string(bytes.TrimRight(o.partial, "\r\n")), "\ufffd"))
			o.partial = o.partial[:0]
		}
	}
	return len(p), nil
}

func (o *output) note(line string) {
	if strings.TrimSpace(line) == "" {
		return
	}
	o.last = append(o.last[max(0, len(o.last)-linesKept+1):], line)
	event := gui.Event{Kind: gui.Logged, Level: "info", Message: line}
	switch toolkit := toolkitLine.FindStringSubmatch(line); {
	case line == "Traceback (most recent call last):":
		o.traceback = &gui.Event{Kind: gui.Threw}
		return
	case o.traceback != nil && strings.HasPrefix(line, " "):
		if call := pythonCall.FindStringSubmatch(line); call != nil && len(o.traceback.Stack) < mostEvents {
			number, _ := strconv.Atoi(call[2])
			o.traceback.Stack = slices.Insert(o.traceback.Stack, 0, gui.Call{Function: call[3], File: call[1], Line: number, Column: 1})
		}
		return
	case o.traceback != nil:
		event, o.traceback = *o.traceback, nil
		event.Message = line
	case toolkit != nil:
		event.Message, event.Level = toolkit[1]+": "+toolkit[3], "error"
		if toolkit[2] == "WARNING" || aboutAccessibility.MatchString(line) {
			event.Level = "warning"
		}
	}
	if len(o.events) < mostEvents || event.Level != "info" && len(o.events) < 2*mostEvents {
		o.events = append(o.events, event)
	}
}

// take returns the events since the last call.
func (o *output) take() []gui.Event {
	o.mu.Lock()
	defer o.mu.Unlock()
	events := o.events
	o.events = nil
	return events
}

// lastWords returns the latest of the untaken lines that may say why a process died, after a colon.
func (o *output) lastWords() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, event := range slices.Backward(o.events) {
		if event.Level != "warning" && fatalLine.MatchString(event.Message) {
			return ": " + event.Message
		}
	}
	return ""
}

// tail returns the last lines.
func (o *output) tail() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return strings.TrimSpace(strings.Join(o.last, "\n") + "\n" + strings.ToValidUTF8(string(o.partial), "\ufffd"))
}
