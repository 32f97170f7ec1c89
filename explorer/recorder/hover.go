package recorder

import (
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// mostHovers bounds the screens that are kept while the pointer wanders.
const mostHovers = 200

func (r *Recorder) hover(m move) {
	r.hovers = append(r.hovers[max(0, len(r.hovers)-mostHovers):], m)
}

// writeHoversFor writes the hovers without which a widget would not be there, outermost first.
func (r *Recorder) writeHoversFor(state *gui.State, w *gui.Widget) {
	var needed []move
	for _, hover := range slices.Backward(r.hovers) {
		if w == nil || hover.before.Root.ID != state.Root.ID {
			break
		}
		if usableOn(hover.before, w) {
			continue
		}
		// The widget came while the pointer was here: because of it, or by itself.
		if w = revealer(hover); w == nil || state.Widget(w.ID) == nil || r.leftPointerIn(hover.before, w) {
			break
		}
		hover.Target = hoverSpot(hover.Target, w)
		needed = append(needed, hover)
	}
	for _, hover := range slices.Backward(needed) {
		r.write(hover)
	}
}

// revealer returns the nearest widget around the pointer that responds to it, or nil.
func revealer(hover move) *gui.Widget {
	w := hover.Target
	for w != nil && !w.Can(gui.Hoverable) {
		w = hover.before.Parent(w)
	}
	return w
}

// hoverSpot prefers what has a name of its own to the container around it.
func hoverSpot(pointed, revealer *gui.Widget) *gui.Widget {
	if revealer.Name() == "" && pointed.Name() != "" {
		return pointed
	}
	return revealer
}

// leftPointerIn reports whether the last step leaves the pointer on the widget anyway.
func (r *Recorder) leftPointerIn(state *gui.State, w *gui.Widget) bool {
	if !slices.Contains([]gui.Kind{gui.Click, gui.DoubleClick, gui.RightClick, gui.Check, gui.Uncheck}, r.last.Kind) {
		return false
	}
	at := r.last.Target
	for at != nil && at.ID != w.ID {
		at = state.Parent(at)
	}
	return at != nil
}
