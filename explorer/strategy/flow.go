package strategy

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

const longestFlow = 10

// carryOn goes through a wizard, for as long as each screen brings a new step.
// A step without fields that will not be left wants something on it chosen.
func (p *pilot) carryOn() stage {
	next := p.atMost(longestFlow, p.opensStep, p.endsStep)
	var pressed *model.Move
	var choosing []stage
	return func(view *model.View) (int, bool) {
		if pressed != nil && !hasNews(view) {
			p.of(pressed).choosy = true
			choosing = p.chooseFor(pressed)
		}
		for pressed = nil; len(choosing) > 0; choosing = choosing[1:] {
			if i, ok := choosing[0](view); ok {
				return i, true
			}
		}
		i, ok := next(view)
		if !ok || view.Offers[i].Form != nil {
			return i, ok
		}
		if move := view.Offers[i].Move; p.of(move).choosy {
			choosing = p.chooseFor(move)
			if choice, ok := choosing[0](view); ok {
				return choice, true
			}
			choosing = nil
		} else {
			pressed = move
		}
		return i, true
	}
}

func hasNews(view *model.View) bool {
	return slices.ContainsFunc(view.Offers, func(offer model.Offer) bool { return offer.Fresh })
}

// chooseFor clicks a few of the things that came onto the screen with a button, and then the button.
func (p *pilot) chooseFor(button *model.Move) []stage {
	age := -1
	choose := p.atMost(1+p.Random.IntN(3), func(view *model.View, i int) bool {
		if at, offered := p.find(view, model.Leg{Move: button}); age < 0 && offered {
			age = view.Offers[at].Age
		}
		offer, l := view.Offers[i], p.of(view.Offers[i].Move)
		return offer.Move != button && offer.Age <= age+3 && (offer.Kind == gui.Check || offer.Kind == gui.Click && view.Choices[i].Target.Link == "") &&
			!l.backsOut && !l.removes && !l.leadsOn
	})
	return []stage{choose, p.redo([]model.Leg{{Move: button}})}
}

// opensStep accepts what submits a step that has just appeared.
func (p *pilot) opensStep(view *model.View, i int) bool {
	offer, w := view.Offers[i], view.Choices[i].Target
	if !offer.Fresh || w == nil {
		return false
	}
	if offer.Form == nil {
		return offer.Kind == gui.Click && model.IsButton(w) && p.of(offer.Move).leadsOn
	}
	button := mainButton(offer.Form)
	return button != nil && !looksUp.MatchString(button.Name()) && (button == w && offer.Kind == gui.Click || !button.Usable() && w.Field != nil)
}

// endsStep accepts the way on from a step in which a form of its own has just been sent, such as "Add a line".
func (p *pilot) endsStep(view *model.View, i int) bool {
	if offer := view.Offers[i]; offer.Kind != gui.Click || !p.of(offer.Move).leadsOn || len(p.chain) == 0 {
		return false
	}
	last := p.chain[len(p.chain)-1].Move
	return p.of(last).form != nil && !p.of(last).leadsOn && !view.After.Idle() && p.canBackOut(view)
}
