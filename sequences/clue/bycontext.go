package clue

import (
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// maxAnchors keeps a clue readable.
const maxAnchors = 3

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
		inside := n.choose(d, anchorsTo(Containing, n.landmarksInside(), worst))
		if inside.search != d.search && len(inside.rivals) == 0 {
			return inside
		}
		// Its role alone would not tell a card that is a link from a button that becomes one.
		if isPressed(n.nodes[n.target].Widget) {
			d = inside
		}
	}
	d = n.inEntry(d, worst)
	if len(d.rivals) == 0 && (d.clue.Label != "" || len(d.clue.Anchors) > 0 || d.clue.Noun != Icon) {
		return d
	}
	anchors := n.surroundings(worst)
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

// surroundings lists what the target is near or in. An icon's name comes last:
// nobody sees it, so a redesign drops it unnoticed.
func (n *namer) surroundings(worst durability) []Anchor {
	var shown, unseen []landmark
	for _, l := range n.landmarksAround(n.target, 0) {
		if n.isUnseen(l.node) {
			unseen = append(unseen, l)
		} else {
			shown = append(shown, l)
		}
	}
	return slices.Concat(anchorsTo(Near, shown, worst), n.containers(n.target, In), anchorsTo(Near, unseen, worst))
}

func anchorsTo(relation Relation, landmarks []landmark, worst durability) []Anchor {
	var anchors []Anchor
	for _, l := range landmarks {
		if anchor := (Anchor{Relation: relation, Text: l.text}); l.durability <= worst && !slices.Contains(anchors, anchor) {
			anchors = append(anchors, anchor)
		}
	}
	return anchors
}

// containers lists the parts of the screen around a widget that a person can tell apart.
func (n *namer) containers(widget int, relation Relation) []Anchor {
	roles := []gui.Role{gui.Dialog, gui.Navigation, gui.Menu, gui.Form, gui.Table, gui.Heading}
	if relation == NotIn {
		roles = append(roles, gui.List) // too many things are lists for one to say where a widget is
	}
	var anchors []Anchor
	for i := n.nodes[widget].parent; i != none; i = n.nodes[i].parent {
		if role := n.nodes[i].Role; slices.Contains(roles, role) {
			anchors = append(anchors, Anchor{Relation: relation, Text: string(nounOf(role))})
		}
	}
	return anchors
}

// choose adds the first anchor that leaves no rival, or else the one that
// leaves the fewest. It returns d if the target fits none.
func (n *namer) choose(d draft, anchors []Anchor) draft {
	best := d
	for _, anchor := range anchors {
		next, ok := n.extend(d, anchor)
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
