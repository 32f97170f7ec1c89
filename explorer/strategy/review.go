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
		a.inert = !causedMore(view.After) && (a.inert || a.accepted == 1) && a.anchor.Kind == gui.Enter
		return false
	}
	var slots []slot
	if container := p.containerOf(view, a); container != nil {
		slots = slotsOf(container)
	}
	complaints := slices.DeleteFunc(complaintsOn(view.State), func(text string) bool { return slices.Contains(a.quiet, text) })
	refused = slices.ContainsFunc(slots, func(s slot) bool { return a.visited[s.name] }) && a.isRefused(view, slots, complaints)

	if len(a.dealt) > 1 && (refused || view.After.NewFaults > 0) && !a.atRandom {
		a.putBack(a.dealt)
	}
	if !refused {
		a.accept(p.Values)
		a.inert = a.inert && len(view.After.Sent()) == 0
		return false
	}
	a.renew = map[string]bool{}
	for name, v := range a.dealt {
		a.renew[name] = true
		if fd := a.fields[name]; len(a.dealt) == 1 && v.wasMild && !v.IsEmpty() {
			fd.strict = true
		}
	}
	if len(a.dealt) == 0 {
		p.blame(view, a, slots, complaints)
	}
	return true
}

func (a *attempt) isRefused(view *model.View, slots []slot, complaints []string) bool {
	sent := view.After.Sent()
	if a.stuck || slices.ContainsFunc(sent, func(r *gui.Request) bool { return r.Status >= http.StatusBadRequest }) {
		return true
	}
	// A form that was accepted may be emptied, which makes its required fields invalid.
	unchanged := slices.Equal(valuesOf(slots), a.held)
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

// blame finds the fields that made a valid attempt fail, and what was said of them. If it finds none, all get new values.
func (p *pilot) blame(view *model.View, a *attempt, slots []slot, complaints []string) {
	for _, s := range slots {
		if p.Values.Refused(view.State, s.Widget, complaints) || s.Is(gui.Invalid) {
			a.renew[s.name] = true
		}
	}
	unclear := len(a.renew) == 0 || a.retries > 1
	for _, s := range slots {
		if a.renew[s.name] = a.renew[s.name] || unclear; a.renew[s.name] && a.fields[s.name] != nil && s.Field != nil {
			a.fields[s.name].good, a.fields[s.name].optional = "", false
		}
	}
}

// causedMore reports whether entering a value did more than change its field.
func causedMore(effect model.Effect) bool {
	return slices.ContainsFunc(effect.Steps, func(step *gui.Step) bool {
		return step.Cost.Requests > 0 || slices.ContainsFunc(step.Changes(), func(c gui.Change) bool {
			return c.Was == nil || c.Was.Text != c.Now.Text || len(c.Was.Children) != len(c.Now.Children)
		})
	})
}

// complaintsOn lists the texts of a screen that may say why a form was refused.
func complaintsOn(state *gui.State) []string {
	const most, longest = 30, 200
	var complaints []string
	var visit func(w *gui.Widget)
	visit = func(w *gui.Widget) {
		switch {
		case w.Role.IsControl() || w.Role == gui.Navigation || w.Role == gui.Header || len(complaints) == most || w.Is(gui.Covered) && w.Role == gui.Table:
		case w.Text != "":
			if len(w.Text) <= longest && complains(w.Text) {
				complaints = append(complaints, w.Text)
			}
		default:
			for _, child := range w.Children {
				visit(child)
			}
		}
	}
	visit(state.Root)
	return complaints
}
