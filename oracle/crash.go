package oracle

import "github.com/rummage-gui/rummage/gui"

func (j *judge) crash(step *gui.Step) []Verdict {
	for _, event := range step.Events {
		if event.Kind == gui.Crashed {
			// A crash leaves no stack, so the widget is all that tells two apart.
			return []Verdict{{Oracle: Crash, Severity: Error, Message: j.crashMessage(step, event), Place: kindOf(step.Action.Target), Stack: event.Stack}}
		}
	}
	return nil
}
