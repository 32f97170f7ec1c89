package clue

import (
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// A search applies one clue to one screen.
type search struct {
	*index
	clue  *Clue
	needs gui.Gestures
	// keys are those of the label and of every anchor.
	keys []string
	// matches fit the label and the noun, whatever the anchors say.
	matches []int
	// gone is a widget to be thought away, or none.
	gone int
}

// A subject is what a clue asks of a widget, whatever its anchors say.
type subject struct {
	label    string
	noun     Noun
	labelled bool
	needs    gui.Gestures
}

func (x *index) search(c *Clue, needs gui.Gestures) *search {
	wanted := subject{c.Label, c.Noun, Key(c.Label) != "" || c.uses(Containing) && c.Noun != Icon, needs}
	known, _ := x.matched.Load(wanted)
	matches, ok := known.([]int)
	if !ok {
		matches = x.match(wanted)
		x.matched.Store(wanted, matches)
	}
	return (&search{index: x, needs: needs, matches: matches}).refined(c)
}

func (x *index) match(s subject) (matches []int) {
	fits := func(i int) bool {
		w := x.nodes[i].Widget
		return s.noun.covers(w, s.labelled) && serves(w, s.needs) && (w.Role != gui.Window || s.noun != "")
	}
	if s.label != "" || s.noun == "" {
		return x.distinct(filter(x.labelled[Key(s.label)], fits), s.noun)
	}
	for i := range x.nodes {
		if fits(i) {
			matches = append(matches, i)
		}
	}
	return matches
}

// refined returns the search for a clue that has the same label and noun.
func (s *search) refined(c *Clue) *search {
	keys := []string{Key(c.Label)}
	for _, anchor := range c.Anchors {
		keys = append(keys, Key(anchor.Text))
	}
	return &search{index: s.index, clue: c, needs: s.needs, keys: keys, matches: s.matches, gone: none}
}

// without returns the search as it would go if a widget were removed.
func (s *search) without(gone int) *search {
	rest := *s
	rest.gone, rest.matches = gone, except(s.matches, gone)
	return &rest
}

// distinct keeps one of each nest of widgets that have their label from the same
// text, such as a cell and the link in it: the innermost that does something.
func (x *index) distinct(matches []int, noun Noun) []int {
	merit := func(i int) (m int) {
		if isOperable(x.nodes[i].Widget) {
			m++
		}
		if x.nodes[i].Role.IsControl() {
			m++
		}
		if nounOf(x.nodes[i].Role) == noun {
			m += 3
		}
		return m
	}
	kept := matches[:0]
	for _, i := range matches {
		last := len(kept) - 1
		if last < 0 || !x.contains(kept[last], i) || !x.nodes[kept[last]].namedByContent() {
			kept = append(kept, i)
		} else if merit(i) >= merit(kept[last]) {
			kept[last] = i
		}
	}
	return kept
}

func (n *node) namedByContent() bool {
	return n.Label == "" || n.LabelFrom == gui.FromContent || n.Role.IsControl()
}

// instances returns each place where a text stands.
func (x *index) instances(text string) []int {
	all := x.labelled[Key(text)]
	hasCaption := slices.ContainsFunc(all, func(i int) bool { return x.nodes[i].Is(gui.Caption) })
	var kept []int
	for at, i := range all {
		n := &x.nodes[i]
		repeated := at+1 < len(all) && x.contains(i, all[at+1]) && n.namedByContent()
		if !repeated && n.Role != gui.Window && (!hasCaption || !isField(n.Widget) || n.LabelFrom != gui.FromCaption) {
			kept = append(kept, i)
		}
	}
	return kept
}

// standing returns the widgets that an anchor stands for.
func (x *index) standing(anchor Anchor) []int {
	if anchor.Ordinal != 0 {
		return count(x.instances(anchor.Text), anchor.Ordinal, anchor.Of)
	}
	return x.instances(anchor.Text)
}

// narrow applies every anchor to the candidates. With anyDistance it keeps not
// only the nearest but all that could become so, and ignores the ordinal.
func (s *search) narrow(candidates []int, anyDistance bool) []int {
	all := candidates
	var directions []Anchor
	for _, anchor := range s.clue.Anchors {
		switch anchor.Relation {
		case Near:
			candidates = s.near(candidates, s.standing(anchor), anyDistance)
		case NotNear:
			excluded := s.near(all, s.standing(anchor), false)
			candidates = filter(candidates, func(i int) bool { return !has(excluded, i) })
		case Containing:
			candidates = s.containing(candidates, s.standing(anchor), anyDistance)
		case In, NotIn:
			fits := func(i int) bool { return Noun(anchor.Text).covers(s.nodes[i].Widget, false) }
			candidates = filter(candidates, func(i int) bool { return (s.enclosing(i, fits) != none) == (anchor.Relation == In) })
		default:
			directions = append(directions, anchor)
		}
	}
	for i, anchor := range directions {
		candidates = s.follow(anchor, candidates, !anyDistance && i == len(directions)-1)
	}
	if directions == nil && !anyDistance && s.clue.Ordinal != 0 {
		return count(candidates, s.clue.Ordinal, s.clue.Of)
	}
	return candidates
}

// follow applies a direction. The last one of a clue chooses; others only filter.
func (s *search) follow(direction Anchor, candidates []int, choose bool) []int {
	var found []int
	for _, anchor := range s.standing(direction) {
		switch seen := s.toward(direction.Relation, anchor, candidates); {
		case !choose:
			found = append(found, sighted(seen)...)
		case s.clue.Ordinal != 0:
			found = append(found, count(sighted(seen), s.clue.Ordinal, s.clue.Of)...)
		default:
			found = append(found, nearest(seen)...)
		}
	}
	return asSet(found)
}

// count applies an ordinal.
func count(ordered []int, place, of int) []int {
	if place == Last {
		place = len(ordered)
	}
	if place < 1 || place > len(ordered) || of != 0 && of != len(ordered) {
		return nil
	}
	return ordered[place-1 : place]
}

// breakTies chooses among whole matches as a person would: what can be
// operated, what is in front, what is plainly of the sort named, and what shows the label.
func (s *search) breakTies(found []int) []int {
	for _, preferred := range []func(i int) bool{
		func(i int) bool { return isOperable(s.nodes[i].Widget) },
		s.inFront,
		func(i int) bool { return nounOf(s.nodes[i].Role) == s.clue.Noun },
		func(i int) bool { return s.nodes[i].key == s.keys[0] },
	} {
		if len(found) < 2 {
			break
		}
		if better := filter(found, preferred); better != nil {
			found = better
		}
	}
	return found
}

// inFront reports whether a widget is in a dialog, or in whatever else covers
// most of the screen. A spinner over one card does not put the next card in front.
func (x *index) inFront(i int) bool {
	isDialog := func(i int) bool { return x.nodes[i].Role == gui.Dialog }
	return !x.nodes[i].Is(gui.Covered) && (x.enclosing(i, isDialog) != none || x.mostlyCovered())
}
