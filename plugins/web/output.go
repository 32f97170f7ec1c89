package web

import (
	"strings"
	"sync"
)

const (
	// mostKept has room for a deep stack.
	mostKept  = 64 << 10
	mostShown = 1000
)

// LastOutput keeps the end of what a process prints.
type LastOutput struct {
	mu   sync.Mutex
	text []byte
}

func (o *LastOutput) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.text = append(o.text, p...)
	o.text = o.text[max(0, len(o.text)-mostKept):]
	return len(p), nil
}

// Clear forgets what was printed so far.
func (o *LastOutput) Clear() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.text = nil
}

// All returns all that is kept.
func (o *LastOutput) All() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return string(o.text)
}

// String returns as much of the end as an error has room for.
func (o *LastOutput) String() string {
	text := o.All()
	return strings.TrimSpace(text[max(0, len(text)-mostShown):])
}
