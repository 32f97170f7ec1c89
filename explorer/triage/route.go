package triage

import (
	"cmp"
	"slices"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// A move is rarely more clicks than this from where a person would start. A longer chain is an app that redraws everything.
const mostOpeners = 3

// A route is a way to a fault.
type route struct {
	address string
	moves   []runner.Move
	// approach has the moves that led to the address, in a route that starts halfway.
	approach []runner.Move
}

func routeOf(trail *runner.Trail) route {
	return route{address: trail.Address, moves: slices.Clone(trail.Name())}
}

func (r route) lines() []sequences.Step {
	lines := make([]sequences.Step, 0, len(r.moves))
	for _, move := range r.moves {
		if move.Line.Kind != "" {
			lines = append(lines, move.Line)
		}
	}
	return lines
}

func (r route) String() string {
	return r.address + "\n" + (&sequences.Script{Steps: r.lines()}).String()
}

func (r route) indexes() []int {
	indexes := make([]int, len(r.moves))
	for i := range indexes {
		indexes[i] = i
	}
	return indexes
}

func (r route) at(indexes []int) []runner.Move {
	moves := make([]runner.Move, len(indexes))
	for i, index := range indexes {
		moves[i] = r.moves[index]
	}
	return moves
}

// part returns some of the moves, with the few that open the menus and pages which those need, unless that would be all of them.
func (r route) part(indexes []int) route {
	completed := r.withNeeds(indexes, false, r.moves[indexes[0]].Address)
	if len(completed) <= len(indexes)+mostOpeners && len(completed) < len(r.moves) {
		indexes = completed
	}
	return r.startingHalfway(indexes)
}

// startingHalfway returns the moves as a route that opens the first one's address.
func (r route) startingHalfway(indexes []int) route {
	first := indexes[0]
	approach := r.withNeeds([]int{first}, false, r.address)
	way := route{cmp.Or(r.moves[first].Address, r.address), r.at(indexes), r.at(approach[:len(approach)-1])}
	if first == 0 {
		way.address = r.address
	}
	return way
}

// pageStart returns the first move since the app came to the address of this one, or 0 if that cannot be opened.
func (r route) pageStart(index int) int {
	address := r.moves[index].Address
	for index > 0 && (address == "" || r.moves[index-1].Address == address) {
		index--
	}
	return index
}

// after returns the address at which a move ends, if that is known.
func (r route) after(index int) string {
	if index+1 == len(r.moves) {
		return ""
	}
	return r.moves[index+1].Address
}

// withNeeds adds the moves that made these ones' widgets appear, and theirs, but
// for the way to a page on which a replay from start would be already. With
// fills, each move brings the run of entries before it.
func (r route) withNeeds(indexes []int, fills bool, start string) []int {
	keep := make([]bool, len(r.moves))
	for _, i := range indexes {
		keep[i] = true
	}
	for i, move := range slices.Backward(r.moves) {
		if !keep[i] {
			continue
		}
		here, first := start, 0
		if place, _ := slices.BinarySearch(indexes, i); place > 0 {
			here = r.after(indexes[place-1])
		}
		if here == move.Address {
			first = r.pageStart(i)
		}
		for _, need := range move.Needs {
			keep[need] = keep[need] || need >= first
		}
		// A step without a widget, such as going back, follows from the one before.
		if i > 0 && (move.Target == 0 && move.Line.Kind != gui.Open || fills && i > first && r.moves[i-1].Fills) {
			keep[i-1] = true
		}
	}
	return r.where(func(i int) bool { return keep[i] })
}

func (r route) where(keep func(index int) bool) []int {
	return slices.DeleteFunc(r.indexes(), func(i int) bool { return !keep(i) })
}
