package model

import "github.com/rummage-gui/rummage/gui"

// Content is the same for screens that show the same texts and, if asked, values.
func Content(state *gui.State, values bool) Key {
	key := emptyKey
	for w := range state.Root.All() {
		if w.Field == nil && len(w.Children) == 0 {
			key = key.with(w.Text)
		} else if values {
			key = key.with(w.Value)
		}
	}
	return key
}

// Surroundings is the same for screens that show the same outside a container, but for numbers such as a clock's.
func Surroundings(state *gui.State, container *gui.Widget) Key {
	key := emptyKey.with(state.Address)
	var visit func(w *gui.Widget)
	visit = func(w *gui.Widget) {
		if w != container {
			key = key.withoutNumbers(w.Text)
			for _, child := range w.Children {
				visit(child)
			}
		}
	}
	visit(state.Root)
	return key
}
