package clue

import "github.com/rummage-gui/rummage/gui"

// looselyLabelled returns the fields that the clue's label stands beside without
// being tied to them, as when a redesign has turned a caption into plain text.
func (s *search) looselyLabelled() []int {
	const fieldGestures = gui.Editable | gui.Selectable | gui.Checkable | gui.Uploadable
	if s.clue.Noun != Field && (s.clue.Noun != "" || s.needs&fieldGestures == 0) {
		return nil
	}
	var fields []int
	for _, text := range s.instances(s.clue.Label) {
		if field := s.fieldBeside(text); field != none && serves(s.nodes[field].Widget, s.needs) {
			fields = append(fields, field)
		}
	}
	return asSet(fields)
}

// fieldBeside returns the one field that a text can only be meant for, or none.
// A box to tick comes before its text; other fields come after.
func (s *search) fieldBeside(text int) int {
	if n := &s.nodes[text]; n.Role.IsControl() || n.Is(gui.Caption) {
		return none
	}
	box := s.nodes[text].Box
	before, after := s.neighbour(text, -1), s.neighbour(text, +1)
	if s.isBareField(before) && isTicked(s.nodes[before].Widget) && sameLine(box, s.nodes[before].Box) {
		// In "Yes ( ) No ( )" the box before a text is that of the text before it.
		if earlier := s.neighbour(before, -1); !s.isBareField(after) || earlier == none ||
			!sameLine(box, s.nodes[earlier].Box) || !sameLine(box, s.nodes[after].Box) {
			return before
		}
		return none
	}
	if !s.isBareField(after) || s.isBareField(s.neighbour(after, +1)) || !s.inSight(after, text) {
		return none
	}
	_, _, right := gaps(RightOf, box, s.nodes[after].Box)
	along, across, below := gaps(Below, box, s.nodes[after].Box)
	if right || below && across == 0 && along <= 2*box.Height && !isTicked(s.nodes[after].Widget) {
		return after
	}
	return none
}

func isTicked(w *gui.Widget) bool { return w.Role == gui.CheckBox || w.Role == gui.Radio }

// isBareField reports whether i is a field that nothing else names.
func (x *index) isBareField(i int) bool {
	return i != none && isField(x.nodes[i].Widget) && x.nodes[i].key == ""
}

// neighbour returns the next text or control in reading order, forwards or
// backwards, or none.
func (x *index) neighbour(from, step int) int {
	for i := from + step; i > 0 && i < len(x.nodes); i += step {
		if n := &x.nodes[i]; (n.title == i || n.Role.IsControl()) && !x.contains(from, i) && !x.contains(i, from) {
			return i
		}
	}
	return none
}
