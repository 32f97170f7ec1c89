package clue

import (
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// near returns the candidates that belong with some instance of the anchor.
// Each instance takes those in the smallest container that it shares with any.
// With anyDistance it goes on outwards, and so takes every candidate that it
// could come to take once closer ones have gone.
func (s *search) near(candidates, instances []int, anyDistance bool) []int {
	type claim struct{ container, candidate int }
	var claims []claim
	var containers []int
	for _, anchor := range instances {
		s.outwards(anchor, candidates, func(container int, reached []int) bool {
			for _, candidate := range reached {
				if s.belongs(candidate, anchor, container) {
					claims, containers = append(claims, claim{container, candidate}), append(containers, container)
				}
			}
			return anyDistance
		})
	}
	containers = asSet(containers)
	var taken []int
	for _, c := range claims {
		// The anchor's text may recur far off, as in the page's title; the closer instance is meant.
		if anyDistance || len(s.within(containers, c.container)) == 1 {
			taken = append(taken, c.candidate)
		}
	}
	return asSet(taken)
}

// outwards visits each container around the anchor that brings more candidates
// within reach, until visit returns false or the anchor's own row or card ends.
func (s *search) outwards(anchor int, candidates []int, visit func(container int, reached []int) bool) {
	inCard := false
	for inner, container := none, anchor; container != none; inner, container = container, s.nodes[container].parent {
		reached := between(candidates, container+1, s.nodes[container].end)
		if inner != none {
			reached = slices.Concat(between(candidates, container, inner), between(reached, s.nodes[inner].end, len(s.nodes)))
			// What seems a card may be one half of the real one.
			if inCard = inCard || s.isCard(inner); inCard && len(reached) > 0 && !s.isUnit(container, anchor) {
				return
			}
		}
		if len(reached) > 0 && !visit(container, reached) || s.confines(container) {
			return
		}
	}
}

// confines reports whether the labels in a container say nothing of what is outside it.
func (s *search) confines(container int) bool {
	role := s.nodes[container].Role
	return role == gui.Dialog || role == gui.Navigation || role == gui.Menu || s.isRow(container)
}

// isUnit reports whether the container is plainly the row or card that is meant,
// so that other texts in it do not compete with the anchor: it is a row, or it
// and its like each hold one match.
func (s *search) isUnit(container, anchor int) bool {
	if s.look(anchor).role == gui.Heading {
		return false
	}
	holdsOne := func(i int) bool { return len(s.within(s.matches, i)) == 1 }
	return s.isRow(container) || holdsOne(container) && s.hasLikeSibling(container, holdsOne)
}

// belongs reports whether the candidate goes with the anchor, rather than with
// another text that plays the same part. Both are in the container.
func (s *search) belongs(candidate, anchor, container int) bool {
	if container == anchor || container == candidate {
		return true
	}
	ours, theirs := s.branch(container, anchor), s.branch(container, candidate)
	if s.alike(ours, theirs) && s.nodes[ours].shape == s.nodes[theirs].shape {
		return false
	}
	if s.isUnit(container, anchor) {
		return true
	}
	peers := s.texts()[s.look(anchor)]
	isRival := func(peer int) bool { return s.competes(peer, anchor, candidate) }
	if slices.ContainsFunc(s.within(peers, theirs), isRival) {
		return false
	}
	if s.look(anchor).role == gui.Heading {
		return s.underHeading(candidate, anchor, s.within(peers, container))
	}
	// Lines of "label, widget" need no container each.
	if before := s.nodes[theirs].previous; before != none && has(peers, before) && isRival(before) {
		box := s.nodes[candidate].Box
		return sameLine(s.nodes[anchor].Box, box) || !sameLine(s.nodes[before].Box, box)
	}
	return true
}

// underHeading gives a heading what follows it, up to the next of its rank.
func (s *search) underHeading(candidate, heading int, peers []int) bool {
	earlier := between(peers, 0, candidate)
	if len(earlier) == 0 {
		return len(between(peers, candidate, heading)) == 0
	}
	latest := earlier[len(earlier)-1]
	return s.nodes[s.commonAncestor(latest, heading)].Text != "" || s.contains(heading, latest)
}

// competes reports whether a text that looks like the anchor is a real
// alternative to it, and not part of the candidate or of the clue.
func (s *search) competes(peer, anchor, candidate int) bool {
	return !s.contains(candidate, peer) && !s.contains(anchor, peer) && !slices.Contains(s.keys, s.nodes[peer].key)
}

// containing returns the innermost candidate around each instance.
func (s *search) containing(candidates, instances []int) []int {
	isCandidate := func(i int) bool { return has(candidates, i) }
	var around []int
	for _, i := range instances {
		if !isCandidate(i) {
			i = s.enclosing(i, isCandidate)
		}
		if i != none {
			around = append(around, i)
		}
	}
	return asSet(around)
}
