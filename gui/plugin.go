package gui

import (
	"context"
	"encoding/json"
	"errors"
)

// A Plugin drives one kind of interface. The suite in package conformance
// holds each plugin to the comments in this file.
type Plugin interface {
	// Start returns a session that shares no client-side state with any other.
	// It replaces whatever an earlier failure left unusable.
	Start(ctx context.Context, pace Pace) (Session, error)
	// Lacks lists what the platform cannot do.
	Lacks() []Feature
	// Close ends every process that the plugin started, and removes its files.
	Close() error
}

// Pace says how time passes for the app.
type Pace int

// The paces.
const (
	// RealPace leaves the app's clock alone.
	RealPace Pace = iota
	// FastForward skips the waiting in animations and timers, where the platform can.
	FastForward
)

// A Session is one running copy of the app, used by one goroutine. Every call
// returns by itself, whatever the app does. The app's faults are Events; an
// error is rummage's own trouble and, unless it is ErrUnusable, ends the session.
type Session interface {
	// Perform does the action with real input, waits until the work that it
	// started is done, and reads the screen. A session's first action is Open.
	Perform(ctx context.Context, action Action) (Outcome, error)
	// Observe is Perform without an action.
	Observe(ctx context.Context) (Outcome, error)
	// Screenshot returns the viewport, scrolled to show the widget if one is given.
	Screenshot(ctx context.Context, show *Widget) (Picture, error)
	Close() error
}

// A Picture is a screenshot.
type Picture struct {
	JPEG []byte
	// Mark is where the widget that was to be shown is, if it is in the picture.
	Mark *Rect
}

// An Evaluator is a Session whose app can run JavaScript.
type Evaluator interface {
	// Evaluate runs source in the window in front, and returns the value of its
	// last expression, awaited, as JSON. If it throws, the session goes on.
	// It returns ErrInterrupted if the app cannot finish it.
	Evaluate(ctx context.Context, source string) (json.RawMessage, error)
}

// ErrInterrupted ends a call that the app cannot answer for now, or ever.
var ErrInterrupted = errors.New("a dialog opened, or the window closed or crashed")

// ErrUnusable means that an action was not performed, because its target has
// gone or cannot be reached. The session goes on.
var ErrUnusable = errors.New("the widget cannot be used")

// An Outcome is what followed an action.
type Outcome struct {
	// State is the settled screen; if the app has ended, the last one seen.
	State *State
	// Glimpses are screens that were shown on the way, oldest first.
	Glimpses []*State
	Events   []Event
	Cost     Cost
}

// Ended reports whether the app crashed, froze or quit.
func (o Outcome) Ended() bool {
	for _, event := range o.Events {
		if event.Kind == Crashed || event.Kind == Froze || event.Kind == Quit {
			return true
		}
	}
	return false
}

// Cost counts what an action made rummage wait for. It holds no clock
// readings, so that strategies which weigh it stay repeatable.
type Cost struct {
	Loads    int // documents
	Requests int
	Stalls   int // waits that were given up
	Widgets  int // those read anew, which the state does not share with the one before
}

// A Step is an action with all that an oracle needs to judge it. When the
// screen was only observed, Action.Kind is empty.
type Step struct {
	Before *State // nil on a sequence's first step
	Action Action
	Outcome

	changes []Change
	known   bool
}

// Changes lists what differs between Before and State.
func (s *Step) Changes() []Change {
	if !s.known {
		s.changes, s.known = Changes(s.Before, s.State), true
	}
	return s.changes
}
