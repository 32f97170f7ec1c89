package clue

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// NotFound says why a clue led to no widget, or to several. Its explanations
// are worked out only when asked for.
type NotFound struct { //nolint:errname // reads as clue.NotFound
	Clue   *Clue
	search *search
	tied   []int
}

// shown is how many candidates an error lists.
const shown = 4

func (e *NotFound) Error() string {
	message := e.Clue.String() + " " + e.Reason()
	var closest []string
	for _, c := range e.Candidates() {
		closest = append(closest, c.String())
	}
	if closest != nil {
		message += "\n  on the screen: " + strings.Join(closest, ", ")
	}
	return message
}

// Tied reports whether the clue fits several widgets, rather than none.
func (e *NotFound) Tied() bool { return len(e.tied) > 1 }

// Reason completes a sentence that starts with the clue.
func (e *NotFound) Reason() string {
	if e.Tied() {
		return fmt.Sprintf("matches %d widgets equally well", len(e.tied))
	}
	return "matches nothing: " + e.obstacle()
}

func (e *NotFound) obstacle() string {
	s, c := e.search, e.Clue
	subject := &Clue{Label: c.Label, Noun: c.Noun}
	switch missing := s.missingAnchor(); {
	case c.Label != "" && s.labelled[s.keys[0]] == nil:
		return fmt.Sprintf("%q is not on the screen", c.Label)
	case missing != none:
		return fmt.Sprintf("%q is not on the screen", c.Anchors[missing].Text)
	case len(s.matches) == 0 && c.Label == "":
		return fmt.Sprintf("there is no %s for this step", c.Noun)
	case len(s.matches) == 0:
		return fmt.Sprintf("%q is on the screen, but is not the sort of widget that this step needs", c.Label)
	}
	for _, anchor := range c.Anchors {
		subject = subject.with(anchor)
		if len(s.refined(subject).narrow(s.matches, false)) == 0 {
			return fmt.Sprintf("none is %s; those on the screen belong with something else", anchor)
		}
	}
	return fmt.Sprintf("the count has changed; it finds %d", len(s.refined(subject).narrow(s.matches, subject.hasDirection())))
}

func (c *Clue) hasDirection() bool {
	return slices.ContainsFunc(c.Anchors, func(a Anchor) bool { return a.Relation.isDirection() })
}

// Candidates names the few widgets that come closest to the clue.
func (e *NotFound) Candidates() []*Clue {
	s := e.search
	closest := e.tied
	if closest == nil {
		closest = e.byCloseness(s.matches)
	}
	if len(closest) == 0 {
		for _, label := range s.similar(e.Clue.Label) {
			closest = append(closest, s.index.search(&Clue{Label: label}, s.needs).matches...)
		}
	}
	if len(closest) == 0 && s.needs != 0 {
		closest = e.byCloseness(s.index.search(&Clue{Noun: Field}, s.needs).matches)
	}
	var clues []*Clue
	for _, i := range closest[:min(shown, len(closest))] {
		if c := s.name(i, Options{Needs: s.needs}); c != nil {
			clues = append(clues, c)
		}
	}
	return clues
}

// byCloseness sorts widgets by how far they are from the clue's first text that is on the screen.
func (e *NotFound) byCloseness(widgets []int) []int {
	sorted := slices.Clone(widgets)
	for _, key := range slices.Concat(e.search.keys[1:], e.search.keys[:1]) {
		if at := e.search.labelled[key]; at != nil {
			slices.SortStableFunc(sorted, func(a, b int) int { return cmp.Compare(abs(a-at[0]), abs(b-at[0])) })
			break
		}
	}
	return sorted
}

// Repair returns the clue with a missing label replaced by a similar one that
// leads to a widget, or nil. It is for a person to accept, never to act on.
func (e *NotFound) Repair() *Clue {
	s := e.search
	missing := e.Clue.Label
	if i := s.missingAnchor(); i != none {
		missing = e.Clue.Anchors[i].Text
	} else if s.labelled[s.keys[0]] != nil {
		return nil
	}
	for _, label := range s.similar(missing) {
		// "Invoice 8" is another invoice, not a new name for "Invoice 7".
		if digits(label) != digits(missing) {
			continue
		}
		repaired := e.Clue.Map(func(old string) string {
			if old == missing {
				return label
			}
			return old
		})
		if len(s.index.search(repaired, s.needs).locate()) == 1 {
			return repaired
		}
	}
	return nil
}

func digits(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), " ")
}

// similar returns the few labels on the screen that are most like the given one.
func (x *index) similar(label string) []string {
	type rated struct {
		label    string
		distance float64
	}
	const unlike, shortest = 0.5, 3
	key := Key(label)
	var ratings []rated
	for i, n := range x.nodes {
		if key == "" || n.key == "" || len(n.key) > 4*longLabel || len(key) > 4*longLabel || x.labelled[n.key][0] != i {
			continue
		}
		distance := float64(levenshtein.ComputeDistance(key, n.key)) / float64(max(len([]rune(key)), len([]rune(n.key))))
		if min(len(key), len(n.key)) >= shortest && len(n.key) <= longLabel && (strings.Contains(n.key, key) || strings.Contains(key, n.key)) {
			distance /= 2
		}
		if distance < unlike {
			ratings = append(ratings, rated{tidy(n.Name()), distance})
		}
	}
	slices.SortStableFunc(ratings, func(a, b rated) int { return cmp.Compare(a.distance, b.distance) })
	var labels []string
	for _, r := range ratings[:min(shown, len(ratings))] {
		labels = append(labels, r.label)
	}
	return labels
}

func abs(n int) int { return max(n, -n) }
