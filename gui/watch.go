package gui

import "context"

// A Watcher is a Session that a person can use while rummage looks on.
type Watcher interface {
	// Watch hands the app over to the person. No action is performed after it.
	Watch(ctx context.Context) (Watch, error)
}

// A Watch reports what a person does.
type Watch interface {
	// Next waits for the next input. The error is io.EOF once the last window has closed.
	Next(ctx context.Context) (Input, error)
	// ShowNote shows a text beside a widget until the pointer moves on. The
	// note takes no input, and is in no State.
	ShowNote(ctx context.Context, w *Widget, text string) error
}

// An Input is one thing that a person did, as it came: each keystroke in a
// field is an Enter with the whole value, a password's too; each widget that
// the pointer crosses is a Hover; and a DoubleClick follows the Click that was
// its first half. A Click on the background has no Target.
type Input struct {
	// Before is the screen that the action's widgets belong to, as it was before
	// the app had the input. It may be nil if there are none.
	Before *State
	// Action has no Kind if there is only a Mark, a Gap or Events to report.
	Action Action
	// Mark is a widget that the person singled out, unknown to the app.
	Mark *Widget
	// Gap says what the person did that no action can repeat.
	Gap    string
	Events []Event
}
