package triage

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// An errand is a move with the entries that it submits, and the way to its screen. It
// holds no loops or detours. The nil errand stays on the app's first screen.
type errand struct {
	after *errand
	moves []runner.Move
	// steps counts its moves and those that lead to it. changes is set if any of those enters or writes something.
	steps   int
	changes bool
}

func (e *errand) then(moves ...runner.Move) *errand {
	changes := slices.ContainsFunc(moves, func(move runner.Move) bool { return move.Fills || move.Writes })
	return &errand{after: e, moves: moves, steps: e.length() + len(moves), changes: changes || e != nil && e.changes}
}

func (e *errand) length() int {
	if e == nil {
		return 0
	}
	return e.steps
}

func (e *errand) last() runner.Move { return e.moves[len(e.moves)-1] }

// submits reports whether it ends by sending off what was entered, or by writing to the server.
func (e *errand) submits() bool { return len(e.moves) > 1 || e.last().Writes }

// A plan strings errands together into a route from the app's first screen.
type plan struct {
	route
	// at is the errand that was run last, and away is set once a page has been loaded.
	at   *errand
	away bool
	done map[*errand]bool
}

func newPlan(home string) *plan { return &plan{route: route{address: home}, done: map[*errand]bool{}} }

// run adds an errand with the way to it, from where the plan is or else from the first screen.
func (p *plan) run(e *errand) {
	switch {
	case e == p.at:
		return
	// What has been made is not made again.
	case e == nil || p.done[e] && e.submits():
		if p.away {
			p.open(p.address)
		}
		p.at = nil
		return
	}
	p.run(e.after)
	p.add(e.moves...)
	p.at, p.done[e] = e, true
}

// runAll adds each of the errands that has not been run, and is not on the way to another of them or to next.
func (p *plan) runAll(errands []*errand, next *errand) {
	onTheWay := map[*errand]bool{}
	for e := next; e != nil; e = e.after {
		onTheWay[e] = true
	}
	for _, e := range errands {
		if !p.done[e] && !onTheWay[e] {
			p.run(e)
		}
	}
}

func (p *plan) add(moves ...runner.Move) {
	for _, move := range moves {
		// Its needs are places in another route.
		move.Needs = nil
		p.moves, p.away = append(p.moves, move), p.away || move.Loads
	}
}

func (p *plan) open(address string) {
	p.moves, p.away = append(p.moves, openMove(address)), address != p.address
}

func openMove(address string) runner.Move {
	return runner.Move{Line: sequences.Step{Kind: gui.Open, Text: sequences.Literal(address)}, Loads: true}
}
