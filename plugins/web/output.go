package web

import (
	"bytes"
	"sync"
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
	o.text = o.text[max(0, len(o.text)-1000):]
	return len(p), nil
}

func (o *LastOutput) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return string(bytes.TrimSpace(o.text))
}
