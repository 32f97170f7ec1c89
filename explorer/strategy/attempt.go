package strategy

import (
	"cmp"
	"slices"

	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// An attempt is one filling and submitting of a form.
type attempt struct {
	*form
	container gui.ID
	// anchor is the choice that began it, by which a form that was drawn anew is found.
	anchor model.Leg
	// submit is the move that ends it, if that is known, and button its label. A field on its own has neither.
	submit *model.Move
	button string
	inForm bool

	dealt    map[string]variant
	atRandom bool
	// spoilt is the last variant's text.
	spoilt string
	// renew has the fields whose values must not stay.
	renew map[string]bool
	// visited has the fields that are done with, and entered the valid values that they were given.
	visited map[string]bool
	entered map[string]gui.Action
	// size is the most fields that it has had, and growths how often that has risen.
	size, growths int
	// clicks is how many of the form's other controls may yet be used, and opened is set if the last step was on one.
	clicks    int
	clicked   map[*model.Move]bool
	corners   []gui.Rect
	lastClick *model.Move
	opened    bool
	// typed is set if the last step entered a text, which may bring suggestions.
	typed bool
	// alert is what a native dialog said in answer.
	alert string
	// stuck is set if the button stayed disabled.
	stuck bool
	// hopeless is set if other values will hardly do better: the form is only for show, or asks for a login.
	hopeless bool

	// held has the fields' values when it was submitted, and quiet the complaints that were on the screen from the start.
	held  []string
	quiet []string
	// around stands for the rest of the screen when it was submitted.
	around model.Key
	// retries counts the attempts that came straight before it.
	retries int
}

func (a *attempt) isHarsh() bool {
	for _, v := range a.dealt {
		if !v.Mild {
			return true
		}
	}
	return false
}

// begin returns the chosen action or, if that belongs to a form, the first step of
// filling it. An errand must get through, so its values are mild at the worst.
func (p *pilot) begin(view *model.View, index int, onErrand bool) Pick {
	alone := p.alone
	if p.alone = false; alone || p.Without[Forms] {
		return Pick{Index: index}
	}
	if a := p.attemptFor(view, index); a != nil {
		a.quiet = complaintsOn(view.State)
		if pick, ok := p.start(view, a, onErrand); ok {
			if pick.Index != index {
				p.of(view.Offers[index].Move).deferred++
			}
			return pick
		}
	}
	return Pick{Index: index}
}

func (p *pilot) attemptFor(view *model.View, index int) *attempt {
	offer, choice := view.Offers[index], view.Choices[index]
	w, container := choice.Target, offer.Form
	// A hook may offer a widget of an earlier screen.
	if w == nil || w.Field != nil && view.State.Widget(w.ID) != w {
		return nil
	}
	var main *gui.Widget
	if container != nil {
		main = mainButton(container)
	}
	a := &attempt{anchor: model.Leg{Move: offer.Move, Item: offer.Item}, renew: map[string]bool{}, inForm: container != nil && container.Role == gui.Form}
	switch {
	case choice.Kind == gui.Press && choice.Text == "Enter" && w.Field != nil:
		if a.submit, a.button = offer.Move, "Enter"; main != nil {
			a.button = nameOf(main)
		} else if container == nil || container.Role != gui.Form {
			container = w
		}
	case choice.Kind.Needs() != 0 && main != nil && !p.goesAlone(offer.Move, a.inForm):
		a.button = nameOf(main)
	case choice.Kind == gui.Enter || choice.Kind == gui.Select:
		container = w
	case choice.Kind == gui.Click && container != nil && model.IsButton(w) &&
		(w == main || w.Is(gui.Submits) || goesOn.MatchString(w.Name())) && !backsOut.MatchString(w.Name()) && !removes.MatchString(w.Name()):
		a.submit, a.button = offer.Move, nameOf(w)
	default:
		return nil
	}
	slots := slotsOf(container)
	if len(slots) == 0 {
		return nil
	}
	name := withoutDigits(a.button) + slots[0].name + slots[len(slots)-1].name
	if p.forms[name] == nil {
		if len(p.forms) == mostForms {
			return nil
		}
		p.forms[name] = &form{fields: map[string]*field{}}
	}
	a.container, a.form = container.ID, p.forms[name]
	if choice.Kind == gui.Click || main == nil || container == w {
		p.of(offer.Move).form = a.form
	}
	return a
}

// nameOf gives a button that is only an icon a name too.
func nameOf(button *gui.Widget) string { return cmp.Or(button.Name(), button.Class, "icon") }

// goesAlone reports whether a field of a form is to be changed with nothing submitted, as a filter is.
func (p *pilot) goesAlone(move *model.Move, inForm bool) bool {
	switch alone := p.of(move).form; {
	case len(p.trip.route) > 1:
		return false
	case alone.hasVariantsLeft():
		return true
	case inForm:
		return p.Random.IntN(5) == 0
	default:
		return p.Random.IntN(5) < 2
	}
}

// start decides what an attempt enters, and returns its first step.
func (p *pilot) start(view *model.View, a *attempt, onErrand bool) (Pick, bool) {
	slots := slotsOf(view.State.Widget(a.container))
	a.learn(slots, p.Without[Spoiling])
	a.visited, a.entered, a.clicked = map[string]bool{}, map[string]gui.Action{}, map[*model.Move]bool{}
	a.size = len(slots)
	a.attempts++
	switch {
	case a.accepted == 0 && a.attempts <= mostFailures || p.Without[Spoiling]:
	case onErrand && a.retries > 0:
	case !onErrand && a.button != "" && (a.attempts == 4 || p.Random.IntN(20) == 0):
		// As it stands, which is often empty.
		for _, s := range slots {
			a.visited[s.name] = true
		}
	case a.variants > 0:
		a.dealt = a.deal(slots, onErrand)
	default:
		a.dealt, a.atRandom = p.dealAtRandom(slots, onErrand), true
	}
	if a.clicks = 0; a.button != "" && (a.wantsClicks || a.accepted == 0 && a.attempts%3 != 1) {
		a.clicks = mostClicks
	}
	p.filling = a
	return p.fillOn(view)
}

// dealAtRandom looks for what takes two odd values at once.
func (p *pilot) dealAtRandom(slots []slot, mildOnly bool) map[string]variant {
	dealt := map[string]variant{}
	for _, s := range slots {
		if spoilers := inputs.Spoilers(s.Widget); len(spoilers) > 0 && p.Random.IntN(len(slots)+1) < 2 {
			if spoiler := spoilers[p.Random.IntN(len(spoilers))]; spoiler.Mild || !mildOnly {
				dealt[s.name] = variant{Spoiler: spoiler}
			}
		}
	}
	return dealt
}

// retry follows a refusal with another attempt, which costs few steps as the rest is still filled in.
func (p *pilot) retry(view *model.View, last *attempt, onErrand bool) (Pick, bool) {
	most := 10
	if last.accepted == 0 || last.variants <= 0 || onErrand {
		most = 3
	}
	a := attempt{
		form: last.form, container: last.container, anchor: last.anchor, submit: last.submit, button: last.button,
		renew: last.renew, quiet: last.quiet, retries: last.retries + 1,
	}
	if last.accepted == 0 && last.hopeless {
		last.attempts += 2
		return Pick{}, false
	}
	if a.retries > most || a.accepted == 0 && a.attempts >= mostFailures && a.retries > 1 || view.After.Loaded() && p.hasBetterToDo(view) {
		return Pick{}, false
	}
	// The last of a run of attempts is valid, so that the flow goes on.
	return p.start(view, &a, onErrand || a.retries == most || a.variants <= 0 || p.hasBetterToDo(view))
}

// containerOf finds an attempt's form, though it may have been drawn anew.
func (p *pilot) containerOf(view *model.View, a *attempt) *gui.Widget {
	if container := view.State.Widget(a.container); container != nil && !container.Is(gui.Covered) &&
		(container.Field != nil || slices.ContainsFunc(view.Offers, func(offer model.Offer) bool { return offer.Form == container })) {
		return container
	}
	i, ok := p.find(view, a.anchor)
	if !ok {
		i = slices.IndexFunc(view.Offers, func(offer model.Offer) bool {
			return offer.Form != nil && offer.Kind.Needs() != 0 && slices.ContainsFunc(slotsOf(offer.Form), func(s slot) bool { return a.visited[s.name] })
		})
	}
	if i < 0 {
		return nil
	}
	container := view.Offers[i].Form
	if container == nil || a.button == "" {
		container = view.Choices[i].Target
	}
	a.container = container.ID
	return container
}
