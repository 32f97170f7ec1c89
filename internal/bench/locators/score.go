package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences/clue"
)

// A tally counts the attempts of one way of locating.
type tally struct{ survived, found, gone, wrong int }

func (t *tally) add(survives bool, want, got int) {
	if survives {
		t.survived++
	} else {
		t.gone++
	}
	if got == want && survives {
		t.found++
	} else if got != 0 {
		t.wrong++
	}
}

func (t tally) String() string {
	return fmt.Sprintf("%d\t%s\t%d\t%d", t.survived, percent(t.found, t.survived), t.gone, t.wrong)
}

func percent(part, whole int) string {
	if whole == 0 {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole))
}

// The ways of locating that are compared.
const (
	byContext  = iota
	byCount    // an anchor gives the group, and a count the widget in it
	byPosition // a count alone
	byXPath
	ways
)

const allChanges = "total"

type study struct {
	verbose          bool
	screens, widgets int
	named            [ways]int
	// unmarked widgets are named, but there is no truth to follow them through a change by.
	unmarked int
	tallies  map[string]*[ways]tally
}

func wayOf(c *clue.Clue) int {
	switch {
	case !c.Positional():
		return byContext
	case len(c.Anchors) > 0:
		return byCount
	default:
		return byPosition
	}
}

func newStudy(verbose bool) *study {
	return &study{verbose: verbose, tallies: map[string]*[ways]tally{allChanges: {}}}
}

// needsOf returns what a step that uses the widget would look for.
func needsOf(w *gui.Widget) gui.Gestures {
	for _, kind := range []gui.Kind{gui.Enter, gui.Select, gui.Check, gui.Upload} {
		if w.Can(kind.Needs()) {
			return kind.Needs()
		}
	}
	return 0
}

func (s *study) score(screen *screen) {
	s.screens++
	found := &gui.State{Root: screen.Found.Root}
	clues := map[*gui.Widget]*clue.Clue{}
	for _, w := range usable(found.Root) {
		s.widgets++
		c, err := nameAndReread(found, w)
		if err != nil {
			s.note("unnamed", screen, err)
			continue
		}
		clues[w] = c
		s.named[wayOf(c)]++
		if screen.Found.Marks[w.ID] <= 0 {
			s.unmarked++
			s.note("unmarked", screen, fmt.Sprintf("%s (%s)", c, w.Class))
		}
		s.note("named", screen, fmt.Sprintf("%s (%s)", c, w.Class))
	}
	for _, v := range screen.Changed {
		s.scoreChange(screen, v, clues)
	}
}

// nameAndReread returns the clue as a script would give it back.
func nameAndReread(state *gui.State, w *gui.Widget) (*clue.Clue, error) {
	c, err := clue.Name(state, w, clue.Options{Needs: needsOf(w)})
	if err != nil {
		return nil, err
	}
	if c, err = clue.Parse(c.String()); err != nil {
		return nil, err
	}
	if got, _ := clue.Locate(state, c, needsOf(w)); got != w {
		return nil, fmt.Errorf("%s does not lead back", c)
	}
	return c, nil
}

func (s *study) scoreChange(screen *screen, v view, clues map[*gui.Widget]*clue.Clue) {
	state, present := &gui.State{Root: v.Root}, map[int]bool{}
	for w := range v.Root.All() {
		present[v.Marks[w.ID]] = true
	}
	delete(present, v.Only) // its caption may still bear its mark
	if s.tallies[v.Change] == nil {
		s.tallies[v.Change] = &[ways]tally{}
	}
	for _, w := range usable(screen.Found.Root) {
		c, mark := clues[w], screen.Found.Marks[w.ID]
		if c == nil || mark <= 0 || v.Only != 0 && v.Only != mark {
			continue
		}
		got := 0
		widget, err := clue.Locate(state, c, needsOf(w))
		if err == nil {
			got = v.markOf(state, widget)
		}
		way, what := wayOf(c), v.Change
		if c.Positional() {
			what = "counted, " + what
		}
		switch {
		case err != nil && present[mark]:
			s.note("lost: "+what, screen, err)
		case err == nil && (got != mark || !present[mark]):
			s.note("wrong: "+what, screen, fmt.Sprintf("%s: element %d at %v became %d at %v", c, mark, w.Box, got, widget.Box))
		}
		byPath := v.XPaths[mark]
		if byPath == mark && !present[mark] {
			byPath = 0 // the right element, hidden
		}
		for _, change := range []string{v.Change, allChanges} {
			s.tallies[change][way].add(present[mark], mark, got)
			s.tallies[change][byXPath].add(present[mark], mark, byPath)
		}
	}
}

// markOf returns -1 for a widget of a new element. A run of text is no element:
// it has the class of the one that it is in, and a click on it is a click on that.
func (v view) markOf(state *gui.State, w *gui.Widget) int {
	if parent := state.Parent(w); v.Marks[w.ID] == 0 && w.Role == gui.Text && parent.Class == w.Class {
		w = parent
	}
	return cmp.Or(v.Marks[w.ID], -1)
}

func (s *study) note(what string, screen *screen, detail any) {
	if s.verbose {
		fmt.Printf("%s: screen %d, %s: %v\n", what, s.screens, screen.Address, detail)
	}
}

// report prints the figures, and fails if one is short of its goal.
func (s *study) report(out io.Writer) error {
	named := s.named[byContext] + s.named[byCount] + s.named[byPosition]
	fmt.Fprintf(out, "%d screens, %d usable widgets, %d (%s) named and found again: %d by context, %d by an anchor and a count, %d by a count alone\n",
		s.screens, s.widgets, named, percent(named, s.widgets), s.named[byContext], s.named[byCount], s.named[byPosition])
	fmt.Fprintf(out, "%d of them bear no mark (in drawings, frames, and what the app draws anew), and are not in the table\n\n", s.unmarked)
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', tabwriter.AlignRight)
	const columns = "survived\tfound\tgone\twrong\t"
	fmt.Fprint(table, "\tcontext\t\t\t\tanchor, count\t\t\t\tcount alone\t\t\t\tXPath\t\t\t\t\n", "change\t", strings.Repeat(columns, ways), "\n")
	for _, change := range slices.Sorted(maps.Keys(s.tallies)) {
		t := s.tallies[change]
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\t\n", change, t[byContext], t[byCount], t[byPosition], t[byXPath])
	}
	if err := table.Flush(); err != nil {
		return err
	}
	if t := s.tallies[allChanges][byContext]; t.wrong > 0 || 100*t.found < 98*t.survived || 1000*named < 995*s.widgets {
		return errors.New("short of the goals: 99.5% named, 98% found, none wrong")
	}
	return nil
}
