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

// byContext adds anchors from the tree until no rival is left.
func (n *namer) byContext(subject draft) *Clue {
	d := n.anchored(subject)
	if len(d.rivals) == 0 {
		return d.clue
	}
	// Leaving a rival out by what it stands near is for telling a menu from a
	// title; among many it would be a list of exceptions.
	for len(d.rivals) > 0 && len(d.clue.Anchors)+len(d.rivals) <= maxAnchors+1 {
		better := n.improve(d, anchorsTo(NotNear, n.landmarksAround(d.rivals[0], n.branch(n.commonAncestor(d.rivals[0], n.target), d.rivals[0])), lasting))
		if len(better.rivals) == len(d.rivals) {
			return nil
		}
		d = better
	}
	if len(d.rivals) > 0 {
		return nil
	}
	return d.clue
}

// anchored adds the anchors that say where the target is, as far as they help.
func (n *namer) anchored(d draft) draft {
	if d.clue.Label == "" {
		if inside := n.choose(d, anchorsTo(Containing, n.landmarksInside(), doubtful)); len(inside.rivals) == 0 && inside.search != d.search {
			return inside
		}
	}
	d = n.choose(d, anchorsTo(Near, n.entryLandmarks(), doubtful))
	if len(d.rivals) == 0 && (d.clue.Label != "" || len(d.clue.Anchors) > 0 || d.clue.Noun != Icon) {
		return d
	}
	around := n.landmarksAround(n.target, 0)
	if len(d.rivals) == 0 {
		// The only icon on this screen is not the only one in the app.
		return n.choose(d, anchorsTo(Near, around, lasting))
	}
	needed := len(d.clue.Anchors)
	for _, anchors := range [][]Anchor{append(anchorsTo(Near, around, lasting), n.containers()...), anchorsTo(Near, around, doubtful)} {
		for len(d.rivals) > 0 && len(d.clue.Anchors) < maxAnchors {
			better := n.improve(d, anchors)
			if better.search == d.search {
				break
			}
			d = better
		}
	}
	return n.pruned(d, needed)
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

// containers lists the parts of the screen around the target that a person can tell apart.
func (n *namer) containers() []Anchor {
	var anchors []Anchor
	for i := n.nodes[n.target].parent; i != none; i = n.nodes[i].parent {
		if role := n.nodes[i].Role; slices.Contains([]gui.Role{gui.Dialog, gui.Navigation, gui.Menu, gui.Form, gui.Table, gui.Heading, gui.Frame}, role) {
			anchors = append(anchors, Anchor{In, string(nounOf(role))})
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

// improve is choose, for an anchor that is only worth having if it helps.
func (n *namer) improve(d draft, anchors []Anchor) draft {
	if best := n.choose(d, anchors); len(best.rivals) < len(d.rivals) {
		return best
	}
	return d
}

// pruned drops the anchors that later ones made needless, keeping the first few.
func (n *namer) pruned(d draft, keep int) draft {
	for i := len(d.clue.Anchors) - 2; i >= keep; i-- {
		shorter := d.clue.with()
		shorter.Anchors = slices.Delete(shorter.Anchors, i, i+1)
		if next, ok := n.try(d.refined(shorter)); ok && len(next.rivals) <= len(d.rivals) {
			d = next
		}
	}
	return d
}

// byDirection names the target by a text that it alone lies beside or under.
func (n *namer) byDirection(subject draft) *Clue {
	anchors := n.directions()
	for _, from := range []draft{n.choose(subject, anchorsTo(Near, n.entryLandmarks(), doubtful)), n.anchored(subject)} {
		if d := n.choose(from, anchors); len(d.rivals) == 0 {
			return d.clue
		}
	}
	return nil
}

// directions lists the ways from texts close by to the target.
func (n *namer) directions() []Anchor {
	const commonText = 8 // each instance of a text is a search of its own
	var anchors []Anchor
	for _, text := range []int{n.captionOf(n.target), n.columnHeader(), n.neighbour(n.target, -1), n.neighbour(n.target, +1)} {
		if text == none || len(n.labelled[n.nodes[text].key]) > commonText {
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
	drafts := []draft{n.anchored(subject)}
	for _, anchor := range append(anchorsTo(Near, n.landmarksAround(n.target, 0), lasting), n.containers()...) {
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
