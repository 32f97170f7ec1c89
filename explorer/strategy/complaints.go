package strategy

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/rummage-gui/rummage/gui"
)

func says(container *gui.Widget, pattern *regexp.Regexp) bool {
	for w := range container.All() {
		if !w.Role.IsControl() && pattern.MatchString(w.Text) {
			return true
		}
	}
	return false
}

// isRed tells a complaint in any language.
func isRed(w *gui.Widget) bool {
	c := w.Style.Color
	return c.R > 110 && c.G < c.R/2 && c.B < c.R/2+c.R/8
}

// complaintsOn lists the texts of a screen that may say why a form was refused.
func complaintsOn(state *gui.State) []string {
	const most, longest = 30, 200
	var complaints []string
	var visit func(w *gui.Widget)
	visit = func(w *gui.Widget) {
		switch {
		case w.Role.IsControl() || w.Role == gui.Navigation || w.Role == gui.Header || len(complaints) == most || w.Is(gui.Covered) && w.Role == gui.Table:
		case w.Text != "":
			if len(w.Text) <= longest && (isRed(w) || complains(w.Text)) {
				complaints = append(complaints, w.Text)
			}
		default:
			for _, child := range w.Children {
				visit(child)
			}
		}
	}
	visit(state.Root)
	return complaints
}

// complains reports whether a text may say why a form was refused. Every text of a screen is asked, so this is no pattern.
func complains(text string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' }) {
		switch word {
		case "required", "must", "invalid", "please", "should", "least", "most", "too", "cannot", "can't", "already", "error", "not",
			"only", "need", "needs", "exceed", "exceeds", "between", "unknown", "enter", "choose", "pick", "select", "fill", "taken", "use":
			return true
		}
	}
	return false
}
