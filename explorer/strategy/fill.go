package strategy

import (
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// A form that has grown so often adds a row for each that is filled, and gets only so many.
const mostGrownRows = 2

// fillOn returns the next step of the attempt under way: a field, or at last the submit.
func (p *pilot) fillOn(view *model.View) (Pick, bool) {
	a := p.filling
	if a == nil {
		return Pick{}, false
	}
	if i, ok := p.chooseFromList(view, a); ok {
		return Pick{Index: i}, true
	}
	p.filling = nil
	// Fields are looked up afresh, since a choice may show or replace others.
	var slots []slot
	container := p.containerOf(view, a)
	if container != nil {
		slots = slotsOf(container)
	}
	if a.lastClick != nil && filled(valuesOf(slots)) < filled(a.held) {
		p.of(a.lastClick).wipes = true
	}
	if a.lastClick = nil; container == nil {
		return Pick{}, false
	}
	if len(slots) > a.size {
		a.size, a.growths = len(slots), a.growths+1
	}
	for at, s := range slots {
		if a.visited[s.name] || s.row > mostGrownRows && a.growths > mostGrownRows {
			continue
		}
		a.visited[s.name] = true
		if pick, ok := p.fill(view, a, slots, at); ok {
			if p.filling = a; a.button == "" {
				p.filling, p.sent = nil, a
			}
			return pick, true
		}
	}
	submit := a.submitOn(view, container)
	if submit < 0 && len(a.clicked) == 0 && a.button != "" && !a.isHarsh() {
		a.clicks = mostClicks
	}
	a.held, a.around = valuesOf(slots), model.Surroundings(view.State, container)
	if i, ok := p.clickWithin(view, a, container); ok {
		p.filling, a.lastClick = a, view.Offers[i].Move
		return Pick{Index: i}, true
	}
	if submit < 0 {
		// The button stays disabled, which is a refusal.
		if a.stuck = true; a.button != "" && p.review(view, a) {
			return p.retry(view, a, p.isOnErrand())
		}
		return Pick{}, false
	}
	if view.Offers[submit].Kind == gui.Click {
		p.of(view.Offers[submit].Move).form = a.form
	}
	p.sent = a
	return Pick{Index: submit}, true
}

// submitOn returns the choice that submits the form, or -1. A button may look
// like another once its form is filled, or not have been told apart until then.
func (a *attempt) submitOn(view *model.View, container *gui.Widget) int {
	found, best, main := -1, 0, mainButton(container)
	for i, offer := range view.Offers {
		w, likeness := view.Choices[i].Target, 0
		switch inside := w != nil && (offer.Form == container || w == container); {
		case offer.Move == a.submit && inside:
			likeness = 4
		case inside && offer.Kind == gui.Click && withoutDigits(nameOf(w)) == withoutDigits(a.button):
			likeness = 3
		case offer.Move == a.submit:
			likeness = 2
		case inside && offer.Kind == gui.Click && w == main && a.submit == nil:
			likeness = 1
		}
		if likeness > best {
			found, best = i, likeness
		}
	}
	return found
}

func filled(values []string) (count int) {
	for _, value := range values {
		if value != "" {
			count++
		}
	}
	return count
}

func valuesOf(slots []slot) []string {
	var values []string
	for _, s := range slots {
		if s.Field != nil && s.Field.Type != "password" && s.Field.Type != "file" {
			values = append(values, s.Value)
		}
	}
	return values
}
