package strategy

import (
	"maps"
	"net/http"
	"slices"

	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// review learns from the screen after an attempt, and reports whether the form refused it.
func (p *pilot) review(view *model.View, a *attempt) (refused bool) {
	if a.button == "" {
		a.accepted++
		// A choice that is no part of a form is there to have an effect, if only on the looks.
		a.inert = (a.inert || a.accepted == 1) && (a.anchor.Kind == gui.Enter || a.inForm) && !causedMore(view.After)
		return false
	}
	var slots []slot
	if container := p.containerOf(view, a); container != nil {
		slots = slotsOf(container)
	}
	complaints := slices.DeleteFunc(complaintsOn(view.State), func(text string) bool { return slices.Contains(a.quiet, text) })
	if a.alert != "" {
		complaints = append(complaints, a.alert)
	}
	refused = slices.ContainsFunc(slots, func(s slot) bool { return a.visited[s.name] }) && a.isRefused(view, slots, complaints)

	if a.tainted = view.After.Faults > 0; a.tainted {
		a.isolate(view.After.NewFaults > 0)
		return false
	}
	if !refused {
		a.accept(p.Values)
		return false
	}
	p.blame(view, a, slots, complaints)
	return true
}

// isolate finds the variant that brings a fault. A known fault may have come from another field, and have hidden what this one does.
func (a *attempt) isolate(isNew bool) {
	for name, v := range a.dealt {
		if len(a.dealt) == 1 && (isNew || v.turns > 0) {
			a.fields[name].bad = append(a.fields[name].bad, a.spoilt)
			return
		}
	}
	a.putBack(true)
	// The form has got as far as its code, which is as good as being accepted.
	a.accepted = max(a.accepted, 1)
}

func (a *attempt) isRefused(view *model.View, slots []slot, complaints []string) bool {
	sent := view.After.Sent()
	if a.stuck || slices.ContainsFunc(sent, func(r *gui.Request) bool { return r.Status >= http.StatusBadRequest }) {
		return true
	}
	// A form that was accepted may be emptied, which makes its required fields invalid.
	unchanged := slices.Equal(valuesOf(slots), a.held)
	if container := view.State.Widget(a.container); unchanged && len(sent) == 0 && !calledServer(view.After) &&
		model.Surroundings(view.State, container) == a.around && !says(container, succeeds) && !looksUp.MatchString(a.button) {
		return true
	}
	return unchanged && slices.ContainsFunc(slots, func(s slot) bool { return s.Is(gui.Invalid) }) || len(complaints) > 0 && (unchanged || len(sent) > 0)
}

func (a *attempt) accept(values *inputs.Source) {
	if a.accepted++; a.accepted == 1 {
		a.wantsClicks = len(a.clicked) > 0
	}
	// In the order of the names, so that one seed gives one run.
	for _, name := range slices.Sorted(maps.Keys(a.entered)) {
		entry := a.entered[name]
		a.fields[name].good = entry.Text
		values.Accepted(entry.Target, entry.Text)
	}
	for name, v := range a.dealt {
		a.fields[name].optional = a.fields[name].optional || v.IsEmpty()
	}
}

// blame finds the fields that made an attempt fail, and what was said of them. Variants that had no part in it get another turn.
func (p *pilot) blame(view *model.View, a *attempt, slots []slot, complaints []string) {
	blamed := map[string]bool{}
	for _, s := range slots {
		if p.Values.Refused(view.State, s.Widget, complaints) || s.Is(gui.Invalid) {
			blamed[s.name] = true
		}
	}
	a.renew = maps.Clone(blamed)
	a.hopeless = len(blamed)+len(complaints) == 0 && !a.stuck && view.After.Idle() || view.State.Widget(a.container).IsSignIn()
	for _, s := range slots {
		v, spoiled := a.dealt[s.name]
		// With no clue, all that may be at fault get new values.
		suspect := len(blamed) == 0 && (spoiled || len(a.dealt) == 0) || len(a.dealt) == 0 && a.retries > 1
		a.renew[s.name] = blamed[s.name] || suspect || spoiled
		switch fd := a.fields[s.name]; {
		case fd == nil:
		case spoiled && (blamed[s.name] || suspect && len(a.dealt) == 1):
			fd.strict = fd.strict || v.wasMild && !v.IsEmpty() && s.Field != nil && s.Field.Type != "choice"
			delete(a.dealt, s.name)
		case !spoiled && a.renew[s.name] && s.Field != nil:
			fd.good, fd.optional = "", false
		}
	}
	a.putBack(len(blamed) == 0)
}

// putBack returns an attempt's variants to those that are pending, but none for ever.
func (a *attempt) putBack(singly bool) {
	const mostTurns = 3
	for name, v := range a.dealt {
		if v.turns++; v.turns < mostTurns && !a.atRandom {
			v.Mild = v.Mild && !singly
			a.fields[name].pending = slices.Insert(a.fields[name].pending, 0, v)
			a.variants++
		}
	}
}

// causedMore reports whether entering a value did more than change its field.
func causedMore(effect model.Effect) bool {
	return slices.ContainsFunc(effect.Steps, func(step *gui.Step) bool {
		return step.Cost.Requests > 0 || model.Content(step.Before, false) != model.Content(step.State, false)
	})
}

func calledServer(effect model.Effect) bool {
	return slices.ContainsFunc(effect.Steps, func(step *gui.Step) bool { return step.Cost.Requests+step.Cost.Loads > 0 })
}
