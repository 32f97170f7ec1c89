package strategy

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// mostClicks bounds how many of a form's other controls one attempt uses.
const mostClicks = 4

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
		p.wipes[a.lastClick] = true
	}
	if a.lastClick = nil; container == nil {
		return Pick{}, false
	}
	for at, s := range slots {
		if a.visited[s.name] {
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
		p.formOf[view.Offers[submit].Move] = a.form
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
		case inside && offer.Kind == gui.Click && withoutDigits(w.Name()) == withoutDigits(a.button):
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

// chooseFromList picks from the list that the last step opened, if it opened one.
func (p *pilot) chooseFromList(view *model.View, a *attempt) (int, bool) {
	isEntry := func(i int) bool {
		offer, w := view.Offers[i], view.Choices[i].Target
		return offer.Fresh && offer.Kind == gui.Click && (w.Role == gui.Option || a.opened && w.Link == "" && w.Name() != a.button &&
			!backsOut.MatchString(w.Name()) && !removes.MatchString(w.Name()))
	}
	i, ok := p.anyOf(view, func(i int) bool { return isEntry(i) && view.Offers[i].Tries == 0 })
	if !ok {
		i, ok = p.anyOf(view, isEntry)
	}
	ok = ok && (a.opened || a.typed)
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
			w.Link == "" && !isDropDown(w) && !p.wipes[offer.Move] && !w.Is(gui.Submits) && w != main && offer.Idle < 2 &&
			!backsOut.MatchString(w.Name()) && !removes.MatchString(w.Name())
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

func (p *pilot) fill(view *model.View, a *attempt, slots []slot, at int) (Pick, bool) {
	s := slots[at]
	index := -1
	for i, choice := range view.Choices {
		if choice.Target == s.Widget && (choice.Kind.Needs() != 0 || index < 0 && choice.Kind == gui.Click) {
			index = i
		}
	}
	if index < 0 {
		return Pick{}, false
	}
	if a.fields[s.name] == nil {
		a.learn(slots, p.Without[Spoiling])
	}
	known := a.fields[s.name]
	spoiler, spoil := a.dealt[s.name]
	switch kind := view.Choices[index].Kind; {
	case kind == gui.Click:
		a.opened = prompts.MatchString(s.Name()) || a.renew[s.name] || a.retries == 0 && (a.accepted == 0 || p.Random.IntN(2) == 0)
		return Pick{Index: index}, a.opened
	case s.Field == nil:
		// An unticked box may be a consent, so every other attempt ticks it until one is accepted.
		wanted := kind == gui.Check && (s.Is(gui.Required|gui.Invalid) || known.good != "" && s.Role == gui.CheckBox ||
			a.accepted == 0 && s.Role == gui.CheckBox && a.attempts%2 == 0)
		if wanted && a.accepted == 0 {
			a.entered[s.name] = gui.Action{Target: s.Widget, Text: "ticked"}
		}
		unanswered := s.Role == gui.Radio && !slices.ContainsFunc(slots, func(o slot) bool { return o.Role == gui.Radio && o.Is(gui.Checked) })
		return Pick{Index: index}, spoil || wanted || unanswered || a.renew[s.name] && s.Role == gui.CheckBox && kind == gui.Check
	}

	partner := partnerOf(slots, at)
	var text string
	switch unset := s.Value == "" || s.Field.Type == "choice" && s.Value == s.Field.Options[0] && (a.accepted == 0 || known.good != ""); {
	case spoil:
		text = p.Values.Spoil(view.State, s.Widget, spoiler.Spoiler, partner)
		a.spoilt = text
	case unset && known.optional && p.Random.IntN(3) > 0 && !slices.Contains(known.bad, ""):
		return Pick{}, false
	case unset || s.Is(gui.Invalid) || a.renew[s.name] || slices.Contains(known.bad, s.Value) || a.button == "" || a.tainted && s.Field.Type == "choice" ||
		a.retries == 0 && p.Random.IntN(3*len(slots)) == 0:
		// A text may have to be unique, but a number or a date that worked will again.
		if text = known.good; text == "" || s.Field.Type == "choice" && a.retries == 0 || !isMeasure(s.Field) || p.Random.IntN(4) == 0 {
			text = p.Values.Valid(view.State, s.Widget, partner)
		}
		for try := 0; try < 3 && slices.Contains(known.bad, text); try++ {
			text = p.Values.Valid(view.State, s.Widget, partner)
		}
		a.entered[s.name] = gui.Action{Target: s.Widget, Text: text}
	default:
		return Pick{}, false
	}
	a.typed = true
	return Pick{Index: index, Text: &text}, text != s.Value || a.button == ""
}

func isMeasure(field *gui.Field) bool {
	return slices.Contains([]string{"number", "range", "date", "datetime", "time", "month", "week", "choice"}, field.Type)
}

// partnerOf returns the nearest earlier field of the same type: the start of a range, or what is to be confirmed.
func partnerOf(slots []slot, at int) *gui.Widget {
	for _, s := range slices.Backward(slots[:at]) {
		if s.Field != nil && inputs.Alike(s.Widget, slots[at].Widget) {
			return s.Widget
		}
	}
	return nil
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
