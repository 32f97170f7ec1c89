package strategy

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// mostClicks bounds how many of a form's other controls one attempt uses.
const mostClicks = 4

// chooseFromList picks from the list that the last step opened, if it opened one.
func (p *pilot) chooseFromList(view *model.View, a *attempt) (int, bool) {
	if !a.opened && !a.typed {
		return 0, false
	}
	isEntry := func(i int) bool {
		offer, w := view.Offers[i], view.Choices[i].Target
		return offer.Fresh && offer.Kind == gui.Click && (w.Role == gui.Option || a.opened && w.Link == "" && w.Name() != a.button &&
			!p.of(offer.Move).backsOut && !p.of(offer.Move).removes)
	}
	i, ok := p.anyOf(view, func(i int) bool { return isEntry(i) && view.Offers[i].Tries == 0 })
	if !ok {
		i, ok = p.anyOf(view, isEntry)
	}
	a.opened, a.typed = false, false
	return i, ok
}

// clickWithin uses a control of the form that is no field, such as a home-made drop-down or "Add a line".
func (p *pilot) clickWithin(view *model.View, a *attempt, container *gui.Widget) (int, bool) {
	if a.clicks == 0 {
		return 0, false
	}
	main := mainButton(container)
	i, ok := p.anyOf(view, func(i int) bool {
		offer, w := view.Offers[i], view.Choices[i].Target
		return offer.Form == container && offer.Kind == gui.Click && !a.clicked[offer.Move] && !a.clickedAt(w.Box) && w.Field == nil &&
			w.Link == "" && !isDropDown(w) && !p.of(offer.Move).wipes && !w.Is(gui.Submits) && w != main && offer.Idle < 2 &&
			!p.of(offer.Move).backsOut && !p.of(offer.Move).removes
	})
	if ok {
		a.clicks, a.opened, a.clicked[view.Offers[i].Move] = a.clicks-1, true, true
		a.corners = append(a.corners, view.Choices[i].Target.Box)
	}
	return i, ok
}

// clickedAt knows a drop-down by its place, as its label changes with what is chosen.
func (a *attempt) clickedAt(box gui.Rect) bool {
	return slices.ContainsFunc(a.corners, func(was gui.Rect) bool { return was.X == box.X && was.Y == box.Y })
}
