package web

import (
	"net/http"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

// How long a step waits for each thing that is under way.
const (
	// announcedPatience is for a load or a tab that the page asked for, and the browser may yet refuse.
	announcedPatience = 250 * time.Millisecond
	answerPatience    = 10 * time.Second
	// resourcePatience is for the rest of a page, once it has begun to arrive.
	resourcePatience = 5 * time.Second
	requestPatience  = 2 * time.Second
	// timeoutsLast is how long after a request the app may still be timing it.
	timeoutsLast = time.Minute
)

const expectedTab = "tab"

// A wait is something under way that keeps a step from ending.
type wait struct {
	tab   TabID
	frame string
	until time.Time
	// shape is a request's, to be learned as background if it never ends.
	shape string
	// unanswered is set while a page's server has said nothing.
	unanswered bool
	// optional is set for what may never begin.
	optional bool
}

type request struct {
	gui.Request
	tab     TabID
	frame   string
	started time.Time
}

// TabExpected notes that the page has asked for a new tab.
func (a *Activity) TabExpected() {
	a.update(func() { a.waits[expectedTab] = &wait{until: time.Now().Add(announcedPatience), optional: true} })
}

// WorkStarted notes something that the driver does for the page, until RequestEnded.
func (a *Activity) WorkStarted(key string) {
	a.update(func() { a.waits[key] = &wait{until: time.Now().Add(requestPatience)} })
}

// LoadExpected notes that a frame has asked to navigate.
func (a *Activity) LoadExpected(id TabID, frame string) {
	a.update(func() {
		if a.waits[frame] == nil {
			a.waits[frame] = &wait{tab: id, until: time.Now().Add(announcedPatience), optional: true}
		}
	})
}

// LoadStarted notes that a frame has begun to navigate.
func (a *Activity) LoadStarted(id TabID, frame string, isMain bool) {
	a.update(func() {
		patience := requestPatience
		if isMain {
			patience = answerPatience
		}
		a.waits[frame] = &wait{tab: id, until: time.Now().Add(patience), unanswered: isMain}
	})
}

// LoadCommitted notes that a frame shows a new document, so that the requests of the last are over.
func (a *Activity) LoadCommitted(id TabID, frame string, isMain bool) {
	a.update(func() {
		load := a.waits[frame]
		if isMain {
			a.cost.Loads++
			a.abandon(id, "")
		} else {
			a.abandon(id, frame)
		}
		if load != nil && !load.optional {
			a.waits[frame] = &wait{tab: id, until: time.Now().Add(resourcePatience)}
		}
	})
}

// LoadEnded notes that a frame has stopped loading, or has gone.
func (a *Activity) LoadEnded(frame string) { a.update(func() { delete(a.waits, frame) }) }

// LoadForgone notes that a navigation stayed within its document.
func (a *Activity) LoadForgone(frame string) {
	a.update(func() {
		if load := a.waits[frame]; load != nil && load.optional {
			delete(a.waits, frame)
		}
	})
}

// FrameRemoved forgets what a frame had under way.
func (a *Activity) FrameRemoved(id TabID, frame string) {
	a.update(func() {
		delete(a.waits, frame)
		a.abandon(id, frame)
	})
}

// abandon forgets what one frame, or without one the whole tab, had under way.
func (a *Activity) abandon(id TabID, frame string) {
	for key, w := range a.waits {
		if w.tab == id && (frame == "" || w.frame == frame) {
			delete(a.waits, key)
		}
	}
	for key, r := range a.requests {
		if r.tab == id && (frame == "" || r.frame == frame) && r.Purpose != gui.ForPage && r.Purpose != gui.ForFrame {
			delete(a.requests, key)
		}
	}
}

// RequestStarted notes a request, or the next hop of one. awaited is false for
// those whose answers cannot change the screen, and for documents, which are
// waited for as loads.
func (a *Activity) RequestStarted(id TabID, frame, key string, r gui.Request, awaited bool) {
	a.update(func() {
		now := time.Now()
		a.requests[key] = &request{Request: r, tab: id, frame: frame, started: now}
		if !awaited {
			return
		}
		a.cost.Requests++
		if shape := shapeOf(r); !a.background.has(shape) {
			a.waits[key] = &wait{tab: id, frame: frame, until: now.Add(requestPatience), shape: shape}
		}
	})
}

// RequestAnswered reports a request's status, or its failure.
func (a *Activity) RequestAnswered(key string, status int, mediaType, failure string) {
	a.update(func() {
		r := a.requests[key]
		if r == nil {
			return
		}
		delete(a.requests, key)
		r.Status, r.MediaType, r.Failure = status, mediaType, failure
		a.record(gui.Event{Kind: gui.Requested, Request: &r.Request})
		a.background.answered(shapeOf(r.Request), time.Since(r.started) < requestPatience)
	})
}

// RequestRedirected reports a request that wrote something, which the one that follows it would hide.
func (a *Activity) RequestRedirected(key string, status int) {
	a.update(func() {
		if r := a.requests[key]; r != nil && r.Method != http.MethodGet {
			r.Status = status
			a.record(gui.Event{Kind: gui.Requested, Request: &r.Request})
		}
	})
}

// RequestEnded notes that no more of a request will come.
func (a *Activity) RequestEnded(key string) {
	a.update(func() {
		delete(a.waits, key)
		delete(a.requests, key)
	})
}

// RequestBlocked reports a request that was kept from leaving the scope.
func (a *Activity) RequestBlocked(key string, r gui.Request) {
	a.update(func() {
		delete(a.requests, key)
		a.record(gui.Event{Kind: gui.Blocked, Request: &r})
	})
}

// SocketBlocked reports a socket that was kept from leaving the scope.
func (a *Activity) SocketBlocked(address string) {
	a.RequestBlocked("", gui.Request{Method: "CONNECT", URL: address, Purpose: gui.ForData})
}

func shapeOf(r gui.Request) string {
	address, _, _ := strings.Cut(r.URL, "?")
	return r.Method + " " + address
}

// pending gives up on what has had its time, and says until when to wait for
// the rest, if anything is left. It adds the requests waited for to shapes.
// unanswered is a tab whose page never came.
func (a *Activity) pending(shapes map[string]bool) (until time.Time, unanswered TabID) {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := time.Now()
	for key, w := range a.waits {
		if w.until.After(now) {
			if until.IsZero() || w.until.Before(until) {
				until = w.until
			}
			if w.shape != "" && shapes != nil {
				shapes[w.shape] = true
			}
			continue
		}
		delete(a.waits, key)
		if !w.optional {
			a.cost.Stalls++
		}
		if w.shape != "" {
			a.background.learn(w.shape, slow)
		}
		if w.unanswered {
			unanswered = w.tab
		}
	}
	return until, unanswered
}

// awaitsPage reports whether a tab is waiting for its server, and so answers nothing else.
func (a *Activity) awaitsPage() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, w := range a.waits {
		if w.unanswered {
			return true
		}
	}
	return false
}

// mayBeTimed reports whether the app is still waiting for data, and might give up if time flew.
func (a *Activity) mayBeTimed() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, r := range a.requests {
		if r.Purpose == gui.ForData && time.Since(r.started) < timeoutsLast {
			return true
		}
	}
	return false
}
