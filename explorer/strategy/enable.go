package strategy

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/model"
)

// Some moves are there only after a deed elsewhere, as "Check out" is after "Add to basket".
// The deeds that came before a move are the guesses; one is tried whenever a walk to it fails.

const mostGuesses = 6

// A detour does a deed on the way to a goal, in the hope that it enables a move that was missing.
type detour struct {
	deed, missing *model.Move
	// goals are what is left to walk to: the deed, and then the goal.
	goals []*model.Move
}

// noteEnablers takes in a move that is about to be taken.
func (p *pilot) noteEnablers(move *model.Move) {
	guesses := p.of(move).enablers
	switch {
	case move == p.detour.missing && len(p.detour.goals) == 0:
		p.of(move).enablers, p.detour.missing = []*model.Move{p.detour.deed}, nil
	case move.Tries == 0:
		p.of(move).enablers = slices.Clone(p.done[:min(len(p.done), mostGuesses)])
	case len(guesses) > 1:
		p.of(move).enablers = slices.DeleteFunc(guesses, func(deed *model.Move) bool { return !slices.Contains(p.done, deed) })
	}
}

// noteDeed keeps the deeds of this sequence, the latest first.
func (p *pilot) noteDeed(move *model.Move) {
	if move.Idle == 0 && !p.of(move).removes && (p.of(move).deed != nil || move.Writes() || alters.MatchString(move.Label)) {
		p.done = slices.Insert(slices.DeleteFunc(p.done, func(deed *model.Move) bool { return deed == move }), 0, move)
	}
}

// makeDetour reports whether there is a guess at what a missing move needs.
func (p *pilot) makeDetour(missing, goal *model.Move) bool {
	guesses := p.of(missing).enablers
	if failed := p.detour; failed.missing != nil {
		if others := p.of(failed.missing).enablers; len(others) > 1 {
			p.of(failed.missing).enablers = slices.DeleteFunc(others, func(deed *model.Move) bool { return deed == failed.deed })
		}
		p.detour = detour{}
		return false
	}
	if len(guesses) == 0 || guesses[0] == missing || !p.isSafe(guesses[0]) {
		return false
	}
	p.detour = detour{guesses[0], missing, []*model.Move{guesses[0], goal}}
	return true
}

// resume sets out for the detour's next goal, if it has one and there is a way.
func (p *pilot) resume(view *model.View) {
	if len(p.detour.goals) == 0 || len(p.trip.route) > 0 {
		return
	}
	goal := p.detour.goals[0]
	p.detour.goals = p.detour.goals[1:]
	route := []model.Leg{{Move: goal}}
	if _, offered := p.find(view, route[0]); !offered {
		only := func(move *model.Move) (worth float64) {
			if move == goal {
				worth = 1
			}
			return worth
		}
		route, _ = p.Model.Route(view, only, p.isSafe)
	}
	if p.trip.set(route); route == nil {
		p.detour = detour{}
	}
}
