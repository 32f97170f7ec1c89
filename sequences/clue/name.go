package clue

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/rummage-gui/rummage/gui"
)

// Options say what a clue is for.
type Options struct {
	// Needs is what Locate will be given.
	Needs gui.Gestures
	// Unstable reports whether a text was seen to change between visits. It may be nil.
	Unstable func(text string) bool
}

// Name returns a clue that Locate leads back to w. Unless it is Positional, no
// other widget on the screen fits it, even with w gone.
func Name(state *gui.State, w *gui.Widget, opts Options) (*Clue, error) {
	x := indexOf(state)
	for i := range x.nodes {
		if x.nodes[i].ID != w.ID {
			continue
		}
		if c := x.name(i, opts); c != nil {
			return c, nil
		}
		return nil, fmt.Errorf("no clue leads back to the %s %q", nounOf(w.Role), w.Name())
	}
	return nil, errors.New("the widget is not on the screen")
}

// A namer looks for a clue to one widget.
type namer struct {
	*index
	Options
	target int
}

// A draft is a clue that the target fits, with the other widgets that do.
type draft struct {
	*search
	rivals []int
	// kept is how many of its first anchors stay even if no rival calls for them.
	kept int
}

func (x *index) name(target int, opts Options) *Clue {
	n := &namer{x, opts, target}
	subjects := n.subjects()
	if len(subjects) == 0 {
		return nil
	}
	for _, way := range []func(draft) *Clue{n.byCaption, n.byContext, n.byDirection, n.byNumbers} {
		for _, subject := range subjects {
			// What a labelled widget is not called by its label, a count names better.
			if subject.clue.Label == "" && subjects[0].clue.Label != "" {
				break
			}
			if c := way(subject); n.leadsBack(c) {
				return c
			}
		}
	}
	if c := n.byCounting(subjects[0]); n.leadsBack(c) {
		return c
	}
	return nil
}

// leadsBack locates a finished clue from scratch, as a replay will.
func (n *namer) leadsBack(c *Clue) bool {
	return c != nil && slices.Equal(n.search(c, n.Needs).locate(), []int{n.target})
}

// subjects lists the labels and nouns that the target answers to, best first.
func (n *namer) subjects() []draft {
	w := n.nodes[n.target].Widget
	var good, poor []draft
	var keys []string
	labels := []string{w.Label, w.Text, w.Placeholder, w.Tooltip}
	if n.hasBadge(n.target) {
		labels = []string{w.Tooltip} // tomorrow, its neighbour may show this count
	}
	for _, label := range labels {
		if key := Key(label); key != "" && !slices.Contains(keys, key) {
			keys = append(keys, key)
			if utf8.RuneCountInString(label) > longLabel && len(w.Children) > 0 || n.Unstable != nil && n.Unstable(label) {
				poor = append(poor, n.labelledSubjects(tidy(label))...)
			} else {
				good = append(good, n.labelledSubjects(tidy(label))...)
			}
		}
	}
	for _, noun := range n.nouns() {
		if d, ok := n.try(n.search(&Clue{Noun: noun}, n.Needs)); ok {
			return slices.Concat(good, []draft{d}, poor)
		}
	}
	return append(good, poor...)
}

// labelledSubjects adds a noun to the label where that rules something out.
func (n *namer) labelledSubjects(label string) []draft {
	w := n.nodes[n.target].Widget
	noun := nounOf(w.Role)
	bare, bareFits := n.try(n.search(&Clue{Label: label}, n.Needs))
	// Were the target gone, a text with its label could seem to name a field beside it.
	standsIn := func(i int) bool { return n.isBareField(i) && serves(n.nodes[i].Widget, n.Needs) }
	exposed := bareFits && isField(w) &&
		(standsIn(n.neighbour(n.target, +1)) || standsIn(n.neighbour(n.target, -1)) || len(bare.looselyLabelled()) > 0)
	if bareFits && len(bare.rivals) == 0 && !exposed {
		return []draft{bare}
	}
	if bareFits && isPressed(w) && !w.Role.IsControl() {
		noun = "button"
	}
	switch typed, typedFits := n.try(n.search(&Clue{Label: label, Noun: noun}, n.Needs)); {
	case !typedFits && !bareFits:
		return nil
	case !typedFits, bareFits && !exposed && len(typed.rivals) == len(bare.rivals):
		return []draft{bare}
	case !bareFits || isOperable(w):
		return []draft{typed}
	default:
		return []draft{bare, typed}
	}
}

// nouns lists what to call the target without its label, best first.
func (n *namer) nouns() []Noun {
	w := n.nodes[n.target].Widget
	if isField(w) {
		return []Noun{nounOf(w.Role)}
	}
	all := []Noun{ScrollingArea, Icon, Area, nounOf(w.Role)}
	isPlain := w.Role == gui.Group || w.Role == gui.Text
	hasTellingRole := w.Role == gui.Canvas || !isPlain && !isPressed(w) || w.Role.IsControl() && n.nodes[n.target].key != ""
	if hasTellingRole {
		all = []Noun{nounOf(w.Role)}
	}
	return slices.DeleteFunc(all, func(noun Noun) bool {
		return !noun.covers(w, false) || noun == Icon && (n.nodes[n.target].title != none || n.fillsAnArea())
	})
}

// fillsAnArea reports whether the target is all there is in something that also
// responds to input, like a handle in its track. Emptied, that would be an icon too.
func (n *namer) fillsAnArea() bool {
	for i := n.nodes[n.target].parent; i != none && len(n.nodes[i].Children) == 1; i = n.nodes[i].parent {
		if Area.covers(n.nodes[i].Widget, false) {
			return true
		}
	}
	return false
}

// try reports whether the target fits the clue, and finds what else would.
func (n *namer) try(s *search) (draft, bool) {
	if !has(s.matches, n.target) {
		return draft{}, false
	}
	found := s.narrow(s.matches, false)
	if !has(found, n.target) {
		return draft{}, false
	}
	isOther := func(i int) bool { return i != n.target }
	if len(s.clue.Anchors) == 0 && s.clue.Ordinal == 0 {
		return draft{search: s, rivals: except(found, n.target)}, true
	}
	// A text inside the target goes when the target does.
	// But an area can cease to be one, and leave the text to the area around it.
	if len(s.clue.Anchors) == 1 && s.clue.uses(Containing) && s.clue.Noun != ScrollingArea && s.clue.Noun != Area {
		return draft{search: s, rivals: filter(found, isOther)}, true
	}
	without := s.without(n.target)
	rivals := slices.Concat(found, s.narrow(s.matches, true), without.narrow(without.matches, true))
	if s.clue.hasDirection() {
		rivals = append(rivals, without.narrow(without.matches, false)...) // with fewer candidates, it looks further aside
	}
	return draft{search: s, rivals: filter(asSet(rivals), isOther)}, true
}

// extend tries the draft with one more anchor.
func (n *namer) extend(d draft, anchor Anchor) (draft, bool) {
	if slices.Contains(d.clue.Anchors, anchor) {
		return draft{}, false
	}
	s := d.refined(d.clue.with(anchor))
	if anchor.Relation == Containing {
		s = n.search(s.clue, n.Needs) // the noun is read more widely beside it
	}
	longer, ok := n.try(s)
	longer.kept = d.kept
	return longer, ok
}
