package actions

import "github.com/rummage-gui/rummage/gui"

// offerStrokes offers each way of moving fingers over a widget, or without one over the window.
func (s *survey) offerStrokes(target *gui.Widget, offers gui.Gestures) {
	for _, each := range [...]struct {
		gesture gui.Gestures
		kind    gui.Kind
	}{{gui.Swipeable, gui.Swipe}, {gui.Pinchable, gui.Pinch}, {gui.Twistable, gui.Twist}} {
		if offers&each.gesture == 0 {
			continue
		}
		for _, way := range each.kind.Ways() {
			s.offer(each.kind, target, way)
		}
	}
}
