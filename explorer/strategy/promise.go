package strategy

import (
	"math"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

const (
	// A move pays so much of its cost at its first try, and while it has something particular left to show.
	firstCost, laterCost = 0.3, 0.65
	// usualNovelty is expected of a move on a screen that is not at hand.
	usualNovelty = 0.6
	// othersShare is what is left of the promise of a move that is another shard's.
	othersShare = 0.2
)

func (g *guided) isSafe(move *model.Move) bool {
	return move.Refusals <= 2*move.Tries && (move.Fatal == 0 && move.Traps == 0 || g.Without[Traps])
}

// promise is what trying a move may bring for its cost: about 1 for a new button.
func (g *guided) promise(move *model.Move, novelty, least float64) float64 {
	var value float64
	switch {
	case move.Tries > 0:
		value = max(g.laterPromise(move, novelty), g.of(move).ahead, least) / g.toll(move.Cost, laterCost)
	case move.Namesakes.Tries > 0:
		value = g.firstPromise(move) / g.toll(move.Family.Cost, laterCost)
	default:
		value = g.firstPromise(move) / g.toll(move.Family.Cost, firstCost)
	}
	if !g.Without[Traps] {
		if move.Fatal > 0 {
			value /= 1000
		}
		value /= float64(1 + 9*move.Traps)
	}
	if shard := g.Settings.Shard; shard.Count > 1 && (move.Tries > 0 || move.Family.Tries > 0) && move.Key.Share(shard.Count) != shard.Index-1 {
		value *= othersShare
	}
	return value / float64(1+3*move.Refusals)
}

func (g *guided) toll(cost, share float64) float64 {
	if g.Without[Costs] {
		return 1
	}
	return math.Pow(1+cost/4, share)
}

// firstPromise goes by what the family has brought, though a new label may always be new code.
func (g *guided) firstPromise(move *model.Move) float64 {
	value := (0.25 + 0.75*move.Family.Payoff) / (1 + float64(move.Family.Tries)*max(0, 1-move.Family.Payoff)/12)
	// The same label has been tried elsewhere, and this is likely the same code on other data.
	if others := move.Namesakes; others.Tries > 0 {
		value *= (0.2 + 0.4*min(others.Payoff, 1)) / math.Sqrt(float64(others.Tries))
	}
	// A link to a page that has not been seen owes nothing to its neighbours.
	if move.Family.Cost < 4 || move.Namesakes.Tries > 0 {
		value *= 0.25 + 0.75*min(move.Cohort.Payoff, 2)
	}
	// However dull its neighbours were, a new label that is cheap to try comes before a second look at them.
	if move.Family.Cost < 4 && move.Namesakes.Tries == 0 {
		value = max(value, 0.3/(1+float64(move.Family.Tries)/300))
	}
	// What it takes away may be all that the app has to show.
	if g.of(move).removes && !g.Without[Traps] {
		value = min(value, 0.12)
	}
	if g.of(move).logsOut && !g.Without[Traps] {
		value /= 10
	}
	return value * g.draw(move.Kind) / float64(1+g.of(move).deferred*g.of(move).deferred)
}

func (g *guided) laterPromise(move *model.Move, novelty float64) float64 {
	switch {
	case move.Due && move.Faults > 0:
		return 0.8
	case move.Due && move.Reveals():
		// What is new today shows only on the screens that are visited.
		return 0.45
	case g.of(move).form.hasVariantsLeft():
		return 0.4 / (1 + float64(g.of(move).form.rank)/4 + float64(move.Tries)/100)
	// No order follows a try that does nothing, so such a move would never run out of them.
	case g.of(move).deed.hasOrdersLeft() && move.Idle < 2:
		return 0.22 / (1 + float64(move.Tries)/30)
	}
	if g.Without[Circumstances] {
		novelty = usualNovelty
	}
	tries := float64(move.Tries)
	value := 0.05 * (1 + 3*novelty) * (1 + 2*float64(move.Surprises)/tries) / math.Sqrt(tries)
	// A move that is one of many like it has had their tries too.
	value /= math.Sqrt(1 + float64(move.Family.Tries)*max(0, 1-move.Family.Payoff)/12)
	switch l := g.of(move); {
	case l.logsOut:
		value /= 10
	case l.removes && move.Kind == gui.Click:
		// What it takes away, other moves need.
		value /= 2
	case move.Due || g.of(move).deed != nil:
		value *= 1.5
	}
	// What is only repeated pays its whole cost, so that slow moves get no more time than quick ones.
	value /= g.toll(move.Cost, 1-laterCost)
	// A known fault is worth less than a second look at what is behind it.
	return value * appeal(move.Kind) / (1 + float64(move.Idle)/2) / (1 + 2*float64(move.Faults)/tries)
}

func (g *guided) worthWalkingTo(move *model.Move) float64 {
	if move.IsHistory() || move.Kind == gui.Open {
		return 0
	}
	return g.promise(move, usualNovelty, 0) / float64(1+move.Missed*move.Missed+8*move.Sought)
}

// promiseOn is promise for one of a screen's choices.
func (p *pilot) promiseOn(view *model.View, i int) float64 {
	offer, novelty := view.Offers[i], 0.0
	if offer.Tries > 0 {
		novelty = p.walker.Novelty(offer)
	}
	value := p.promise(offer.Move, novelty, p.recordPromise(view, i))
	// A form takes several steps and often a page load, where a link shows as much in one.
	if offer.Tries == 0 && offer.Form != nil {
		value *= 0.6
	}
	switch {
	case !offer.Fresh || view.Choices[i].Target == nil && view.State.NativeDialog() == nil:
		return value
	case offer.Tries == 0 && view.After.Loaded():
		return 1.25 * value
	default:
		// What has just appeared, such as a menu or a dialog, may be gone after any other action.
		return 2 * value
	}
}
