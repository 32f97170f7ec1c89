package web

import (
	"context"
	"slices"
	"sync"

	"github.com/rummage-gui/rummage/gui"
)

// TellBinding is the function, given to each document by a WatchedDriver,
// through which the probe speaks unasked; see tell.js.
const TellBinding = probeName + "Tell"

// A WatchedDriver is a Driver whose tabs a person can use, if Options.Watched is set.
type WatchedDriver interface {
	Driver
	Signs() *Signs
	// HasOpener reports whether a page opened the tab.
	HasOpener(ctx context.Context, tab TabID) bool
}

// A Sign is one thing that the browser shows of a person's doings.
type Sign struct {
	Tab TabID
	// Told is a message from the probe in Document.
	Told     string
	Document *Document
	// Action is what was done in the browser's own interface. Back stands for
	// the start of any move through the history.
	Action gui.Action
	// Entry is set when the tab may have moved in its history. It gives the
	// entry that the tab shows, or else is closed.
	Entry <-chan int
}

// Signs keeps signs in order. Adding one never waits.
type Signs struct {
	mu    sync.Mutex
	queue []Sign
}

// Add puts a sign at the end.
func (s *Signs) Add(sign Sign) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.queue = append(s.queue, sign)
}

func (s *Signs) take() []Sign {
	s.mu.Lock()
	defer s.mu.Unlock()
	queue := s.queue
	s.queue = nil
	return queue
}

// Document returns one of a tab's documents that matches, or nil.
func (a *Activity) Document(id TabID, match func(*Document) bool) *Document {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, t := range a.tabs {
		for _, doc := range t.documents {
			if t.id == id && match(doc) {
				return doc
			}
		}
	}
	return nil
}

func (a *Activity) isOpen(id TabID) bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.ContainsFunc(a.tabs, func(t *tab) bool { return t.id == id })
}
