package triage

import (
	"cmp"
	"slices"
	"strings"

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
	// sights is set if the route is just what a replay did.
	sights []sight
	// spare is set on a guess that only gets to the last step another way, and is of no use if that was reached.
	spare bool
}

func routeOf(trail *runner.Trail) route {
	return route{address: trail.Address, moves: trail.Name()}
}

// named leaves out the moves that have no line.
func (r route) named() []runner.Move {
	return slices.DeleteFunc(slices.Clone(r.moves), func(move runner.Move) bool { return move.Line.Kind == "" })
}

func (r route) lines() []sequences.Step {
	lines := make([]sequences.Step, 0, len(r.moves))
	for _, move := range r.named() {
		lines = append(lines, move.Line)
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

// part returns some of the moves, with the few that open the menus and pages which those need,
// unless that would be all of them. It returns no route if the last could not be made.
func (r route) part(indexes []int) route {
	completed := r.withNeeds(indexes, r.moves[indexes[0]].Address)
	if len(completed) <= len(indexes)+mostOpeners && len(completed) < len(r.moves) {
		indexes = completed
	}
	doable := r.doable(indexes)
	if !slices.Contains(doable, indexes[len(indexes)-1]) {
		return route{}
	}
	way := r.startingHalfway(doable)
	for place := len(doable) - 1; place > 0; place-- {
		if r.jumps(doable[place-1], doable[place]) {
			way.moves = slices.Insert(way.moves, place, openMove(r.moves[doable[place]].Address))
		}
	}
	return way
}

// jumps reports whether opening an address can stand in for the moves between two, and is shorter.
func (r route) jumps(from, to int) bool {
	gap, move := r.moves[from+1:to], r.moves[to]
	return len(gap) > 1 && move.Address != "" && move.Address != gap[0].Address && move.Line.Kind != gui.Open &&
		slices.ContainsFunc(gap, func(move runner.Move) bool { return move.Loads }) &&
		(r.sights == nil || !r.sights[from+1][move.Likeness])
}

// moved returns the route with its addresses on one origin moved to another, which is another instance of the app.
func (r route) moved(from, to string) route {
	if from == to {
		return r
	}
	move := func(address string) string {
		if originOf(address) == from {
			return to + strings.TrimPrefix(address, from)
		}
		return address
	}
	way := route{address: move(r.address), moves: slices.Clone(r.moves), spare: r.spare}
	for i := range way.moves {
		m := &way.moves[i]
		if m.Address = move(m.Address); m.Line.Kind == gui.Open {
			m.Line.Text = sequences.Text(move(string(m.Line.Text)))
		}
	}
	return way
}

// startingHalfway returns the moves as a route that opens the first one's address.
func (r route) startingHalfway(indexes []int) route {
	first := indexes[0]
	approach := r.withNeeds([]int{first}, r.address)
	way := route{address: cmp.Or(r.moves[first].Address, r.address), moves: r.at(indexes), approach: r.at(approach[:len(approach)-1])}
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
// for the way to a page on which a replay from start would be already.
func (r route) withNeeds(indexes []int, start string) []int {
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
		if i > 0 && move.Target == 0 && move.Line.Kind != gui.Open {
			keep[i-1] = true
		}
	}
	return r.where(func(i int) bool { return keep[i] })
}

func (r route) where(keep func(index int) bool) []int {
	return slices.DeleteFunc(r.indexes(), func(i int) bool { return !keep(i) })
}
