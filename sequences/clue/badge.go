package clue

import (
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// hasBadge reports whether a widget's label takes in a count, as that of a link
// to an inbox does: a number that is painted on a small patch of its own.
func (x *index) hasBadge(i int) bool {
	const smaller = 4 // times, in area; a number that fills its button is the button's name
	w := &x.nodes[i]
	if w.Label != "" && w.LabelFrom != gui.FromContent {
		return false
	}
	return slices.ContainsFunc(x.nodes[i+1:min(w.end, i+scanReach)], func(n node) bool {
		return n.phrases == 1 && len(n.Children) == 0 && !hasLetter(n.Text) && n.Style.Background.A > 0 &&
			smaller*n.Box.Width*n.Box.Height <= w.Box.Width*w.Box.Height
	})
}
