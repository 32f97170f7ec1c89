package triage

import (
	"hash/maphash"
	"math"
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
	// Two widgets are close if they share an ancestor within so many levels.
	closeLevels = 4
)

// A history is what all sequences have shown of one instance of the app: the
// shortest way seen to each control, and what was submitted, which a server may have kept.
type history struct {
	origin string
	seed   maphash.Seed
	ways   map[control]*errand
	// home has the widgets of the first screen that was seen.
	home sight
	// submissions are oldest first.
	submissions []*errand
	// writers counts the sequences that have written to the server.
	writers int
}

func newHistory(origin string) *history {
	return &history{origin: origin, seed: maphash.MakeSeed(), ways: map[control]*errand{}}
}

// A memory follows one sequence, and adds what it shows to the history.
type memory struct {
	*history
	trail *runner.Trail
	notes []*note
	// entered has the last move that filled each field of this page.
	entered []int
	wrote   bool
}

// inherits reports whether another sequence has written to the server.
func (m *memory) inherits() bool { return m.writers > 1 || m.writers == 1 && !m.wrote }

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
func (m *memory) see(step *gui.Step) {
	if len(m.trail.Moves) > len(m.notes) {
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
	if m.notes = append(m.notes, n); move.Writes && !m.wrote {
		m.wrote, m.writers = true, m.writers+1
	}
	if move.Writes || len(n.form) > 0 && !move.Idle && (step.Action.Kind == gui.Press || w != nil && w.Role == gui.Button) {
		m.submissions = append(m.submissions[max(0, len(m.submissions)+1-mostSubmissions):], m.errandOf(index))
	}
	switch {
	case move.Loads && step.State.Windows == 1 && step.Before.Windows == 1:
		m.entered = nil
	case move.Fills:
		m.entered = slices.DeleteFunc(m.entered, func(i int) bool { return m.trail.Moves[i].Target == move.Target })
		m.entered = append(m.entered[max(0, len(m.entered)+1-mostEntries):], index)
	}
}

// formOf returns the moves whose entries still stand in the form or dialog of a widget, which may be
// nil. Outside one, it returns those that were made just before, or in a field close to the widget.
func (m *memory) formOf(state *gui.State, w *gui.Widget) []int {
	if len(m.entered) == 0 {
		return nil
	}
	around := func(w *gui.Widget, levels int) (all []*gui.Widget) {
		for ; w != nil && w != state.Root && len(all) < levels; w = state.Parent(w) {
			all = append(all, w)
		}
		return all
	}
	holders := around(w, math.MaxInt)
	form := slices.IndexFunc(holders, func(w *gui.Widget) bool { return w.Role == gui.Form || w.Role == gui.Dialog })
	run := len(m.notes)
	for run > 0 && m.trail.Moves[run-1].Fills {
		run--
	}
	return slices.DeleteFunc(slices.Clone(m.entered), func(i int) bool {
		switch field := state.Widget(m.trail.Moves[i].Target); {
		case field == nil:
			return true
		case form >= 0:
			return !slices.Contains(around(field, math.MaxInt), holders[form])
		default:
			nearby := holders[:min(len(holders), closeLevels)]
			return i < run && !slices.ContainsFunc(around(field, closeLevels), func(w *gui.Widget) bool { return slices.Contains(nearby, w) })
		}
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
