package triage

import (
	"hash/maphash"
	"slices"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
)

const (
	mostWays        = 100_000
	mostSubmissions = 500
	// longestErrand bounds the chain of what really came before a move. Past it, the shortest way known is taken.
	longestErrand = 24
	// A move's real opener is kept in place of the shortest way known, if that costs no more than so many steps.
	slightDetour = 2
	mostEntries  = 30
)

// A memory is what one runner's sequences have shown of the app: the shortest
// way seen to each control, and what was submitted, which a server may have kept.
type memory struct {
	// origin is that of the runner's instance of the app.
	origin string
	seed   maphash.Seed
	ways   map[control]*errand
	// home has the widgets of the first screen that was seen.
	home sight
	// submissions are oldest first. The first earlier of them are from before this sequence.
	submissions []*errand
	earlier     int
	// wrote is set once a sequence has written to the server, and inherits once an earlier one has.
	wrote, inherits bool

	trail *runner.Trail
	notes []*note
	// entered has the last move that filled each field of this page.
	entered []int
}

// A control is a widget as it is known again in another session.
type control uint64

// A note is what a memory knows of a move of the trail.
type note struct {
	control control
	isLink  bool
	// form has the moves that filled the fields which this one may submit.
	form   []int
	errand *errand
}

func newMemory(origin string) *memory {
	return &memory{origin: origin, seed: maphash.MakeSeed(), ways: map[control]*errand{}}
}

// controlOf knows a link by where it leads, and anything else by the address that shows it.
func (m *memory) controlOf(state *gui.State, w *gui.Widget) control {
	key := [4]string{string(w.Role), w.Name(), state.Address, w.Class}
	switch {
	case isLink(w):
		key[2], key[3] = w.Link, ""
	case w.Field != nil:
		key[1], key[3] = w.Label, w.Field.Name+w.Class
	case w.Name() != "":
		key[3] = ""
	}
	return control(maphash.Comparable(m.seed, key))
}

func isLink(w *gui.Widget) bool { return w.Role == gui.Link && w.Link != "" }

// see takes in a step that is in the trail already.
func (m *memory) see(trail *runner.Trail, step *gui.Step) {
	if step.Before == nil {
		m.notes, m.entered, m.earlier, m.inherits = nil, nil, len(m.submissions), m.wrote
	}
	if m.trail = trail; len(trail.Moves) > len(m.notes) {
		m.note(step)
	}
	moved := step.Before == nil || step.Cost.Loads > 0 || step.Before.Address != step.State.Address
	if moved {
		for w := range step.State.Root.All() {
			m.offer(step.State, w, true)
		}
		return
	}
	for _, change := range step.Changes() {
		if was, now := change.Was, change.Now; was == nil || was.Name() != now.Name() || !was.Usable() {
			m.offer(step.State, now, false)
		}
	}
}

func (m *memory) note(step *gui.Step) {
	if m.home == nil {
		m.home = sight{}
		for w := range step.Before.Root.All() {
			m.home[runner.LikenessOf(w)] = true
		}
		delete(m.home, runner.Likeness{})
	}
	index, n, w := len(m.notes), &note{}, step.Action.Target
	move := m.trail.Moves[index]
	if dialog := step.Before.NativeDialog(); dialog != nil {
		w = dialog
	}
	if w != nil {
		n.control, n.isLink = m.controlOf(step.Before, w), isLink(w) && move.Loads
	}
	if !move.Fills && !n.isLink {
		n.form = m.formOf(step.Before, step.Action.Target)
	}
	m.notes, m.wrote = append(m.notes, n), m.wrote || move.Writes
	if move.Writes || len(n.form) > 0 && !move.Idle && (step.Action.Kind == gui.Press || w != nil && w.Role == gui.Button) {
		drop := max(0, len(m.submissions)+1-mostSubmissions)
		m.submissions, m.earlier = append(m.submissions[drop:], m.errandOf(index)), max(0, m.earlier-drop)
	}
	switch {
	case move.Loads && step.State.Windows == 1 && step.Before.Windows == 1:
		m.entered = nil
	case move.Fills:
		m.entered = slices.DeleteFunc(m.entered, func(i int) bool { return m.trail.Moves[i].Target == move.Target })
		m.entered = append(m.entered[max(0, len(m.entered)+1-mostEntries):], index)
	}
}

// formOf returns the moves whose entries still stand in the form or dialog of a widget, which may be nil.
func (m *memory) formOf(state *gui.State, w *gui.Widget) []int {
	around := func(w *gui.Widget) *gui.Widget {
		for w != nil && w.Role != gui.Form && w.Role != gui.Dialog {
			w = state.Parent(w)
		}
		return w
	}
	return slices.DeleteFunc(slices.Clone(m.entered), func(i int) bool {
		field := state.Widget(m.trail.Moves[i].Target)
		return field == nil || w != nil && around(field) != around(w)
	})
}

// offer notes that the last move has shown a widget. The first way to it
// stands, unless a link turns out to be a shortcut that leaves out no change.
func (m *memory) offer(state *gui.State, w *gui.Widget, moved bool) {
	if !w.Is(gui.Native) && (w.Offers == 0 || !w.Usable()) {
		return
	}
	control, last := m.controlOf(state, w), len(m.notes)-1
	switch way, known := m.ways[control]; {
	case !known && len(m.ways) < mostWays:
		m.ways[control] = m.errandOf(last)
	case way == nil || way.changes || !moved || last < 0 || !m.notes[last].isLink:
	case m.ways[m.notes[last].control].length()+1 < way.steps:
		m.ways[control] = m.errandOf(last)
	}
}

// errandOf returns the errand that ends with a move of the trail, or nil for one before the first.
func (m *memory) errandOf(index int) *errand {
	if index < 0 {
		return nil
	}
	n := m.notes[index]
	if n.errand == nil {
		var moves []runner.Move
		indexes := append(slices.Clone(n.form), index)
		for _, i := range indexes {
			moves = append(moves, m.trail.Named(i))
		}
		n.errand = m.wayTo(indexes).then(moves...)
		n.errand.atHome = !slices.ContainsFunc(moves, func(move runner.Move) bool { return !m.home[move.Likeness] })
	}
	return n.errand
}

// wayTo returns an errand that leads to a screen on which the moves can be made.
func (m *memory) wayTo(indexes []int) *errand {
	last := indexes[len(indexes)-1]
	switch n := m.notes[last]; {
	case m.trail.Moves[last].Line.Kind == gui.Open:
		return nil
	case n.isLink:
		return m.ways[n.control]
	}
	var shortest *errand
	opener := -1
	for _, i := range indexes {
		if way := m.ways[m.notes[i].control]; way.length() > shortest.length() {
			shortest = way
		}
		for _, need := range m.trail.Moves[i].Needs {
			if !slices.Contains(indexes, need) {
				opener = max(opener, need)
			}
		}
	}
	// A step without a widget, such as going back, follows from the one before.
	if len(indexes) == 1 && m.notes[last].control == 0 {
		if before := m.errandOf(last - 1); before.length() < longestErrand {
			return before
		}
		return nil
	}
	// Going back, or closing a window, only returns to what something else had shown.
	if opener < 0 || m.notes[opener].control == 0 {
		return shortest
	}
	actual := m.errandOf(opener)
	detour := actual.steps - shortest.length()
	if actual.steps < longestErrand && detour >= 0 && (len(actual.moves) > 1 || detour <= slightDetour && !actual.last().Loads) {
		return actual
	}
	return shortest
}
