package strategy

import (
	"math"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// costWeight is how much of its cost a move pays while it may still show something new.
const costWeight = 0.65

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

func isSafe(move *model.Move) bool { return move.Fatal == 0 && move.Refusals <= 2*move.Tries }

// promise is what trying a move may bring for its cost, wherever it is: about 1 for a new button.
func (g *guided) promise(move *model.Move) float64 {
	cost := move.Cost
	// What the family has brought tells of an untried move, but a new label may always be new code.
	value := 0.25 + 0.75*move.Family.Payoff
	if move.Tries == 0 {
		cost = move.Family.Cost
		value /= 1 + float64(move.Family.Tries)*max(0, 1-move.Family.Payoff)/12
		// The same label has been tried elsewhere, and this is likely the same code on other data.
		if others := move.Namesakes; others.Tries > 0 {
			value *= (0.2 + 0.4*min(others.Payoff, 1)) / math.Sqrt(float64(others.Tries))
		}
	} else {
		value = 0.14 / math.Sqrt(float64(move.Tries)) / float64(1+move.Idle)
		if g.forms.hasVariantsLeft(move) {
			value, cost = max(value, 0.3), cost+2
		} else {
			// What is only repeated pays its whole cost, so that slow moves get no more time than quick ones.
			value /= math.Pow(1+cost/4, 1-costWeight)
		}
	}
	if move.Fatal > 0 {
		value /= 1000
	}
	value /= float64(1+move.Faults) * float64(1+3*move.Refusals) * math.Pow(1+cost/4, costWeight)
	return value * appeal(move.Kind)
}

func (g *guided) worthWalkingTo(move *model.Move) float64 {
	if move.Kind == gui.Back || move.Kind == gui.Forward || move.Kind == gui.Reload || move.Kind == gui.Open {
		return 0
	}
	return g.promise(move) / float64(1+move.Missed*move.Missed)
}

// promiseOn is promise for one of a screen's choices.
func (g *guided) promiseOn(view *model.View, i int) float64 {
	offer := view.Offers[i]
	value := g.promise(offer.Move)
	// A move may do something else in another state.
	if offer.Tries > 0 && g.model.TriesIn(view, offer.Move) == 0 {
		value *= 1.6
	}
	// What has just appeared, such as a menu or a dialog, may be gone after any other action.
	if offer.Fresh && view.Choices[i].Target != nil {
		value *= 2
	}
	return value
}
