package model

import (
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"
)

// ID makes a move a node of a graph.
func (m *Move) ID() int64 { return int64(m.index) }

// here is the node from which the moves of the current view follow.
const here = simple.Node(-1)

// revealGraph has an edge from each move to those that it reveals. Gonum's own
// graphs list neighbours in a random order, which one seed could not repeat.
type revealGraph struct {
	model  *Model
	view   *View
	usable func(*Move) bool
}

func (g revealGraph) From(id int64) graph.Nodes {
	var next []graph.Node
	if id == here.ID() {
		for _, offer := range g.view.Offers {
			next = append(next, offer.Move)
		}
		// The cheapest ways are looked at first.
		slices.SortStableFunc(next, func(a, b graph.Node) int { return int(g.model.order[a.ID()].Cost - g.model.order[b.ID()].Cost) })
	} else if move := g.model.order[id]; g.usable(move) {
		for _, revealed := range move.reveals {
			next = append(next, revealed)
		}
	}
	return iterator.NewOrderedNodes(next)
}

func (g revealGraph) Edge(from, to int64) graph.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}

// mostSearched bounds one search, so that choosing stays quick in a large model.
const mostSearched = 5000

// Route returns the moves that lead from the view to where the most is to be
// gained for the cost, and last the best move there. worth is that of one move;
// only moves that are usable are walked through.
func (m *Model) Route(view *View, worth func(*Move) float64, usable func(*Move) bool) (route []*Move, gain float64) {
	type stop struct {
		before *stop
		move   *Move
		cost   float64
		// total is the worth of what the move reveals, and best the most of it.
		total, most float64
		best        *Move
	}
	stops := map[int64]*stop{}
	var goal *stop
	search := traverse.BreadthFirst{Traverse: func(edge graph.Edge) bool {
		id := edge.To().ID()
		if stops[id] != nil {
			return false
		}
		from, move := stops[edge.From().ID()], m.order[id]
		stops[id] = &stop{before: from, move: move, cost: 1 + move.Cost}
		if from == nil {
			return true
		}
		stops[id].cost += from.cost
		value := worth(move)
		if from.total += value; value > from.most {
			from.most, from.best = value, move
		}
		// The walk is paid once, for all that is there.
		if score := from.most * from.total / (from.total + from.most*from.cost/4 + 1e-9); score > gain {
			goal, gain = from, score
		}
		return true
	}}
	search.Walk(revealGraph{m, view, usable}, here, func(graph.Node, int) bool { return len(stops) > mostSearched })
	if goal == nil {
		return nil, 0
	}
	route = []*Move{goal.best}
	for at := goal; at != nil; at = at.before {
		route = append(route, at.move)
	}
	slices.Reverse(route)
	return route, gain
}
