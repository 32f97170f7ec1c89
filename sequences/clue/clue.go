package clue

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Clue describes a widget. It has a label, a noun or both.
type Clue struct {
	// Ordinal picks one of several matches, counting from 1, or is Last.
	Ordinal int
	// Of is how many matches the ordinal expects, or 0 for any number.
	Of      int
	Label   string
	Noun    Noun
	Anchors []Anchor
}

// Last is the ordinal of the last match.
const Last = -1

// An Anchor is something else on the screen, and how the widget stands to it.
type Anchor struct {
	Relation Relation
	// Text is a label, or for In and NotIn a Noun.
	Text string
	// Ordinal and Of pick one of several texts with that label, as in a Clue.
	Ordinal, Of int
}

// A Relation is spelled as in a script.
type Relation string

// The relations.
const (
	Near       Relation = "near"
	NotNear    Relation = "not near"
	Containing Relation = "containing"
	In         Relation = "in the"
	NotIn      Relation = "not in the"
	Above      Relation = "above"
	Below      Relation = "below"
	LeftOf     Relation = "to the left of"
	RightOf    Relation = "to the right of"
)

// TakesNoun reports whether the relation's anchor is a Noun rather than a label.
func (r Relation) TakesNoun() bool { return r == In || r == NotIn }

func (r Relation) isDirection() bool { return r == Above || r == Below || r == LeftOf || r == RightOf }

// Positional reports whether the clue counts widgets, so that it leads to
// another one when they change places.
func (c *Clue) Positional() bool {
	return c.Ordinal != 0 || slices.ContainsFunc(c.Anchors, func(a Anchor) bool { return a.Ordinal != 0 })
}

// Map returns a copy of the clue in which change has rewritten every label.
func (c *Clue) Map(change func(label string) string) *Clue {
	mapped := c.with()
	if c.Label != "" {
		mapped.Label = change(c.Label)
	}
	for i, anchor := range c.Anchors {
		if !anchor.Relation.TakesNoun() {
			mapped.Anchors[i].Text = change(anchor.Text)
		}
	}
	return mapped
}

func (c *Clue) uses(relation Relation) bool {
	return slices.ContainsFunc(c.Anchors, func(a Anchor) bool { return a.Relation == relation })
}

func (c *Clue) with(anchors ...Anchor) *Clue {
	longer := *c
	longer.Anchors = slices.Concat(c.Anchors, anchors)
	return &longer
}

func (c *Clue) String() string {
	var parts []string
	if c.Noun != "" || c.Ordinal != 0 {
		parts = append(parts, "the")
	}
	if c.Ordinal != 0 {
		parts = append(parts, ordinalWord(c.Ordinal))
	}
	if c.Of != 0 {
		parts = append(parts, "of", strconv.Itoa(c.Of))
	}
	if c.Label != "" || c.Noun == "" {
		parts = append(parts, strconv.Quote(c.Label))
	}
	if c.Noun != "" && c.Of > 1 {
		parts = append(parts, plural(string(c.Noun)))
	} else if c.Noun != "" {
		parts = append(parts, string(c.Noun))
	}
	for _, anchor := range c.Anchors {
		parts = append(parts, anchor.String())
	}
	return strings.Join(parts, " ")
}

func (a Anchor) String() string {
	if a.Relation.TakesNoun() {
		return string(a.Relation) + " " + a.Text
	}
	return string(a.Relation) + " " + (&Clue{Ordinal: a.Ordinal, Of: a.Of, Label: a.Text}).String()
}

func ordinalWords() []string {
	return []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}
}

func ordinalWord(n int) string {
	switch words := ordinalWords(); {
	case n == Last:
		return "last"
	case n <= len(words):
		return words[n-1]
	case n%100/10 != 1 && n%10 >= 1 && n%10 <= 3:
		return fmt.Sprint(n, []string{"st", "nd", "rd"}[n%10-1])
	default:
		return fmt.Sprint(n, "th")
	}
}
