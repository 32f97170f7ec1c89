package conformance

import (
	"testing"

	"github.com/rummage-gui/rummage/gui"
)

// An App is a session under test, with its latest outcome. Its methods fail the test on any error.
type App struct {
	gui.Outcome
	Session gui.Session
	tb      testing.TB
	lacks   []gui.Feature
}

// Open starts a session and opens an address in it.
func Open(tb testing.TB, plugin gui.Plugin, pace gui.Pace, address string) *App {
	tb.Helper()
	app := Start(tb, plugin, pace)
	app.Perform(gui.Action{Kind: gui.Open, Text: address})
	return app
}

// Start starts a session that lasts as long as the test.
func Start(tb testing.TB, plugin gui.Plugin, pace gui.Pace) *App {
	tb.Helper()
	session, err := plugin.Start(tb.Context(), pace)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := session.Close(); err != nil {
			tb.Error(err)
		}
	})
	return &App{Session: session, tb: tb, lacks: plugin.Lacks()}
}

// Perform does an action.
func (a *App) Perform(action gui.Action) {
	a.tb.Helper()
	outcome, err := a.Session.Perform(a.tb.Context(), action)
	if err != nil {
		a.tb.Fatalf("%s %q: %v", action.Kind, action.Text, err)
	}
	a.Outcome = outcome
}

// Do does an action on the widget of that name, or on none if the name is empty.
func (a *App) Do(kind gui.Kind, name, text string) {
	a.tb.Helper()
	action := gui.Action{Kind: kind, Text: text}
	if name != "" {
		action.Target = a.Widget(name)
	}
	a.Perform(action)
}

// Widget returns the widget of that name, which must be there.
func (a *App) Widget(name string) *gui.Widget {
	a.tb.Helper()
	w := Find(a.State, name)
	if w == nil {
		var names []string
		for each := range a.State.Root.All() {
			if each.Name() != "" {
				names = append(names, each.Name())
			}
		}
		a.tb.Fatalf("%q is not on the screen, which has %q", name, names)
	}
	return w
}

// Event returns the latest outcome's first event of a kind, which must be there.
func (a *App) Event(kind gui.EventKind) gui.Event {
	a.tb.Helper()
	for _, event := range a.Events {
		if event.Kind == kind {
			return event
		}
	}
	a.tb.Fatalf("no event %q among %+v", kind, a.Events)
	return gui.Event{}
}

// Find returns the first widget of that name that offers something or, failing that, the innermost, or nil.
func Find(state *gui.State, name string) *gui.Widget {
	var found *gui.Widget
	for w := range state.Root.All() {
		if w.Name() == name && w != state.Root {
			if w.Offers != 0 {
				return w
			}
			found = w
		}
	}
	return found
}
