package recorder

import (
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// fold writes a move, holds it back, or merges it with those held.
func (r *Recorder) fold(m move) {
	switch {
	case m.Kind == gui.Click && m.Target == nil:
		r.clickAway(m)
		return
	case m.isTab():
		// Steps find their own widgets, so a Tab matters only as the end of an entry.
		if r.entering() {
			r.held = append(r.held, m)
		}
		return
	}
	r.held = slices.DeleteFunc(r.held, func(held move) bool { return r.needless(held, m) })
	if r.entering() && m.Kind == r.held[0].Kind && sameWidget(m.Target, r.held[0].Target) {
		r.held[0].Text = m.Text
		return
	}
	if m.focuses() && r.entering() && sameWidget(m.Target, r.held[0].Target) {
		r.held = append(r.held, m)
		return
	}
	r.flush()
	if m.Kind == gui.DoubleClick {
		m = r.secondClick(m)
	}
	r.writeHoversFor(m.before, m.Target)
	if m.setsValue() || m.focuses() {
		r.held = append(r.held, m)
	} else {
		r.write(m)
	}
}

func (m move) setsValue() bool { return m.Kind == gui.Enter || m.Kind == gui.Select }

func (m move) isTab() bool { return m.Kind == gui.Press && (m.Text == "Tab" || m.Text == "Shift+Tab") }

// focuses reports whether the move may be no more than the way into a field.
func (m move) focuses() bool {
	return (m.Kind == gui.Click || m.Kind == gui.DoubleClick) && m.Target != nil && m.Target.Can(gui.Editable) && m.Target.Role != gui.ComboBox
}

// entering reports whether the last move gave a field its value.
func (r *Recorder) entering() bool { return len(r.held) == 1 && r.held[0].setsValue() }

// needless reports whether next does all that a held move did.
func (r *Recorder) needless(held, next move) bool {
	switch {
	case held.focuses():
		return sameWidget(held.Target, next.Target) && (next.Kind == gui.Enter || next.focuses())
	case held.isTab():
		// Leaving a field may complete its value, or enable what comes next.
		entry := r.held[0].Target
		was, now := held.before.Widget(entry.ID), (*gui.Widget)(nil)
		if next.Target != nil && usableOn(held.before, next.Target) {
			now = next.before.Widget(entry.ID)
		}
		return was != nil && now != nil && (was.Value == now.Value || sameWidget(entry, next.Target))
	default:
		return false
	}
}

// secondClick moves a double click to the screen of its first half, or makes a plain click of it.
func (r *Recorder) secondClick(m move) move {
	switch first := r.last; {
	case first.Kind == gui.Click && (sameWidget(first.Target, m.Target) || first.Target.Box == m.Target.Box && first.Target.Name() == m.Target.Name()):
		m.before, m.Target = first.before, first.Target
	case !m.focuses():
		m.Kind = gui.Click
	}
	return m
}

// clickAway takes a click on the background, which no step can repeat.
func (r *Recorder) clickAway(m move) {
	if r.entering() {
		r.held = append(r.held, move{gui.Action{Kind: gui.Press, Target: r.held[0].Target, Text: "Tab"}, m.before})
	} else {
		r.clickedAway = m.before
	}
}

// judgeClickAway tells of a click on the background if it took controls off the screen.
func (r *Recorder) judgeClickAway(now *gui.State) {
	was := r.clickedAway
	r.clickedAway = nil
	if was == nil || now == nil || was.Root.ID != now.Root.ID {
		return
	}
	for w := range was.Root.All() {
		if w.Role.IsControl() && now.Widget(w.ID) == nil {
			r.flush()
			r.leaveOut("a click on the background, which closed something; Escape or a button can be recorded")
			return
		}
	}
}
