package clue

import "github.com/rummage-gui/rummage/gui"

// Locate returns the one widget that the clue describes, among those that take
// one of the gestures in needs, or among all if that is 0. The widget may be
// unusable for now. The error is a *NotFound.
func Locate(state *gui.State, c *Clue, needs gui.Gestures) (*gui.Widget, error) {
	s := indexOf(state).search(c, needs)
	found := s.locate()
	if len(found) != 1 {
		return nil, &NotFound{Clue: c, search: s, tied: found}
	}
	return s.nodes[found[0]].Widget, nil
}

// All returns every widget that the clue describes, in reading order.
func All(state *gui.State, c *Clue) []*gui.Widget {
	s := indexOf(state).search(c, 0)
	var widgets []*gui.Widget
	for _, i := range s.all() {
		widgets = append(widgets, s.nodes[i].Widget)
	}
	return widgets
}

func (s *search) all() []int {
	if len(s.matches) == 0 {
		s.matches = s.looselyLabelled()
	}
	return s.narrow(s.matches, false)
}

func (s *search) locate() []int {
	// Without its anchor, "not near" would let through what it was written to keep out.
	if s.missingAnchor() != none {
		return nil
	}
	return s.breakTies(s.all())
}

// missingAnchor returns the place in the clue of an anchor that is not on the screen, or none.
func (s *search) missingAnchor() int {
	for i, anchor := range s.clue.Anchors {
		if !anchor.Relation.TakesNoun() && s.labelled[s.keys[i+1]] == nil {
			return i
		}
	}
	return none
}
