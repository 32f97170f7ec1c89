package web

import "sync"

// Background holds the requests that a plugin has learned not to wait for,
// across its sessions. The zero value is ready.
type Background struct {
	mu     sync.Mutex
	shapes map[string]int
}

// How many prompt answers in a row it takes before a request is waited for again.
const (
	slow    = 3       // it outlasted a step, as a long poll does
	endless = 1 << 30 // each answer leads to the next request
)

const mostShapes = 10_000

func (b *Background) learn(shape string, doubt int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.shapes == nil || len(b.shapes) > mostShapes {
		b.shapes = map[string]int{}
	}
	b.shapes[shape] = doubt
}

func (b *Background) has(shape string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.shapes[shape] > 0
}

// answered lets a request that was slow once be waited for again.
func (b *Background) answered(shape string, promptly bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch doubt := b.shapes[shape]; {
	case doubt == 0:
	case promptly:
		b.shapes[shape]--
	default:
		b.shapes[shape] = max(doubt, slow)
	}
}
