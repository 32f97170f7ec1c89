package strategy

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

func (p *pilot) stages(o order, submitted bool) []stage {
	chain := p.chain
	switch o {
	case onOthers:
		others := slices.Clone(chain)
		for i := range others {
			others[i].Item = 0
		}
		return []stage{p.redo(others), p.redo(others)}
	case goBack:
		return []stage{p.one(gui.Back), p.redo(chain), p.carryOn()}
	case thereAndBack:
		return []stage{p.one(gui.Back), p.one(gui.Forward)}
	case reload:
		return []stage{p.one(gui.Reload), p.carryOn()}
	case retrace:
		return []stage{p.backOut(), p.meddle(chain), p.redo(chain[len(chain)-1:])}
	case reopen:
		// On another record as often as on the same, since a cancelled edit may stick to the next.
		last := chain[len(chain)-1]
		if p.Random.IntN(2) == 0 {
			last.Item = 0
		}
		return []stage{p.scribble(), p.backOut(), p.redo(append(slices.Clone(chain[:len(chain)-1]), last)), p.carryOn()}
	case drain:
		return []stage{p.drain(chain, submitted)}
	default:
		return []stage{p.redo(chain)}
	}
}

// atMost is a stage of up to so many steps, each the choice that one of the tests accepts, the earlier the better.
func (p *pilot) atMost(steps int, tests ...func(view *model.View, i int) bool) stage {
	return func(view *model.View) (int, bool) {
		if steps--; steps >= 0 {
			for _, test := range tests {
				if i, ok := p.anyOf(view, func(i int) bool { return test(view, i) }); ok {
					return i, true
				}
			}
		}
		return 0, false
	}
}

func (p *pilot) one(kind gui.Kind) stage {
	return p.atMost(1, func(view *model.View, i int) bool { return view.Offers[i].Kind == kind })
}

// backOut cancels a dialog, or steps back in a flow.
func (p *pilot) backOut() stage {
	return p.atMost(1, func(view *model.View, i int) bool {
		return view.Offers[i].Kind == gui.Click && p.of(view.Offers[i].Move).backsOut
	})
}

// scribble changes one field, and leaves its form unsent.
func (p *pilot) scribble() stage {
	change := p.atMost(1, func(view *model.View, i int) bool { return view.Offers[i].Fresh && view.Offers[i].Kind.Needs() != 0 })
	return func(view *model.View) (i int, ok bool) {
		i, p.alone = change(view)
		return i, p.alone
	}
}

// meddle changes something on a screen that has just come back, best by taking one thing away, or all.
func (p *pilot) meddle(chain []model.Leg) stage {
	steps, most := 0, 1+5*p.Random.IntN(2)
	isOther := func(view *model.View, i int) bool {
		offer := view.Offers[i]
		return offer.Age < steps && offer.Kind == gui.Click && offer.Move != chain[len(chain)-1].Move &&
			view.Choices[i].Target.Link == "" && !p.of(offer.Move).backsOut
	}
	change := p.atMost(most,
		func(view *model.View, i int) bool { return isOther(view, i) && p.of(view.Offers[i].Move).removes },
		func(view *model.View, i int) bool { return isOther(view, i) && steps == 1 })
	return func(view *model.View) (int, bool) {
		steps++
		return change(view)
	}
}

// redo does the last move of a chain again, after those of the chain that it takes to get there.
func (p *pilot) redo(chain []model.Leg) stage {
	return func(view *model.View) (int, bool) {
		for at, leg := range slices.Backward(chain) {
			if i, ok := p.find(view, leg); ok && p.isSafe(leg.Move) {
				chain = chain[at+1:]
				return i, true
			}
		}
		return 0, false
	}
}

// drain repeats a chain until it does nothing or is gone. What takes things away is given longer.
func (p *pilot) drain(chain []model.Leg, submitted bool) stage {
	rounds := 12
	if slices.ContainsFunc(chain, func(leg model.Leg) bool { return p.of(leg.Move).removes || leg.Label == "Control+Z" }) {
		rounds = 50
		// A server's data does not come back with the next sequence, so a long list is emptied only at the third time.
		if last := chain[len(chain)-1]; last.Writes() && (p.of(last.Move).deed == nil || p.of(last.Move).deed.done[drain] != 3) {
			rounds = 5
		}
	} else if submitted {
		rounds = 4
	}
	round, seen := p.redo(nil), map[model.Key]bool{}
	return func(view *model.View) (int, bool) {
		if i, ok := round(view); ok {
			return i, true
		}
		content := model.Content(view.State, true)
		if rounds--; rounds < 0 || seen[content] || view.After.Idle() || view.After.Faults > 0 {
			return 0, false
		}
		round, seen[content] = p.redo(chain), true
		return round(view)
	}
}
