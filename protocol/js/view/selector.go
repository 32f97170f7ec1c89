package view

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences/clue"
)

// These select by more than one role.
const (
	anyControl = "control"
	anyTextRun = "textrun"
)

var roleList = regexp.MustCompile(`^\s*\w+\s*(,\s*\w+\s*)*$`)

// A Selector picks widgets: by a list of roles, by a clue, or all of them.
type Selector struct {
	roles              []gui.Role
	controls, textRuns bool
	clue               *clue.Clue
	everything         bool
}

// Selector reads a selector, and throws if it is malformed. Undefined selects everything.
func (v *View) Selector(value goja.Value) *Selector {
	if value == nil || goja.IsUndefined(value) {
		return &Selector{everything: true}
	}
	if !goja.IsString(value) {
		v.script.Throw("expected a role or a clue, not %v", value)
	}
	text := value.String()
	return cached(v.selectors, text, func() *Selector {
		selector, err := parseSelector(text)
		if err != nil {
			v.script.Throw("%v", err)
		}
		return selector
	})
}

func parseSelector(text string) (*Selector, error) {
	if !roleList.MatchString(text) {
		parsed, err := clue.Parse(text)
		if err != nil {
			return nil, fmt.Errorf("%s is not a clue: %w", text, err)
		}
		return &Selector{clue: parsed}, nil
	}
	selector := &Selector{}
	for word := range strings.SplitSeq(text, ",") {
		switch word = strings.TrimSpace(word); {
		case word == anyControl:
			selector.controls = true
		case word == anyTextRun:
			selector.textRuns = true
		case slices.Contains(gui.Roles(), gui.Role(word)):
			selector.roles = append(selector.roles, gui.Role(word))
		default:
			if nearest := configs.Nearest(word, selectorWords()); nearest != "" {
				return nil, fmt.Errorf(`%s is not a role; did you mean %s? A label needs quotes of its own, as in '"%[1]s"'`, word, nearest)
			}
			return nil, fmt.Errorf(`%s is not a role; a label needs quotes of its own, as in '"%[1]s"'`, word)
		}
	}
	return selector, nil
}

func selectorWords() []string {
	words := []string{anyControl, anyTextRun}
	for _, role := range gui.Roles() {
		words = append(words, string(role))
	}
	return words
}

// isTextRun tells the widgets that hold each piece of the screen's text exactly once.
func isTextRun(w *gui.Widget) bool { return w.Text != "" && len(w.Children) == 0 }

func (s *Selector) test(state *gui.State) func(*gui.Widget) bool {
	if s.clue != nil {
		named := map[gui.ID]bool{}
		for _, w := range clue.All(state, s.clue) {
			named[w.ID] = true
		}
		return func(w *gui.Widget) bool { return named[w.ID] }
	}
	return func(w *gui.Widget) bool {
		return s.everything || s.controls && w.Role.IsControl() || s.textRuns && isTextRun(w) || slices.Contains(s.roles, w.Role)
	}
}

// In yields the selected widgets within region, itself included, in reading order.
func (s *Selector) In(state *gui.State, region *gui.Widget) iter.Seq[*gui.Widget] {
	return func(yield func(*gui.Widget) bool) {
		matches := s.test(state)
		for w := range region.All() {
			if matches(w) && !yield(w) {
				return
			}
		}
	}
}

// Find returns the widget that a script's clue would mean, or else the first that is selected, or nil.
func (s *Selector) Find(state *gui.State) *gui.Widget {
	if s.clue != nil {
		if w, err := clue.Locate(state, s.clue, 0); err == nil {
			return w
		}
	}
	for w := range s.In(state, state.Root) {
		return w
	}
	return nil
}

// Touches reports whether w, or a control that holds it, is selected.
func (s *Selector) Touches(state *gui.State, w *gui.Widget) bool {
	matches := s.test(state)
	if matches(w) {
		return true
	}
	for up := state.Parent(w); up != nil; up = state.Parent(up) {
		if up.Role.IsControl() && matches(up) {
			return true
		}
	}
	return false
}
