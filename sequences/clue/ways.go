package clue

import (
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// maxAnchors keeps a clue readable.
const maxAnchors = 3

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
	relations := []Relation{n.directionTo(n.target, caption)}
	if len(n.within(subject.matches, n.commonAncestor(caption, n.target))) == 1 {
		relations = slices.Insert(relations, 0, Near)
	}
	for _, relation := range relations {
		if d, ok := n.extend(subject, relation, l.text); ok && len(d.rivals) == 0 {
			return d.clue
		}
	}
	return nil
}

// byContext adds lasting anchors from the tree until no rival is left.
func (n *namer) byContext(subject draft) *Clue { return n.excluding(n.anchored(subject, lasting)) }

// byNumbers is byContext for a widget that only numbers and prose tell apart.
func (n *namer) byNumbers(subject draft) *Clue { return n.excluding(n.anchored(subject, doubtful)) }

// excluding leaves the last rivals out by where they stand. That is for telling
// a menu from a title, not for a list of exceptions.
func (n *namer) excluding(d draft) *Clue {
	if len(d.rivals) == 0 {
		return d.clue
	}
	rival := d.rivals[0]
	outermost := n.branch(n.commonAncestor(rival, n.target), rival)
	anchors := anchorsTo(NotNear, n.landmarksAround(rival, outermost), lasting)
	// One row's text would not keep out the next row that is added.
	if n.enclosing(rival, n.isRow) > n.commonAncestor(rival, n.target) {
		anchors = slices.Concat(n.containers(rival, NotIn), anchors)
	} else {
		anchors = append(anchors, n.containers(rival, NotIn)...)
	}
	if d = n.choose(d, anchors); len(d.rivals) > 0 {
		return nil
	}
	return n.pruned(d).clue
}

// anchored adds the anchors that say where the target is, as far as they help.
func (n *namer) anchored(d draft, worst durability) draft {
	if d.clue.Label == "" {
		if inside := n.choose(d, anchorsTo(Containing, n.landmarksInside(), worst)); len(inside.rivals) == 0 && inside.search != d.search {
			return inside
		}
	}
	d = n.inEntry(d, worst)
	if len(d.rivals) == 0 && (d.clue.Label != "" || len(d.clue.Anchors) > 0 || d.clue.Noun != Icon) {
		return d
	}
	anchors := append(anchorsTo(Near, n.landmarksAround(n.target, 0), worst), n.containers(n.target, In)...)
	if len(d.rivals) == 0 {
		return n.choose(d, anchors) // the only icon on this screen is not the only one in the app
	}
	for len(d.rivals) > 0 && len(d.clue.Anchors) < maxAnchors {
		better := n.choose(d, anchors)
		if len(better.rivals) >= len(d.rivals) {
			break
		}
		d = better
	}
	return n.pruned(d)
}

// inEntry adds the anchor that says which row or card the target is in. A
// number will do for that, if it is all that the row has.
func (n *namer) inEntry(d draft, worst durability) draft {
	landmarks := n.entryLandmarks()
	anchored := n.choose(d, anchorsTo(Near, landmarks, worst))
	if len(anchored.rivals) > 0 && len(anchored.rivals) >= len(d.rivals) && len(d.rivals) > 0 || anchored.search == d.search {
		if numbered := n.choose(d, anchorsTo(Near, landmarks, doubtful)); len(numbered.rivals) < len(d.rivals) || anchored.search == d.search {
			anchored = numbered
		}
	}
	anchored.kept = len(anchored.clue.Anchors)
	return anchored
}

func anchorsTo(relation Relation, landmarks []landmark, worst durability) []Anchor {
	var anchors []Anchor
	for _, l := range landmarks {
		if l.durability <= worst {
			anchors = append(anchors, Anchor{relation, l.text})
		}
	}
	return anchors
}

// containers lists the parts of the screen around a widget that a person can tell apart.
func (n *namer) containers(widget int, relation Relation) []Anchor {
	roles := []gui.Role{gui.Dialog, gui.Navigation, gui.Menu, gui.Form, gui.Table, gui.List, gui.Heading}
	var anchors []Anchor
	for i := n.nodes[widget].parent; i != none; i = n.nodes[i].parent {
		if role := n.nodes[i].Role; slices.Contains(roles, role) {
			anchors = append(anchors, Anchor{relation, string(nounOf(role))})
		}
	}
	return anchors
}

// choose adds the first anchor that leaves no rival, or else the one that
// leaves the fewest. It returns d if the target fits none.
func (n *namer) choose(d draft, anchors []Anchor) draft {
	best := d
	for _, anchor := range anchors {
		next, ok := n.extend(d, anchor.Relation, anchor.Text)
		if ok && (best.search == d.search || len(next.rivals) < len(best.rivals)) {
			if best = next; len(best.rivals) == 0 {
				break
			}
		}
	}
	return best
}

// pruned drops the anchors that later ones made needless.
func (n *namer) pruned(d draft) draft {
	for i := len(d.clue.Anchors) - 2; i >= d.kept; i-- {
		shorter := d.clue.with()
		shorter.Anchors = slices.Delete(shorter.Anchors, i, i+1)
		if next, ok := n.try(d.refined(shorter)); ok && len(next.rivals) <= len(d.rivals) {
			d.search, d.rivals = next.search, next.rivals
		}
	}
	return d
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
			if d, ok := n.extend(base, anchor.Relation, anchor.Text); ok && len(d.rivals) == 0 {
				return n.pruned(d).clue
			}
		}
	}
	return nil
}

// directions lists the ways from texts close by to the target.
func (n *namer) directions() []Anchor {
	const commonText = 8 // each instance of a text is a search of its own
	var anchors []Anchor
	for _, text := range []int{n.captionOf(n.target), n.columnHeader(), n.neighbour(n.target, -1), n.neighbour(n.target, +1)} {
		if text == none || len(n.labelled[n.nodes[text].key]) > commonText || n.inOtherEntry(text) {
			continue
		}
		if l, ok := n.landmarkAt(text); ok && l.durability == lasting {
			if anchor := (Anchor{n.directionTo(n.target, text), l.text}); anchor.Relation != "" && !slices.Contains(anchors, anchor) {
				anchors = append(anchors, anchor)
			}
		}
	}
	return anchors
}

// inOtherEntry reports whether a text is in a list item that may move without the target.
func (n *namer) inOtherEntry(text int) bool {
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
	if c := n.countedFromCaption(subject); c != nil {
		return c
	}
	drafts := []draft{n.anchored(subject, lasting)}
	for _, anchor := range append(anchorsTo(Near, n.landmarksAround(n.target, 0), lasting), n.containers(n.target, In)...) {
		if d, ok := n.extend(subject, anchor.Relation, anchor.Text); ok {
			drafts = append(drafts, d)
		}
	}
	c, group := subject.clue.with(), subject.matches
	for _, d := range drafts {
		// A group of one would pass to the next nearest widget with its count intact.
		if found := d.narrow(d.matches, false); len(found) > 1 && len(found) < len(group) {
			c, group = d.clue.with(), found
		}
	}
	c.Ordinal, c.Of = slices.Index(group, n.target)+1, len(group)
	return n.verified(subject, c)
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
	c := subject.clue.with(Anchor{direction, l.text})
	c.Ordinal = slices.Index(sighted(subject.refined(c).toward(direction, caption, subject.matches)), n.target) + 1
	return n.verified(subject, c)
}

func (n *namer) verified(d draft, c *Clue) *Clue {
	if c.Ordinal == 0 || !slices.Equal(d.refined(c).locate(), []int{n.target}) {
		return nil
	}
	return c
}
