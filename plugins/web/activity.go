package web

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

// mostEvents bounds each kind of event in one step, against apps that log in a loop.
const mostEvents = 1000

// errInterrupted ends a call that the page cannot answer for now, or ever.
var errInterrupted = errors.New("a dialog opened, or the tab closed or crashed")

// Activity is what a browser has reported of one session. The driver writes to
// it from any goroutine; the session reads it, and waits on it.
type Activity struct {
	background *Background

	mu        sync.Mutex
	tabs      []*tab // the one in front is last
	serials   uint32
	events    []gui.Event
	counts    map[gui.EventKind]int
	cost      gui.Cost
	requests  map[string]*request
	waits     map[string]*wait
	crashed   bool
	lost      error
	interrupt context.CancelCauseFunc
	changed   chan struct{}
}

type tab struct {
	id TabID
	// documents has the current document of each frame.
	documents    map[string]*Document
	dialog       *Dialog
	historyStale bool
}

// A Document is one page, in a tab or a frame.
type Document struct {
	Tab TabID
	// Frame is the driver's name for the frame, and Parent for the frame around it, if any.
	Frame, Parent string
	// Realm is the driver's name for where the document's scripts run.
	Realm string

	tree tree
	// outer is the document around this one, and owner the id of the frame element there.
	outer *Document
	owner int
}

// A Dialog is one of the browser's own, which blocks its tab.
type Dialog struct {
	Message string
	// Asks is whether it takes text, and Default is the text that it offers.
	Asks    bool
	Default string
	// Refusable is whether it has a second answer.
	Refusable bool

	serial uint32
}

// NewDialog returns a dialog of the kind alert, confirm, prompt or beforeunload.
func NewDialog(kind, message, offered string) *Dialog {
	if kind == "beforeunload" {
		message = "Leave this page? Changes may not be saved."
	}
	return &Dialog{Message: message, Asks: kind == "prompt", Default: offered, Refusable: kind != "alert"}
}

// NewActivity returns the record of a new session.
func NewActivity(background *Background) *Activity {
	return &Activity{
		background: background,
		counts:     map[gui.EventKind]int{},
		requests:   map[string]*request{},
		waits:      map[string]*wait{},
		changed:    make(chan struct{}, 1),
	}
}

// update changes the activity, and wakes the session.
func (a *Activity) update(change func()) {
	a.mu.Lock()
	change()
	a.mu.Unlock()
	select {
	case a.changed <- struct{}{}:
	default:
	}
}

func (a *Activity) updateTab(id TabID, change func(*tab)) {
	a.update(func() {
		if i := slices.IndexFunc(a.tabs, func(t *tab) bool { return t.id == id }); i >= 0 {
			change(a.tabs[i])
		}
	})
}

func (a *Activity) stop() {
	if a.interrupt != nil {
		a.interrupt(errInterrupted)
	}
}

// TabOpened puts a new tab in front.
func (a *Activity) TabOpened(id TabID) {
	a.update(func() {
		a.tabs = append(a.tabs, &tab{id: id, documents: map[string]*Document{}})
		delete(a.waits, expectedTab)
	})
}

// TabClosed forgets a tab.
func (a *Activity) TabClosed(id TabID) {
	a.updateTab(id, func(closed *tab) {
		a.tabs = slices.DeleteFunc(a.tabs, func(t *tab) bool { return t == closed })
		a.abandon(id, "")
		a.stop()
	})
}

// DocumentOpened notes a frame's new document.
func (a *Activity) DocumentOpened(doc *Document) {
	a.updateTab(doc.Tab, func(t *tab) {
		a.serials++
		doc.tree.serial = a.serials
		t.documents[doc.Frame] = doc
		t.historyStale = true
	})
}

// DocumentsClosed forgets the tab's documents that match.
func (a *Activity) DocumentsClosed(id TabID, match func(*Document) bool) {
	a.updateTab(id, func(t *tab) {
		for frame, doc := range t.documents {
			if match(doc) {
				delete(t.documents, frame)
			}
		}
	})
}

// HistoryChanged notes a navigation within a document.
func (a *Activity) HistoryChanged(id TabID) {
	a.updateTab(id, func(t *tab) { t.historyStale = true })
}

// DialogChanged notes that a dialog opened or, given nil, that it closed.
func (a *Activity) DialogChanged(id TabID, dialog *Dialog) {
	a.updateTab(id, func(t *tab) {
		t.dialog = dialog
		if dialog != nil {
			a.serials++
			dialog.serial = a.serials
			a.stop()
		}
	})
}

// Crashed notes that a tab's process died.
func (a *Activity) Crashed(message string) {
	a.update(func() {
		if !a.crashed {
			a.record(gui.Event{Kind: gui.Crashed, Message: message})
		}
		a.crashed = true
		a.stop()
	})
}

// Lost notes that the browser itself has gone, which is no fault of the app's.
func (a *Activity) Lost(err error) {
	a.update(func() {
		a.lost = err
		a.stop()
	})
}

// Report adds an event to the step under way.
func (a *Activity) Report(event gui.Event) { a.update(func() { a.record(event) }) }

// Retract takes back the step's latest event with this message: a rejection that was handled after all.
func (a *Activity) Retract(message string) {
	a.update(func() {
		for i, event := range slices.Backward(a.events) {
			if event.Kind == gui.Threw && event.Message == message {
				a.events = slices.Delete(a.events, i, i+1)
				return
			}
		}
	})
}

func (a *Activity) record(event gui.Event) {
	// Chatter must not crowd out the one line or request that failed.
	kind := event.Kind
	if event.Level == "error" || event.Request != nil && event.Request.Status >= 400 {
		kind += " badly"
	}
	if a.counts[kind]++; a.counts[kind] <= mostEvents {
		a.events = append(a.events, event)
	}
}

// collect ends a step.
func (a *Activity) collect() ([]gui.Event, gui.Cost) {
	a.mu.Lock()
	defer a.mu.Unlock()
	events, cost := a.events, a.cost
	a.events, a.cost = nil, gui.Cost{}
	clear(a.counts)
	return events, cost
}

// A view is the tab in front, at one moment.
type view struct {
	tab     TabID
	tabs    int
	main    *Document
	frames  []*Document
	dialog  *Dialog
	crashed bool
	lost    error
}

func (a *Activity) view() view {
	a.mu.Lock()
	defer a.mu.Unlock()
	v := view{tabs: len(a.tabs), crashed: a.crashed, lost: a.lost}
	front := a.front()
	if front == nil {
		return v
	}
	v.tab, v.dialog = front.id, front.dialog
	for _, doc := range front.documents {
		if doc.Parent == "" {
			v.main = doc
		} else {
			v.frames = append(v.frames, doc)
		}
	}
	slices.SortFunc(v.frames, func(a, b *Document) int { return int(a.tree.serial) - int(b.tree.serial) })
	return v
}

// front prefers a tab with a dialog, which blocks every tab that shares its process.
func (a *Activity) front() *tab {
	var front *tab
	for _, t := range a.tabs {
		if front == nil || front.dialog == nil {
			front = t
		}
	}
	return front
}

// takeHistoryStale reports whether the front tab has navigated since the last call.
func (a *Activity) takeHistoryStale() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	front := a.front()
	if front == nil || !front.historyStale {
		return false
	}
	front.historyStale = false
	return true
}

// onInterrupt has cancel called when the page can no longer answer.
func (a *Activity) onInterrupt(cancel context.CancelCauseFunc) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.interrupt = cancel
	if front := a.front(); a.crashed || a.lost != nil || front != nil && front.dialog != nil {
		a.stop()
	}
}

// sleep returns when something is reported, at the deadline, or when ctx ends.
func (a *Activity) sleep(ctx context.Context, deadline time.Time) {
	timer := time.NewTimer(time.Until(deadline))
	defer timer.Stop()
	select {
	case <-a.changed:
	case <-timer.C:
	case <-ctx.Done():
	}
}
