package clue

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// A sighting is a candidate as seen from an anchor.
type sighting struct{ candidate, distance int }

// gaps measures from one box to another, along the direction and across it.
// It reports false if the other is not that way.
func gaps(direction Relation, from, to gui.Rect) (along, across int, ok bool) {
	switch direction {
	case Below:
		along = to.Y - from.Bottom()
	case Above:
		along = from.Y - to.Bottom()
	case RightOf:
		along = to.X - from.Right()
	default:
		along = from.X - to.Right()
	}
	// Neighbours often overlap a little.
	const overlap = 4
	if direction == LeftOf || direction == RightOf {
		return along, 0, along >= -overlap && sameLine(from, to)
	}
	return along, max(0, to.X-from.Right()+1, from.X-to.Right()+1), along >= -overlap
}

// toward returns the candidates that lie that way from the anchor and do not
// belong with another text, nearest first.
func (s *search) toward(direction Relation, anchor int, candidates []int) []sighting {
	// What is not straight above or below counts only in the anchor's own group,
	// as when several boxes stand under one short label.
	group := s.enclosing(anchor, func(i int) bool { return len(s.within(candidates, i)) > 0 })
	if s.look(anchor).role == gui.Header {
		group = none
	}
	var seen []sighting
	for _, candidate := range candidates {
		along, across, ok := gaps(direction, s.extent(anchor), s.nodes[candidate].Box)
		if ok && (across == 0 || group != none && s.contains(group, candidate)) && s.inSight(candidate, anchor) {
			seen = append(seen, sighting{candidate, along + across})
		}
	}
	slices.SortStableFunc(seen, func(a, b sighting) int { return cmp.Compare(a.distance, b.distance) })
	return seen
}

// extent gives the text of a column's header the width of the column.
func (x *index) extent(anchor int) gui.Rect {
	if parent := x.nodes[anchor].parent; parent != none && x.nodes[parent].Role == gui.Header {
		return x.nodes[parent].Box
	}
	return x.nodes[anchor].Box
}

// inSight reports whether the candidate is in no other card than the anchor,
// and no text that plays the anchor's part stands between them.
func (s *search) inSight(candidate, anchor int) bool {
	container := s.commonAncestor(anchor, candidate)
	ours, theirs := s.branch(container, anchor), s.branch(container, candidate)
	if container == anchor || container == candidate || s.alike(ours, theirs) && !s.losesItsLook(ours) {
		return false
	}
	unit := s.isUnit(container, anchor)
	a, b := s.nodes[anchor].Box, s.nodes[candidate].Box
	blocks := func(peer int) bool {
		n := &s.nodes[peer]
		if unit && !n.Is(gui.Caption) && !strings.HasSuffix(n.Text, ":") {
			return false
		}
		x, y := n.Box.X+min(n.Box.Width, n.Box.Height)/2, n.Box.Y+n.Box.Height/2
		return n.Box.Right() > min(a.X, b.X) && x < max(a.Right(), b.Right()) &&
			y > min(a.Y, b.Y) && y < max(a.Bottom(), b.Bottom()) &&
			!s.contains(candidate, peer) && !s.contains(anchor, peer) && n.key != s.keys[0]
	}
	// What stands between them on the screen is close to one of them in reading order.
	const reach = 100
	peers := s.within(s.texts()[s.look(anchor)], container)
	return !slices.ContainsFunc(between(peers, anchor, anchor+reach), blocks) &&
		!slices.ContainsFunc(between(peers, anchor-reach, anchor), blocks) &&
		!slices.ContainsFunc(between(peers, candidate-reach, candidate+reach), blocks)
}

// nearest returns the first sighting, and any that tie with it.
func nearest(seen []sighting) []int {
	const slack = 1 // boxes are rounded to whole pixels
	var tied []int
	for _, s := range seen {
		if s.distance <= seen[0].distance+slack {
			tied = append(tied, s.candidate)
		}
	}
	return tied
}

func sighted(seen []sighting) []int {
	list := make([]int, len(seen))
	for i, s := range seen {
		list[i] = s.candidate
	}
	return list
}
