package triage

import (
	"maps"
	"slices"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/sequences"
)

// A sight is which of a route's widgets were on a screen.
type sight map[runner.Likeness]bool

// sightsOf returns the sight before each move of a trail that has not been named yet.
func sightsOf(trail *runner.Trail) []sight {
	used := sight{}
	for _, move := range trail.Moves {
		used[move.Likeness] = true
	}
	sights := make([]sight, len(trail.Moves))
	for i := range sights {
		sights[i] = sight{{}: true}
		for w := range trail.Before(i).Root.All() {
			if like := runner.LikenessOf(w); used[like] {
				sights[i][like] = true
			}
		}
	}
	return sights
}

// doable returns those of some moves whose widgets the others would show, as far as the route's sights tell.
// Without a replay, that rules out most routes that lack a step of the way.
func (r route) doable(indexes []int) []int {
	if r.sights == nil {
		return indexes
	}
	var doable []int
	shown := sight{}
	for place, i := range indexes {
		switch {
		// Opening an address gives what it showed when the route came to it.
		case place == 0:
			maps.Copy(shown, r.sights[r.pageStart(i)])
		case r.jumps(indexes[place-1], i):
			maps.Copy(shown, r.sights[i])
		}
		if !shown[r.moves[i].Likeness] {
			continue
		}
		if doable = append(doable, i); i+1 < len(r.sights) {
			for like := range r.sights[i+1] {
				shown[like] = shown[like] || !r.sights[i][like] || r.moves[i].Loads
			}
		}
	}
	return doable
}

// reworded returns a move's line for another screen, by the first widget there that is like the move's. With steps left out
// or data restored, what a clue goes by may be gone, and most faults show on any record. Only shrinking does this, and names the widgets afresh afterwards.
func (b *bench) reworded(move runner.Move, state *gui.State) (line sequences.Step, ok bool) {
	// The user's rules may forbid this widget, though they allowed the other.
	if len(b.Settings.Avoid.Widgets) > 0 || b.Settings.Protocol != "" || move.Likeness == (runner.Likeness{}) || move.Line.Destination != nil {
		return line, false
	}
	twins := slices.DeleteFunc(slices.Collect(state.Root.All()), func(w *gui.Widget) bool { return !w.Usable() || runner.LikenessOf(w) != move.Likeness })
	if len(twins) == 0 || b.Scope.Avoids(twins[0].Link) {
		return line, false
	}
	action := gui.Action{Kind: move.Line.Kind, Target: twins[0], Text: string(move.Line.Text)}
	if len(b.Login.Harmless(state, []protocol.Choice{{Action: action}})) == 0 {
		return line, false
	}
	line, err := sequences.Describe(state, action, nil)
	line.Text = move.Line.Text
	return line, err == nil
}
