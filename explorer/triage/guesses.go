package triage

import (
	"slices"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// guesses lists routes that may show the fault, shortest first. Most faults need
// only the last step and what made its widget appear, which one replay shows.
// The last guesses are the whole route, and that with a wait for a late fault.
func guesses(whole route) []route {
	late := route{address: whole.address, moves: append(slices.Clone(whole.moves), waitMove())}
	if len(whole.moves) == 0 {
		return []route{whole, late}
	}
	// The explorer waits for a property over time, but a replay's last check does that by itself.
	acted := whole.moves
	for len(acted) > 0 && acted[len(acted)-1].Line.Kind == gui.Wait {
		acted = acted[:len(acted)-1]
	}
	if len(acted) < len(whole.moves) {
		return append(guesses(route{address: whole.address, moves: acted}), whole)
	}
	last := len(whole.moves) - 1
	address, page := whole.moves[last].Address, whole.pageStart(last)
	busy := func(i int) bool { return i == last || !whole.moves[i].Idle }
	routes := []route{
		whole.startingHalfway(whole.withNeeds([]int{last}, false, address)),
		whole.startingHalfway(whole.withNeeds([]int{last}, true, address)),
	}
	// What an app remembers of a page was mostly entered on that page, on this visit or an earlier one.
	visits := whole.where(func(i int) bool {
		return i >= page || busy(i) && whole.moves[i].Address == address && whole.after(i) == address
	})
	// Many faults need the same thing done twice.
	if alike := slices.DeleteFunc(slices.Clone(visits), func(i int) bool { return !isAlike(whole.moves[i].Line, whole.moves[last].Line) }); len(alike) > 1 {
		routes = append(routes, whole.part(alike))
	}
	if page > 0 && len(visits) > 4*(last+1-page) && last-page > 1 {
		routes = append(routes, whole.startingHalfway(whole.indexes()[page:]))
	}
	return append(routes, whole.startingHalfway(visits), route{address: whole.address, moves: whole.at(whole.where(busy))}, whole, late)
}

func isAlike(a, b sequences.Step) bool {
	return a.Kind == b.Kind && a.Target != nil && b.Target != nil && a.Target.Label == b.Target.Label
}
