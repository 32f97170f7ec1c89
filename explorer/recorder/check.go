package recorder

import (
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
	"github.com/rummage-gui/rummage/sequences/clue"
)

// check adds the most telling claim that holds of a widget, and returns its line.
func (r *Recorder) check(state *gui.State, w *gui.Widget) string {
	r.judgeClickAway(state)
	r.flush()
	r.writeHoversFor(state, w)
	r.hovers = nil

	check := &sequences.Check{Condition: r.conditionOf(w)}
	if check.Condition == sequences.HasValue {
		check.Value = sequences.Literal(w.Value)
	}
	named, err := clue.Name(state, w, clue.Options{Needs: check.Condition.Needs(), Unstable: r.unstableBeside(w)})
	if err != nil {
		r.leaveOut("a check, since " + err.Error())
		return ""
	}
	check.Target = named.Map(func(label string) string { return string(sequences.Literal(label)) })
	step := sequences.Step{Check: check}
	r.add(step, false)
	if r.last.Kind == gui.Click {
		// It can no longer become a double click.
		r.last.Kind = ""
	}
	return r.passwords.maskStep(step).String()
}

func (r *Recorder) conditionOf(w *gui.Widget) sequences.Condition {
	switch checkable := w.Offers&gui.Checkable != 0; {
	case checkable && w.Is(gui.Checked):
		return sequences.IsChecked
	case checkable:
		return sequences.IsUnchecked
	case w.Is(gui.Disabled):
		return sequences.IsDisabled
	case w.Field != nil && !r.passwords.fields[w.ID]:
		return sequences.HasValue
	default:
		return sequences.Exists
	}
}
