package clue

import (
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// inEntry adds the anchor that says which row or card the target is in. A
// number will do for that, if the row has nothing better.
func (n *namer) inEntry(d draft, worst durability) draft {
	landmarks := n.entryLandmarks()
	if len(d.rivals) == 0 {
		d = n.choose(d, n.identifying(landmarks))
	} else if anchored := n.choose(d, anchorsTo(Near, landmarks, worst)); len(anchored.rivals) < len(d.rivals) {
		d = anchored
	} else if numbered := n.choose(d, anchorsTo(Near, landmarks, doubtful)); len(numbered.rivals) < len(d.rivals) || anchored.search == d.search {
		d = numbered
	} else {
		d = anchored
	}
	d.kept = len(d.clue.Anchors)
	return d
}

// identifying returns the anchors that would tell the target's row from the
// others if they had its button too, as they do when the pointer is over them.
// Rows that say the same can only be counted.
func (n *namer) identifying(landmarks []landmark) []Anchor {
	own := slices.DeleteFunc(slices.Clone(landmarks), func(l landmark) bool { return n.recursNearby(l.node, n.target) })
	if w := &n.nodes[n.target]; len(own) > 0 || len(landmarks) == 0 || w.key != "" && w.Role != gui.Button {
		return anchorsTo(Near, own, doubtful)
	}
	l := landmarks[0]
	all := n.instances(l.text)
	place := slices.IndexFunc(all, func(i int) bool { return n.contains(l.node, i) })
	if place < 0 {
		return nil
	}
	return []Anchor{{Relation: Near, Text: l.text, Ordinal: place + 1, Of: len(all)}}
}

// entryLandmarks returns the texts that say which row or card the target is in,
// unless its own label does. It may be the only "Delete" today, and be left
// beside another row's tomorrow.
func (n *namer) entryLandmarks() []landmark {
	w := &n.nodes[n.target]
	entry := n.enclosing(n.target, func(i int) bool {
		return n.isRow(i) || n.isCard(i) && n.hasLikeSibling(i, func(sibling int) bool { return n.resembles(sibling, i) })
	})
	if entry == none || n.isProse(entry) || n.isProse(w.parent) || n.titleKey(entry) == w.key && w.key != "" && w.Role != gui.Button && !n.isLoneRow(entry) {
		return nil
	}
	if w.key != "" && !hasLetter(w.key) && isWording(w.key) {
		return nil // a day in a calendar, or a page number: its neighbours add nothing
	}
	if title := n.titleKey(entry); title != w.key && n.repeats(title) {
		return nil // as in "Delete invoice 7"
	}
	return slices.DeleteFunc(n.landmarksAround(n.target, entry), func(l landmark) bool {
		// Groups of controls in a toolbar are alike too, but none is its group's title.
		role := n.look(l.node).role
		return role == gui.Button || role == w.Role && role.IsControl() && !n.isRow(entry) || n.repeats(n.nodes[l.node].key)
	})
}

// repeats reports whether the target's own label already says a word or more.
func (n *namer) repeats(key string) bool {
	const shortestWord = 3
	return len(key) >= shortestWord && strings.Contains(n.nodes[n.target].key, key)
}

// resembles is stricter than alike, since parts of a page's layout are alike too.
func (n *namer) resembles(a, b int) bool {
	const slack = 2 // widgets, such as a button that only one of them has
	p, q := &n.nodes[a], &n.nodes[b]
	return p.shape == q.shape || abs(len(p.Children)-len(q.Children)) <= 1 && abs(p.end-a-(q.end-b)) <= slack
}

func (n *namer) isLoneRow(i int) bool { return n.nodes[i].Role == gui.Row && !n.hasLikeSibling(i, nil) }

func (n *namer) titleKey(i int) string {
	title := n.nodes[i].title
	if title == none {
		return ""
	}
	if n.contains(n.target, title) {
		title = n.target
	}
	return n.nodes[title].key
}
