package inputs

import (
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

const (
	mostKept  = 8
	mostNames = 10_000
)

func keep(kept map[string][]string, name, text string) {
	if texts := kept[name]; text != "" && !slices.Contains(texts, text) && (len(kept) < mostNames || texts != nil) {
		kept[strings.Clone(name)] = append(texts[max(0, len(texts)-mostKept):], strings.Clone(text))
	}
}

// Accepted notes that a form has taken a field's value.
func (s *Source) Accepted(w *gui.Widget, text string) {
	if w.Field != nil && w.Field.Type != "password" {
		keep(s.shown, plainLabel(w.Label), text)
	}
}

// Notice remembers what the tables of a screen show under each heading.
func (s *Source) Notice(state *gui.State) {
	const mostRows, longest = 4, 60
	for table := range state.Root.All() {
		if table.Role != gui.Table {
			continue
		}
		var headings []*gui.Widget
		rows := 0
		for row := range table.All() {
			if row.Role != gui.Row {
				continue
			}
			if rows++; rows == 1 {
				headings = row.Children
			}
			if rows > mostRows {
				break
			}
			for i, cell := range row.Children {
				if text := cell.Name(); rows > 1 && i < len(headings) && len(text) <= longest {
					keep(s.shown, plainLabel(headings[i].Name()), text)
				}
			}
		}
	}
}

// known returns a value that the app has accepted in a field of this name, or has shown under it, or "".
func (s *Source) known(w *gui.Widget) string {
	label := plainLabel(w.Label)
	_, last, _ := strings.Cut(label, " ")
	first, _, _ := strings.Cut(label, " ")
	for _, name := range []string{label, last, first} {
		if texts := s.shown[name]; name != "" && len(texts) > 0 && !isPhone(w) {
			return harmless(pick(s.random, texts...), w)
		}
	}
	return ""
}

func plainLabel(label string) string {
	label, _, _ = strings.Cut(label, "(")
	return strings.ToLower(strings.Trim(label, " *:▲▼↑↓"))
}

// Refused remembers those of a screen's complaints that name a field or stand
// next to it, for its next values. It reports whether there were any.
func (s *Source) Refused(state *gui.State, w *gui.Widget, complaints []string) (blamed bool) {
	beside, label := hintFor(state, w), plainLabel(w.Label)
	last := label[strings.LastIndex(label, " ")+1:]
	for _, text := range complaints {
		if strings.Contains(beside, text) || len(last) > 2 && strings.Contains(strings.ToLower(text), last) {
			keep(s.rules, nameOf(w), text)
			blamed = true
		}
	}
	return blamed
}
