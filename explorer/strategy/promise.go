package strategy

import (
	"math"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

const (
	// costWeight is how much of its cost a move pays while it may still show something new.
	costWeight = 0.65
	// usualNovelty is expected of a move on a screen that is not at hand.
	usualNovelty = 0.6
	// othersShare is what is left of the promise of a move that is another shard's.
	othersShare = 0.2
)

// appeal is how likely a kind of action is to matter, before anything is known of the app.
func appeal(kind gui.Kind) float64 {
	switch kind {
	case gui.Enter, gui.Select, gui.Check, gui.Uncheck, gui.Upload, gui.DoubleClick, gui.RightClick, gui.LongPress:
		return 0.7
	case gui.Hover, gui.Drag, gui.Press, gui.CloseWindow, gui.Swipe, gui.Pinch:
		return 0.5
	case gui.Scroll, gui.Back, gui.Twist, gui.Turn:
		return 0.3
	case gui.Reload, gui.Forward, gui.Open:
		return 0.15
	default:
		return 1
	}
}

// draw is Thompson sampling: a guess at how a kind of action pays in this app, against a click.
func (g *guided) draw(kind gui.Kind) float64 {
	if kind == gui.Click || g.Without[Bandit] {
		return appeal(kind)
	}
	if _, drawn := g.luck[kind]; !drawn {
		const priorTries = 8
		clicks, tally := g.Model.Tally(gui.Click), g.Model.Tally(kind)
		usual := (float64(clicks.Wins) + priorTries/2) / (float64(clicks.Tries) + priorTries)
		wins := priorTries * usual * appeal(kind)
		rate := distuv.Beta{Alpha: wins + float64(tally.Wins), Beta: priorTries - wins + float64(tally.Tries-tally.Wins), Src: g.Random}
		g.luck[kind] = min(max(rate.Rand()/usual, 0.1), 1.3)
	}
	return g.luck[kind]
}

func (g *guided) isSafe(move *model.Move) bool {
	return move.Refusals <= 2*move.Tries && (move.Fatal == 0 && move.Traps == 0 || g.Without[Traps])
}

// promise is what trying a move may bring for its cost: about 1 for a new button.
func (g *guided) promise(move *model.Move, novelty float64) float64 {
	value, cost := g.firstPromise(move), move.Family.Cost
	if move.Tries > 0 {
		value, cost = g.laterPromise(move, novelty), move.Cost
	}
	if !g.Without[Costs] {
		value /= math.Pow(1+cost/4, costWeight)
	}
	if !g.Without[Traps] {
		if move.Fatal > 0 {
			value /= 1000
		}
		value /= float64(1 + 9*move.Traps)
	}
	if shard := g.Settings.Shard; shard.Count > 1 && (move.Tries > 0 || move.Family.Tries > 0) &&
		int(move.Key>>40)%shard.Count != shard.Index-1 { //nolint:gosec // 24 bits fit
		value *= othersShare
	}
	return value / float64(1+3*move.Refusals)
}

// firstPromise goes by what the family has brought, though a new label may always be new code.
func (g *guided) firstPromise(move *model.Move) float64 {
	if move.Tries > 0 {
		return 0
	}
	value := (0.25 + 0.75*move.Family.Payoff) / (1 + float64(move.Family.Tries)*max(0, 1-move.Family.Payoff)/12)
	// The same label has been tried elsewhere, and this is likely the same code on other data.
	if others := move.Namesakes; others.Tries > 0 {
		value *= (0.2 + 0.4*min(others.Payoff, 1)) / math.Sqrt(float64(others.Tries))
	}
	return value * g.draw(move.Kind)
}

func (g *guided) laterPromise(move *model.Move, novelty float64) float64 {
	switch {
	case move.Due && move.Faults > 0:
		return 0.8
	case move.Due && move.Reveals():
		// What is new today shows only on the screens that are visited.
		return 0.45
	case g.formOf[move].hasVariantsLeft():
		return 0.3
	// No order follows a try that does nothing, so such a move would never run out of them.
	case g.deeds[move].hasOrdersLeft() && move.Idle < 2:
		return 0.22
	}
	if g.Without[Circumstances] {
		novelty = usualNovelty
	}
	tries := float64(move.Tries)
	value := 0.05 * (1 + 3*novelty) * (1 + 2*float64(move.Surprises)/tries) / math.Sqrt(tries)
	// A move that is one of many like it has had their tries too.
	value /= math.Sqrt(1 + float64(move.Family.Tries)*max(0, 1-move.Family.Payoff)/12)
	if move.Due || g.deeds[move] != nil {
		value *= 1.5
	}
	if !g.Without[Costs] {
		// What is only repeated pays its whole cost, so that slow moves get no more time than quick ones.
		value /= math.Pow(1+move.Cost/4, 1-costWeight)
	}
	// A known fault is worth less than a second look at what is behind it.
	return value * appeal(move.Kind) / (1 + float64(move.Idle)/2) / (1 + 2*float64(move.Faults)/tries)
}

func (g *guided) worthWalkingTo(move *model.Move) float64 {
	if move.IsHistory() || move.Kind == gui.Open {
		return 0
	}
	return g.promise(move, usualNovelty) / float64(1+move.Missed*move.Missed+8*move.Sought)
}

// promiseOn is promise for one of a screen's choices.
func (p *pilot) promiseOn(view *model.View, i int) float64 {
	offer, novelty := view.Offers[i], 0.0
	if offer.Tries > 0 {
		novelty = p.walker.Novelty(offer)
	}
	value := p.promise(offer.Move, novelty)
	// What has just appeared, such as a menu or a dialog, may be gone after any other action.
	if offer.Fresh && (view.Choices[i].Target != nil || view.State.NativeDialog() != nil) {
		value *= 2
	}
	return value
}
