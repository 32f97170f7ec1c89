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
			inCard = inCard || s.isCard(inner) && !s.losesItsLook(inner) || s.wrapsCard(inner) && !s.contains(inner, s.gone)
			if inCard && len(reached) > 0 && !s.isUnit(container, anchor) {
				return
			}
		}
		if len(reached) > 0 && !visit(container, reached) || s.confines(container) {
			return
		}
	}
}

// losesItsLook reports whether a card would no longer pass for one without the widget that is gone.
func (s *search) losesItsLook(card int) bool {
	if s.gone == none || !s.contains(card, s.gone) {
		return false
	}
	lastButOne := len(s.nodes[card].Children) == 2 && s.nodes[s.branch(card, s.gone)].phrases == s.nodes[s.gone].phrases
	sameClass := func(sibling int) bool { return s.nodes[sibling].Class == s.nodes[card].Class }
	return lastButOne || s.contains(s.gone, s.nodes[card].title) || !s.hasLikeSibling(card, sameClass)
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
	if s.alike(ours, theirs) && s.nodes[ours].shape == s.nodes[theirs].shape && !s.contains(ours, s.gone) {
		return false
	}
	if s.inNestedRow(candidate, anchor, container) {
		return false
	}
	if s.isUnit(container, anchor) {
		return true
	}
	if s.isBuried(anchor, container, s.many()) || s.isAside(anchor, ours, theirs) {
		return false
	}
	peers := s.texts()[s.look(anchor)]
	isRival := func(peer int) bool { return s.competes(peer, anchor, candidate) }
	introduces := ours == anchor && s.nodes[theirs].previous == anchor && !s.kindred(anchor, theirs)
	if slices.ContainsFunc(s.within(peers, theirs), func(peer int) bool {
		return isRival(peer) && (!introduces || s.kindred(anchor, peer))
	}) {
		return false
	}
	// An entry that is highlighted has a title unlike the others'.
	if title := s.nodes[theirs].title; title != none && s.titlesAnEntry(anchor, ours, theirs) &&
		isRival(title) && !s.look(title).role.IsControl() {
		return false
	}
	if s.look(anchor).role == gui.Heading {
		if candidate < anchor && s.nodes[container].phrases > s.many() && !sameLine(s.nodes[anchor].Box, s.nodes[candidate].Box) {
			return false
		}
		return s.underHeading(candidate, anchor, s.within(s.texts()[anyHeading()], container))
	}
	// Lines of "label, widget" need no container each.
	if before := s.nodes[theirs].previous; before != none && has(peers, before) && isRival(before) {
		box := s.nodes[candidate].Box
		return sameLine(s.nodes[anchor].Box, box) || !sameLine(s.nodes[before].Box, box)
	}
	return true
}

// inNestedRow reports whether the candidate is in a row of its own under the
// anchor's, as in a tree or a thread of replies, that the clue does not mention.
func (s *search) inNestedRow(candidate, anchor, container int) bool {
	row := s.enclosing(candidate, s.isRow)
	if row <= container || !s.isRow(container) {
		return false
	}
	for _, key := range s.keys[1:] {
		if len(s.within(s.labelled[key], row)) > 0 {
			return false
		}
	}
	return slices.ContainsFunc(s.within(s.texts()[s.look(anchor)], row), func(peer int) bool { return s.competes(peer, anchor, candidate) })
}

// isAside reports whether the anchor is a minor text of one panel, and the
// other is a place of its own: it is large, or each has its heading.
func (s *search) isAside(anchor, ours, theirs int) bool {
	if title := s.nodes[ours].title; title == none || s.contains(anchor, title) || s.look(anchor).role == gui.Heading {
		return false
	}
	headings := s.texts()[anyHeading()]
	return s.nodes[theirs].phrases > s.many() ||
		len(between(headings, ours, anchor)) > 0 && len(s.within(headings, theirs)) > 0
}

// titlesAnEntry reports whether the anchor heads one of two siblings of the same
// make, which are not just the two halves of a row or card.
func (x *index) titlesAnEntry(anchor, ours, theirs int) bool {
	n := &x.nodes[ours]
	return n.phrases > 1 && n.Role != gui.Cell && x.contains(anchor, n.title) && x.kindred(ours, theirs) &&
		!x.isRow(n.parent) && !x.isCard(n.parent)
}

// buriedAmong is how many texts make a part of the screen a place of its own.
const buriedAmong = 12

// many is buriedAmong, with room for the screen to shrink when a widget is thought away.
func (s *search) many() int {
	if s.gone != none {
		return 2 * buriedAmong
	}
	return buriedAmong
}

// isBuried reports whether the anchor is just one of many texts in its part of
// the container, like an entry of a sidebar, and so says nothing of the other parts.
func (x *index) isBuried(anchor, container, many int) bool {
	return x.nodes[x.branch(container, anchor)].phrases > many && !x.contains(anchor, x.nodes[container].title)
}

// underHeading gives a heading what follows it up to the next of its rank, and
// what closely precedes it if no other can claim that.
func (s *search) underHeading(candidate, heading int, headings []int) bool {
	others := between(headings, heading, candidate)
	if candidate < heading {
		others = between(headings, 0, heading)
	}
	size := s.look(heading).size
	return !slices.ContainsFunc(others, func(other int) bool {
		return s.nodes[other].Style.FontSize >= size && s.nodes[s.commonAncestor(other, heading)].Text == "" &&
			!s.contains(heading, other) && !s.contains(candidate, other)
	})
}

// competes reports whether a text that looks like the anchor is a real
// alternative to it, and not part of the candidate or of the clue.
func (s *search) competes(peer, anchor, candidate int) bool {
	return !s.contains(candidate, peer) && !s.contains(anchor, peer) && !slices.Contains(s.keys, s.nodes[peer].key)
}

// containing returns the innermost candidate around each instance, or with
// anyDistance all of them. Areas nest up to the whole window, so a large one
// goes only by its first text.
func (s *search) containing(candidates, instances []int, anyDistance bool) []int {
	var around []int
	for _, anchor := range instances {
		for i := anchor; i != none; i = s.nodes[i].parent {
			if !has(candidates, i) {
				continue
			}
			if n := &s.nodes[i]; s.clue.Noun != Area || n.phrases <= s.many() || s.contains(anchor, n.title) {
				around = append(around, i)
			}
			if !anyDistance {
				break
			}
		}
	}
	return asSet(around)
}
