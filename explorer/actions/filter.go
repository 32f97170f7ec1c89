package actions

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences/clue"
)

// A Filter knows which widgets the user has forbidden. What is inside one is forbidden too.
type Filter struct {
	clues  []*clue.Clue
	labels []*regexp.Regexp
}

// NewFilter checks the settings' clues.
func NewFilter(settings *configs.Settings) (*Filter, error) {
	f := &Filter{}
	for i, text := range settings.Avoid.Widgets {
		c, err := ParseClue(text)
		if err != nil {
			return nil, fmt.Errorf("%s: avoid.widgets: %w", settings.Where(fmt.Sprintf("avoid.widgets.%d", i)), err)
		}
		f.clues = append(f.clues, c)
	}
	for _, pattern := range settings.Avoid.Labels {
		f.labels = append(f.labels, pattern.Regexp)
	}
	return f, nil
}

func (f *Filter) isEmpty() bool { return len(f.clues) == 0 && len(f.labels) == 0 }

// forbidden returns a test for the widgets of a state that the filter names.
func (f *Filter) forbidden(state *gui.State) func(*gui.Widget) bool {
	if f.isEmpty() {
		return func(*gui.Widget) bool { return false }
	}
	return gui.Derived(state, f, func(state *gui.State) func(*gui.Widget) bool {
		named := map[gui.ID]bool{}
		for _, c := range f.clues {
			for _, w := range clue.All(state, c) {
				named[w.ID] = true
				// A click on the control around it would land on it.
				for up := w; up != nil && w.Offers == 0 && w.Name() != ""; up = state.Parent(up) {
					if up.Offers&(gui.Clickable|gui.Checkable) != 0 {
						named[up.ID] = true
						break
					}
				}
			}
		}
		return func(w *gui.Widget) bool {
			return named[w.ID] || (w.Offers != 0 && w.Role != gui.Window || w.Is(gui.Native)) && f.matchesLabel(w)
		}
	})
}

func (f *Filter) matchesLabel(w *gui.Widget) bool {
	return slices.ContainsFunc(f.labels, func(pattern *regexp.Regexp) bool {
		return w.Label != "" && pattern.MatchString(w.Label) || w.Text != "" && pattern.MatchString(w.Text)
	})
}

// Avoids reports whether a widget is forbidden, or lies in one that is.
func (f *Filter) Avoids(state *gui.State, w *gui.Widget) bool {
	if f.isEmpty() {
		return false
	}
	forbidden := f.forbidden(state)
	for ; w != nil; w = state.Parent(w) {
		if forbidden(w) {
			return true
		}
	}
	return false
}

// ParseClue reads a clue from the settings. YAML takes the quotation marks off
// "Delete", so a text that has none and is no clue is a label.
func ParseClue(text string) (*clue.Clue, error) {
	c, err := clue.Parse(text)
	if err != nil && !strings.ContainsAny(text, `"“”`) && strings.TrimSpace(text) != "" {
		return &clue.Clue{Label: text}, nil
	}
	return c, err
}
