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
	// atHome is set if the first screen has widgets like those of its moves.
	atHome bool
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

// from returns the errand at which a route to this one can begin on the first screen, so that it has
// so many submissions on its way if there are as many. What came before that is likely to be a detour.
func (e *errand) from(submissions int) *errand {
	for ; e != nil && e.after != nil && (!e.atHome || submissions > 0); e = e.after {
		if e.after.submits() {
			submissions--
		}
	}
	return e
}

// A plan strings errands together into a route from the app's first screen.
type plan struct {
	route
	// depth is how many submissions the way to an errand is followed back through.
	depth int
	// at is the errand that was run last, and away is set once a page has been loaded.
	at   *errand
	away bool
	done map[*errand]bool
}

func newPlan(home string, depth int) *plan {
	return &plan{route: route{address: home}, depth: depth, done: map[*errand]bool{}}
}

// way lists the errands that lead to one, and ends with that.
func (p *plan) way(e *errand) []*errand {
	var way []*errand
	for first := e.from(p.depth); e != nil; e = e.after {
		if way = append(way, e); e == first {
			break
		}
	}
	slices.Reverse(way)
	return way
}

// run adds an errand with the way to it, from where the plan is or else from the first screen.
func (p *plan) run(e *errand) {
	way := p.way(e)
	// What has been made is not made again.
	for i, step := range slices.Backward(way) {
		if step == p.at || p.done[step] && step.submits() {
			way = way[i+1:]
			break
		}
	}
	if len(way) > 0 && p.away && way[0].after != p.at && !way[0].atHome {
		p.open(p.address)
	}
	for _, step := range way {
		p.add(step.moves...)
		p.at, p.done[step] = step, true
	}
}

// runAll adds each of the errands that is not on the way to next.
func (p *plan) runAll(errands []*errand, next *errand) {
	ahead := p.way(next)
	for _, e := range errands {
		if !slices.Contains(ahead, e) {
			p.run(e)
		}
	}
}

func (p *plan) add(moves ...runner.Move) {
	for _, move := range moves {
		// An entry that showed more of its form is both on the way and submitted.
		if n := len(p.moves); n > 0 && move.Fills && p.moves[n-1].Line.String() == move.Line.String() {
			continue
		}
		// Its needs are places in another route.
		move.Needs = nil
		p.moves, p.away = append(p.moves, move), p.away || move.Loads
	}
}

// guess returns the route, which is spare if it changes nothing on its way.
func (p *plan) guess() route {
	p.spare = !slices.ContainsFunc(p.moves, func(move runner.Move) bool { return move.Fills || move.Writes || move.Loads })
	return p.route
}

func (p *plan) open(address string) {
	p.moves, p.away = append(p.moves, openMove(address)), address != p.address
}

func openMove(address string) runner.Move {
	return runner.Move{Line: sequences.Step{Kind: gui.Open, Text: sequences.Literal(address)}, Loads: true}
}
