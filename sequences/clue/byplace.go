package clue

import (
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// byCaption names an unlabelled field by the text beside it. A heading further
// off would name whichever field came to stand there.
func (n *namer) byCaption(subject draft) *Clue {
	if subject.clue.Label != "" || !isField(n.nodes[n.target].Widget) || n.entryLandmarks() != nil {
		return nil
	}
	caption := n.captionOf(n.target)
	if caption == none {
		return nil
	}
	l, ok := n.landmarkAt(caption)
	if !ok || l.durability != lasting {
		return nil
	}
	if c := (&Clue{Label: l.text}); n.mayGoBy(l.text) && n.leadsBack(c) {
		return c
	}
	relations := []Relation{n.directionTo(n.target, caption)}
	if len(n.within(subject.matches, n.commonAncestor(caption, n.target))) == 1 {
		relations = slices.Insert(relations, 0, Near)
	}
	for _, relation := range relations {
		if d, ok := n.extend(subject, Anchor{Relation: relation, Text: l.text}); ok && len(d.rivals) == 0 {
			return d.clue
		}
	}
	return nil
}

// mayGoBy reports whether the text beside the target may stand for it.
// Were a box to tick gone, its text would seem to name the next one.
func (n *namer) mayGoBy(text string) bool {
	return n.Needs != 0 && !isTicked(n.nodes[n.target].Widget) && len(n.instances(text)) == 1
}

// byDirection names the target by a text that it alone lies beside or under.
func (n *namer) byDirection(subject draft) *Clue {
	bases := []draft{n.inEntry(subject, lasting), n.anchored(subject, lasting)}
	inRow := n.enclosing(n.target, n.isRow) != none && !isField(n.nodes[n.target].Widget)
	for _, anchor := range n.directions() {
		for _, base := range bases {
			if inRow && base.kept == 0 && (anchor.Relation == Below || anchor.Relation == Above) {
				continue // a new row could come between
			}
			if d, ok := n.extend(base, anchor); ok && len(d.rivals) == 0 {
				return n.pruned(d).clue
			}
		}
	}
	return nil
}

// directions lists the ways from texts close by to the target.
func (n *namer) directions() []Anchor {
	var anchors []Anchor
	for _, text := range []int{n.captionOf(n.target), n.columnHeader(), n.neighbour(n.target, -1), n.neighbour(n.target, +1)} {
		// The side of one icon that another is on changes when a toolbar wraps.
		if text == none || n.isUnseen(text) || n.inOtherEntry(text) {
			continue
		}
		// Something nameless may come to lie that way from the text's other instance.
		if w := &n.nodes[n.target]; w.key == "" && !isField(w.Widget) && len(n.instances(n.nodes[text].Name())) > 1 {
			continue
		}
		if l, ok := n.landmarkAt(text); ok && l.durability == lasting {
			if anchor := (Anchor{Relation: n.directionTo(n.target, text), Text: l.text}); anchor.Relation != "" && !slices.Contains(anchors, anchor) {
				anchors = append(anchors, anchor)
			}
		}
	}
	return anchors
}

// inOtherEntry reports whether a text may move without the target: it is in
// another list item, or starts the next of many entries that have no containers.
func (n *namer) inOtherEntry(text int) bool {
	follows := text > n.target && !sameLine(n.nodes[text].Box, n.nodes[n.target].Box)
	if follows && n.nodes[n.commonAncestor(text, n.target)].phrases > buriedAmong/2 {
		return true
	}
	isItem := func(i int) bool { return n.nodes[i].Role == gui.ListItem }
	return isItem(text) || n.enclosing(text, isItem) > n.commonAncestor(text, n.target)
}

// columnHeader returns the text at the top of the target's column, or none.
func (n *namer) columnHeader() int {
	table := n.enclosing(n.target, func(i int) bool { return n.nodes[i].Role == gui.Table })
	for i := table; table != none && i < min(n.target, table+scanReach); i++ {
		if header := &n.nodes[i]; header.Role == gui.Header && header.title != none {
			if _, across, ok := gaps(Below, header.Box, n.nodes[n.target].Box); ok && across == 0 {
				return header.title
			}
		}
	}
	return none
}

// byCounting is the last resort. It counts in the smallest group that anchors
// can single out, and states the group's size, so that the clue fails rather
// than slips when a widget comes or goes.
func (n *namer) byCounting(subject draft) *Clue {
	if c := n.countedFromCaption(subject); n.leadsBack(c) {
		return c
	}
	drafts := []draft{n.anchored(subject, lasting)}
	for _, anchor := range n.surroundings(lasting) {
		if d, ok := n.extend(subject, anchor); ok {
			drafts = append(drafts, d)
		}
	}
	c, group := subject.clue.with(), subject.matches
	for _, d := range drafts {
		// The count guards nothing if another widget would fill the target's place in the group.
		found, rest := d.narrow(d.matches, false), d.without(n.target)
		if len(found) > 1 && len(found) < len(group) && len(rest.narrow(rest.matches, false)) < len(found) {
			c, group = d.clue.with(), found
		}
	}
	c.Ordinal, c.Of = slices.Index(group, n.target)+1, len(group)
	return c
}

// countedFromCaption names one of several fields that share a caption.
func (n *namer) countedFromCaption(subject draft) *Clue {
	caption := n.captionOf(n.target)
	if subject.clue.Label != "" || !isField(n.nodes[n.target].Widget) || caption == none {
		return nil
	}
	l, ok := n.landmarkAt(caption)
	if !ok {
		return nil
	}
	direction := n.directionTo(n.target, caption)
	c := subject.clue.with(Anchor{Relation: direction, Text: l.text})
	fields := sighted(subject.refined(c).toward(direction, caption, subject.matches))
	if c.Ordinal, c.Of = slices.Index(fields, n.target)+1, len(fields); c.Ordinal == 0 {
		return nil
	}
	if rest := subject.refined(c).without(n.target); len(rest.narrow(rest.matches, false)) > 0 {
		return nil
	}
	return c
}
