package secrets

import (
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// A Screen masks the outcomes of one session. Like the session's, its states
// share the widgets that did not change.
type Screen struct {
	set   *Set
	scope *gui.Scope

	table *table
	// last is the latest root as the session gave it, and masked has the copy of each widget that needed one.
	last   *gui.Widget
	masked map[*gui.Widget]*gui.Widget
}

// NewScreen returns a screen for a new session. The set may be nil.
func NewScreen(set *Set, scope *gui.Scope) *Screen { return &Screen{set: set, scope: scope} }

// Mask returns the outcome with no secret in its states and events.
func (s *Screen) Mask(outcome gui.Outcome) gui.Outcome {
	if table := s.set.current(); table == nil {
		return outcome
	} else if table != s.table {
		s.table, s.last, s.masked = table, nil, map[*gui.Widget]*gui.Widget{}
	}
	outcome.Glimpses, outcome.Events = slices.Clone(outcome.Glimpses), slices.Clone(outcome.Events)
	for i, glimpse := range outcome.Glimpses {
		outcome.Glimpses[i] = s.state(glimpse)
	}
	outcome.State = s.state(outcome.State)
	for i := range outcome.Events {
		s.event(&outcome.Events[i])
	}
	return outcome
}

// Shows reports whether a picture of a state, as the session gave it, could show a secret.
func (s *Screen) Shows(state *gui.State) bool {
	table := s.set.current()
	for w := range state.Root.All() {
		for _, text := range []string{w.Label, w.Text, w.Value, w.Placeholder} {
			if table.mask(text) != text {
				return true
			}
		}
	}
	return false
}

func (s *Screen) event(event *gui.Event) {
	event.Message, event.Stack = s.table.mask(event.Message), slices.Clone(event.Stack)
	for i, call := range event.Stack {
		event.Stack[i].Function, event.Stack[i].File = s.table.mask(call.Function), s.address(call.File)
	}
	if event.Request != nil {
		event.Request = new(*event.Request)
		event.Request.URL = s.address(event.Request.URL)
	}
}

// address leaves the app's origin, which the user gave, so that it is still known for the app's.
func (s *Screen) address(address string) string {
	for _, origin := range s.scope.Origins() {
		if rest, ok := strings.CutPrefix(address, origin); ok {
			if masked := s.table.mask(rest); masked != rest {
				return origin + masked
			}
			return address
		}
	}
	return s.table.mask(address)
}

func (s *Screen) state(state *gui.State) *gui.State {
	root, address := s.widget(state.Root, s.last), s.address(state.Address)
	s.last = state.Root
	if root == state.Root && address == state.Address {
		return state
	}
	state = state.Bare()
	state.Root, state.Address = root, address
	return state
}

// widget returns w, or a copy if it holds a secret. was stood in its place on the last screen.
func (s *Screen) widget(w, was *gui.Widget) *gui.Widget {
	if masked, ok := s.masked[w]; ok {
		return masked
	} else if w == was {
		return w
	}
	masked := *w
	changed := s.maskOwn(&masked)
	shared := true
	for i, child := range w.Children {
		var earlier *gui.Widget
		if was != nil && i < len(was.Children) {
			earlier = was.Children[i]
		}
		if maskedChild := s.widget(child, earlier); maskedChild != child {
			if shared {
				masked.Children, shared = slices.Clone(w.Children), false
			}
			masked.Children[i] = maskedChild
		}
	}
	if !changed && shared {
		return w
	}
	s.masked[w] = new(masked)
	return s.masked[w]
}

func (s *Screen) maskOwn(w *gui.Widget) (changed bool) {
	mask := func(text string) string {
		masked := s.table.mask(text)
		changed = changed || masked != text
		return masked
	}
	w.Label, w.Text, w.Value, w.Placeholder, w.Tooltip = mask(w.Label), mask(w.Text), mask(w.Value), mask(w.Placeholder), mask(w.Tooltip)
	if link := s.address(w.Link); link != w.Link {
		w.Link, changed = link, true
	}
	if w.Field != nil && len(w.Field.Options) > 0 {
		w.Field = new(*w.Field)
		w.Field.Options = slices.Clone(w.Field.Options)
		for i, option := range w.Field.Options {
			w.Field.Options[i] = mask(option)
		}
	}
	return changed
}
