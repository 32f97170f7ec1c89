package clue

import (
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// A look is what makes two texts seem to play the same part, as the titles of
// two cards do. Colours and classes are left out: they vary with a row's status.
type look struct {
	role gui.Role
	size float64
	bold bool
}

func anyHeading() look { return look{role: gui.Heading, size: -1} }

func (x *index) look(i int) look {
	const boldFrom = 600
	if title := x.nodes[i].title; title != none {
		i = title
	}
	n := &x.nodes[i]
	l := look{n.Role, n.Style.FontSize, n.Style.FontWeight >= boldFrom}
	// A run of text plays the part of the heading or control that it is in.
	for up := n.parent; l.role == gui.Text && up != none && x.nodes[up].Text != ""; up = x.nodes[up].parent {
		if role := x.nodes[up].Role; role == gui.Heading || role == gui.Header || role.IsControl() {
			l.role = role
		}
	}
	return l
}

// alike reports whether two containers look like entries of one collection.
func (x *index) alike(a, b int) bool {
	m, n := &x.nodes[a], &x.nodes[b]
	return a != b && m.Role == n.Role && m.Role != gui.Cell && len(m.Children) > 0 && len(n.Children) > 0 &&
		m.title != none && n.title != none && x.look(a) == x.look(b) &&
		(m.Class == n.Class || m.shape == n.shape)
}

// kindred reports whether two widgets are of one class, or of a class and a variant of it.
func (x *index) kindred(a, b int) bool {
	p, q := x.nodes[a].Class, x.nodes[b].Class
	return strings.HasPrefix(p, q) || strings.HasPrefix(q, p)
}

// hasLikeSibling looks a few siblings each way, past dividers and odd ones out.
func (x *index) hasLikeSibling(i int, also func(sibling int) bool) bool {
	const reach = 3
	before, after := i, i
	for range reach {
		if before != none {
			before = x.nodes[before].previous
		}
		if after != none {
			after = x.nextSibling(after)
		}
		for _, sibling := range [...]int{before, after} {
			if sibling != none && x.alike(i, sibling) && (also == nil || also(sibling)) {
				return true
			}
		}
	}
	return false
}

// isCard reports whether i is one of a run of like containers.
func (x *index) isCard(i int) bool { return len(x.nodes[i].Children) > 1 && x.hasLikeSibling(i, nil) }

// wrapsCard reports whether i would be a card, but for a wrapper around all that it holds.
func (x *index) wrapsCard(i int) bool {
	return len(x.nodes[i].Children) == 1 && len(x.nodes[i+1].Children) > 1 && x.hasLikeSibling(i, nil)
}

// isRow reports whether the platform itself calls i an entry of a table or
// list. A row of column headers is not one, as it speaks for the rows under it;
// nor is a row that lays out a page.
func (x *index) isRow(i int) bool {
	n := &x.nodes[i]
	if n.Role != gui.Row {
		return n.Role == gui.ListItem
	}
	if next := x.nextSibling(i); n.previous == none && next != none && len(n.Children) == 1 && len(x.nodes[next].Children) > 1 &&
		n.Children[0].Box.Right() >= x.nodes[x.nodes[next].end-1].Box.Right() {
		return false // a title across all the columns
	}
	hasData := len(n.Children) == 0
	for cell := i + 1; cell < n.end; cell = x.nodes[cell].end {
		if x.nodes[cell].phrases > buriedAmong && n.previous == none && x.nextSibling(i) == none {
			return false
		}
		hasData = hasData || x.nodes[cell].Role != gui.Header
	}
	return hasData
}

func sameLine(a, b gui.Rect) bool {
	return 2*(min(a.Bottom(), b.Bottom())-max(a.Y, b.Y)) > min(a.Height, b.Height)
}
