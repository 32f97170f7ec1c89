package oracle

import (
	"cmp"
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

func (j *judge) freeze(step *gui.Step) []Verdict {
	for _, event := range step.Events {
		if event.Kind != gui.Froze {
			continue
		}
		verdict := Verdict{Oracle: Freeze, Severity: Error, Message: event.Message, Stack: event.Stack}
		if len(event.Stack) == 0 {
			// The widget is then all that tells two apart.
			verdict.Place = kindOf(step.Action.Target)
			return []Verdict{verdict}
		}
		if event.Sampled {
			// Only the outermost call is the same each time.
			outwards := slices.Clone(event.Stack)
			slices.Reverse(outwards)
			call, _ := j.ownCall(outwards)
			verdict.Place = fileOf(call) + " " + call.Function
		} else if call, ok := j.ownCall(event.Stack); ok {
			verdict.Message += " in " + cmp.Or(call.Function, "an anonymous function")
			// Where in the function it was stopped is chance.
			verdict.Place = fileOf(call)
		}
		return []Verdict{verdict}
	}
	return nil
}
