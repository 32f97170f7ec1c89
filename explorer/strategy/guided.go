package strategy

import (
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/sampleuv"

	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// guided does what promises most on the screen at hand, walks to a better
// screen when it knows of one, and fills a form before it submits it.
type guided struct {
	model  *model.Model
	random *rand.Rand
	forms  *forms

	// route is what is left of a walk, and walked the move of it that was last taken.
	route  []*model.Move
	walked *model.Move
	// rest counts the steps until the next search for a route.
	rest int

	last    *model.Move
	weights []float64
}

const (
	// A walk must promise so many times more than the screen at hand.
	walkMargin   = 1.5
	restBetween  = 4
	repeatChance = 0.08
	leaveChance  = 0.06
)

func newGuided(m *model.Model, values *inputs.Source, random *rand.Rand) *guided {
	return &guided{model: m, random: random, forms: newForms(values, random)}
}

func (g *guided) Restart() {
	g.route, g.last, g.rest = nil, nil, 0
	g.forms.abandon()
}

func (g *guided) Choose(view *model.View) Pick {
	submitted := g.forms.review(view)
	pick, ok := g.forms.next(view)
	if !ok {
		pick = g.forms.begin(view, g.choose(view, submitted))
	}
	g.last = view.Offers[pick.Index].Move
	return pick
}

func (g *guided) choose(view *model.View, submitted bool) int {
	if i, ok := g.walk(view); ok {
		return i
	}
	if i, ok := g.upset(view, submitted); ok {
		return i
	}

	g.weights = g.weights[:0]
	for i := range view.Offers {
		g.weights = append(g.weights, g.promiseOn(view, i))
	}
	best := floats.Max(g.weights)
	if g.rest--; g.rest <= 0 && best < 0.5 && view.State.NativeDialog() == nil {
		g.rest = restBetween
		if route, gain := g.model.Route(view, g.worthWalkingTo, isSafe); gain > walkMargin*best {
			g.route, g.walked = route, nil
			if i, ok := g.walk(view); ok {
				return i
			}
		}
	}
	// Squares favour the best without starving the rest. Like widgets share one chance.
	for i, weight := range g.weights {
		g.weights[i] = (weight*weight + 1e-12) / max(1, float64(view.Offers[i].Siblings())/4)
	}
	i, _ := sampleuv.NewWeighted(g.weights, g.random).Take()
	return max(i, 0)
}

// walk takes the furthest move of the route that the screen offers.
func (g *guided) walk(view *model.View) (int, bool) {
	for at := len(g.route) - 1; at >= 0; at-- {
		if i, ok := g.find(view, func(offer model.Offer) bool { return offer.Move == g.route[at] }); ok {
			g.walked, g.route = g.route[at], g.route[at+1:]
			return i, true
		}
	}
	if len(g.route) > 0 {
		g.route[len(g.route)-1].Missed++
		if g.walked != nil {
			g.model.Unlink(g.walked, g.route[0])
		}
		g.route, g.rest = nil, 0
	}
	return 0, false
}

// upset now and then does what apps forget that people do: the same thing
// twice, or going back or reloading straight after a submit.
func (g *guided) upset(view *model.View, submitted bool) (int, bool) {
	switch last := g.last; {
	case last == nil || !isSafe(last):
		return 0, false
	case submitted && g.random.Float64() < leaveChance:
		kind := [...]gui.Kind{gui.Back, gui.Reload}[g.random.IntN(2)]
		return g.find(view, func(offer model.Offer) bool { return offer.Kind == kind })
	case last.Kind == gui.Click && last.Idle == 0 && last.Cost < 3 && g.random.Float64() < repeatChance:
		return g.find(view, func(offer model.Offer) bool { return offer.Move == last })
	default:
		return 0, false
	}
}

// find returns one of the offers that match, at random.
func (g *guided) find(view *model.View, matches func(model.Offer) bool) (index int, found bool) {
	count := 0
	for i, offer := range view.Offers {
		if matches(offer) {
			if count++; g.random.IntN(count) == 0 {
				index = i
			}
		}
	}
	return index, count > 0
}
