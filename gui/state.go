package gui

import "sync"

// A State is the screen at one moment. It is immutable; pass it by pointer.
type State struct {
	// Root is the window in front, and is never nil. While a native dialog is
	// open, that dialog is the window's only child.
	Root *Widget
	// Address says where in the app the window is, on platforms that have one.
	Address string
	// Viewport is the part of the window's content that is scrolled into view.
	Viewport Rect
	// Windows counts the open windows.
	Windows                 int
	CanGoBack, CanGoForward bool

	derived sync.Map
}

// Derived returns what build makes of the state, and keeps it under key, so
// that an index costs nothing until it is needed and is then built once.
func Derived[T any](s *State, key any, build func(*State) T) T {
	value, ok := s.derived.Load(key)
	if !ok {
		value, _ = s.derived.LoadOrStore(key, build(s))
	}
	return value.(T) //nolint:forcetypeassert // a key has one builder
}

// Bare returns the same state without its indexes, for keeping.
func (s *State) Bare() *State {
	return &State{
		Root: s.Root, Address: s.Address, Viewport: s.Viewport,
		Windows: s.Windows, CanGoBack: s.CanGoBack, CanGoForward: s.CanGoForward,
	}
}

type (
	placesKey struct{}
	place     struct{ widget, parent *Widget }
)

func places(s *State) map[ID]place {
	all := map[ID]place{s.Root.ID: {widget: s.Root}}
	for parent := range s.Root.All() {
		for _, child := range parent.Children {
			all[child.ID] = place{child, parent}
		}
	}
	return all
}

// Widget returns the widget with the given id, or nil.
func (s *State) Widget(id ID) *Widget { return Derived(s, placesKey{}, places)[id].widget }

// Parent returns the widget that holds w, or nil for the root.
func (s *State) Parent(w *Widget) *Widget { return Derived(s, placesKey{}, places)[w.ID].parent }

// NoticeClass is the Class of a native dialog that has only one answer.
const NoticeClass = "alert"

// NativeDialog returns the platform's dialog that blocks the window, or nil.
// Its Text is the question, and its Field is set if it asks for text.
func (s *State) NativeDialog() *Widget {
	if len(s.Root.Children) == 1 && s.Root.Children[0].Is(Native) {
		return s.Root.Children[0]
	}
	return nil
}
