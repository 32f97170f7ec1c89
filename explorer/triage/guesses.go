package triage

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
)

// guesses lists routes that may show the fault, shortest first. Most faults need
// only the last step and what made its widget appear, which one replay shows.
// The last guesses are the whole route, and that with a wait for a late fault.
func guesses(whole route) []route {
	if len(whole.moves) == 0 {
		return []route{whole, {whole.address, []runner.Move{waitMove()}}}
	}
	last := len(whole.moves) - 1
	// The explorer waits for a property over time, but a replay's last check does that by itself.
	acted := whole.moves
	for len(acted) > 0 && acted[len(acted)-1].Line.Kind == gui.Wait {
		acted = acted[:len(acted)-1]
	}
	if len(acted) < len(whole.moves) {
		return append(guesses(route{whole.address, acted}), whole)
	}
	page := last
	for page > 0 && whole.moves[page-1].Address == whole.moves[last].Address {
		page--
	}
	var routes []route
	if address := whole.moves[last].Address; address != "" {
		routes = append(routes, route{address, needed(whole.moves, page, false)}, route{address, needed(whole.moves, page, true)})
	}
	routes = append(routes, route{whole.address, needed(whole.moves, 0, true)})
	if address := whole.moves[last].Address; address != "" && page > 0 {
		routes = append(routes, route{address, whole.moves[page:]})
	}
	return append(routes, route{whole.address, withoutIdle(whole.moves)}, whole, route{whole.address, append(slices.Clone(whole.moves), waitMove())})
}

// needed returns the last move and, from first on, the moves that made its
// widget appear, and theirs. With fills, each brings the run of entries before it.
func needed(moves []runner.Move, first int, fills bool) []runner.Move {
	keep := make([]bool, len(moves))
	keep[len(moves)-1] = true
	var kept []runner.Move
	for i := len(moves) - 1; i >= first; i-- {
		if !keep[i] {
			continue
		}
		kept = append(kept, moves[i])
		for _, need := range moves[i].Needs {
			keep[need] = true
		}
		// A step without a widget, such as going back, follows from the one before.
		if i > 0 && (moves[i].Target == 0 && moves[i].Line.Kind != gui.Open || fills && moves[i-1].Fills) {
			keep[i-1] = true
		}
	}
	slices.Reverse(kept)
	return kept
}

func withoutIdle(moves []runner.Move) []runner.Move {
	last := len(moves) - 1
	return append(slices.DeleteFunc(slices.Clone(moves[:last]), func(m runner.Move) bool { return m.Idle }), moves[last])
}
