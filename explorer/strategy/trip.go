package strategy

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/model"
)

// A trip is a walk along a route.
type trip struct {
	// route is what is left of it, and walked the move of it that was last taken.
	route  []model.Leg
	walked *model.Move
}

// set also tells other workers where this one is going, so that they go elsewhere.
func (t *trip) set(route []model.Leg) {
	if n := len(t.route); n > 0 {
		t.route[n-1].Sought--
	}
	if n := len(route); n > 0 {
		route[n-1].Sought++
	}
	t.route, t.walked = route, nil
}

// pass notes a move that is taken, which may be the route's next.
func (t *trip) pass(move *model.Move) {
	if len(t.route) > 0 && t.route[0].Move == move {
		t.set(t.route[1:])
		t.walked = move
	}
}

// arrives reports whether a choice is the goal, or a field of the form that is.
func (p *pilot) arrives(view *model.View, i int) bool {
	offer, left := view.Offers[i], len(p.trip.route)
	return len(p.detour.goals) == 0 && (left == 1 || left == 2 && offer.Form != nil && offer.Kind.Needs() != 0)
}

// walk takes the furthest move of the route that the screen offers, after what must go before it.
func (p *pilot) walk(view *model.View) (int, bool) {
	t := &p.trip
	for at, leg := range slices.Backward(t.route) {
		if _, offered := p.find(view, leg); leg.Prelude || !offered {
			continue
		}
		for at > 0 && t.route[at-1].Prelude {
			at--
		}
		for ; ; at++ {
			if i, ok := p.find(view, t.route[at]); ok {
				t.route = t.route[at:]
				return i, true
			}
		}
	}
	if len(t.route) == 0 {
		return 0, false
	}
	goal, walked := t.route[len(t.route)-1].Move, t.walked
	missing := t.route[slices.IndexFunc(t.route, func(leg model.Leg) bool { return !leg.Prelude })].Move
	t.set(nil)
	if p.rest = 0; walked != nil {
		walked.Miss(missing)
	}
	if goal.Missed++; !p.makeDetour(missing, goal) {
		return 0, false
	}
	p.resume(view)
	return p.walk(view)
}
