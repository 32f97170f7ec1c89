package model

import (
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"
)

// An Edge says that one move reveals another.
type Edge struct {
	to *Move
	// prelude is what was done on the screen beforehand, which may be needed: a line must be added before "Next".
	prelude []*Move
	// item is the record that the screen was about: only a draft can be deleted.
	item Key
	// misses counts the walks in a row that it has failed.
	misses int
}

const (
	// A move is reached in few enough ways; more edges would only slow the search.
	mostRevealers = 8
	mostMisses    = 5
	// mostSearched bounds one search, so that choosing stays quick in a large model.
	mostSearched = 3000
)

// link notes which moves a move reveals.
func (w *Walker) link(move *Move, to *View) {
	if move.IsHistory() || !slices.ContainsFunc(to.Offers, func(o Offer) bool { return o.Fresh }) {
		return
	}
	known := make(map[*Move]*Edge, len(move.reveals))
	for _, edge := range move.reveals {
		known[edge.to] = edge
	}
	prelude := w.prelude(w.takenSince)
	for _, offer := range to.Offers {
		switch edge := known[offer.Move]; {
		case !offer.Fresh || offer.Move == move:
		case edge == nil && offer.revealers < mostRevealers:
			known[offer.Move] = move.reveal(Edge{to: offer.Move, prelude: prelude, item: w.item})
		case edge != nil && (edge.misses > 1 || len(prelude) > 0 && len(prelude) < len(edge.prelude)):
			edge.prelude, edge.item, edge.misses = prelude, w.item, min(edge.misses, 1)
		}
	}
}

func (m *Move) reveal(edge Edge) *Edge {
	edge.to.revealers++
	m.reveals = append(m.reveals, &edge)
	return &edge
}

// Miss notes that a move did not reveal another after all. The next walk that
// way repeats how it once worked; an edge that keeps failing is dropped.
func (m *Move) Miss(next *Move) {
	i := slices.IndexFunc(m.reveals, func(edge *Edge) bool { return edge.to == next })
	if i < 0 {
		return
	}
	if m.reveals[i].misses++; m.reveals[i].misses == mostMisses {
		m.reveals = slices.Delete(m.reveals, i, i+1)
		next.revealers--
	}
}

// A Leg is one move of a route.
type Leg struct {
	*Move
	// Prelude is set on a move that only prepares for a later one.
	Prelude bool
	// Item, if set, is the record to take the move on.
	Item Key
}

// ID makes a move a node of a graph.
func (m *Move) ID() int64 { return int64(m.index) }

// here is the node from which the moves of the current view follow.
const here = simple.Node(-1)

// A search is the graph of edges, as far as one route may use it. Gonum's own
// graphs list neighbours in a random order, which one seed could not repeat.
type search struct {
	model  *Model
	view   *View
	usable func(*Move) bool
	// stops is by a move's index, and is kept from one search to the next for its memory.
	stops   []stop
	next    []graph.Node
	reached []*Move
}

type stop struct {
	reached bool
	before  *Move
	by      *Edge
	cost    float64
	// total is the worth of what the move reveals, and best the most of it.
	total, most float64
	best        *Move
}

// From lists the moves that one reveals and no earlier one did.
func (s *search) From(id int64) graph.Nodes {
	s.next = s.next[:0]
	if id == here.ID() {
		for _, offer := range s.view.Offers {
			s.reach(offer.Move, stop{cost: 1 + offer.Cost})
		}
		// The cheapest ways are looked at first.
		slices.SortStableFunc(s.next, func(a, b graph.Node) int { return int(s.stops[a.ID()].cost - s.stops[b.ID()].cost) })
	} else if move := s.model.order[id]; s.usable(move) {
		for _, edge := range move.reveals {
			s.reach(edge.to, stop{before: move, by: edge, cost: s.stops[id].cost + 1 + edge.to.Cost + float64(edge.misses*len(edge.prelude))})
		}
	}
	return iterator.NewOrderedNodes(s.next)
}

func (s *search) reach(move *Move, at stop) {
	if !s.stops[move.index].reached {
		at.reached = true
		s.stops[move.index] = at
		s.reached = append(s.reached, move)
		if move.Reveals() {
			s.next = append(s.next, move)
		}
	}
}

// Edge is not asked for, since every edge is followed.
func (*search) Edge(_, _ int64) graph.Edge { return nil }

// Route returns the moves that lead from the view to where the most is to be
// gained for the cost, and last the best move there. worth is that of one move;
// only moves that are usable are walked through.
func (m *Model) Route(view *View, worth func(*Move) float64, usable func(*Move) bool) (route []Leg, gain float64) {
	s := &m.search
	for _, move := range s.reached {
		s.stops[move.index] = stop{}
	}
	s.model, s.view, s.usable, s.reached = m, view, usable, s.reached[:0]
	s.stops = append(s.stops, make([]stop, len(m.order)-len(s.stops))...)
	new(traverse.BreadthFirst).Walk(s, here, func(graph.Node, int) bool { return len(s.reached) > mostSearched })

	var goal *Move
	for _, move := range s.reached {
		before := s.stops[move.index].before
		if before == nil {
			continue
		}
		from, value := &s.stops[before.index], worth(move)
		if from.total += value; value > from.most {
			from.most, from.best = value, move
		}
		// The walk is paid once, for all that is there.
		if score := from.most * from.total / (from.total + from.most*from.cost/4 + 1e-9); score > gain {
			goal, gain = from.best, score
		}
	}
	return s.routeTo(goal), gain
}

func (s *search) routeTo(goal *Move) (route []Leg) {
	var by *Edge
	var item Key
	for move := goal; move != nil; move, by = s.stops[move.index].before, s.stops[move.index].by {
		hasFailed := by != nil && by.misses > 0
		if hasFailed && item == 0 {
			item = by.item
		}
		if route = append(route, Leg{Move: move, Item: item}); !hasFailed {
			continue
		}
		for _, needed := range slices.Backward(by.prelude) {
			if s.usable(needed) {
				route = append(route, Leg{Move: needed, Prelude: true})
			}
		}
	}
	slices.Reverse(route)
	return route
}
