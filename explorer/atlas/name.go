package atlas

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/rummage-gui/rummage/gui"
)

// A name is the same for each sight of one screen.
type name struct {
	path, heading string
	dialog        bool
}

func nameOf(state *gui.State) (n name, title string) {
	path := shapeOf(state.Address)
	if dialog := state.NativeDialog(); dialog != nil {
		return nameFor(path, dialog.Text, true), dialog.Text
	}
	var dialog *gui.Widget
	for w := range state.Root.All() {
		if w.Role == gui.Dialog && !w.Is(gui.Covered) {
			dialog = w
		}
	}
	if dialog != nil {
		title = cmp.Or(dialog.Label, headingIn(dialog))
		return nameFor(path, title, true), title
	}
	title = withoutSubject(cmp.Or(headingIn(state.Root), state.Root.Label), state.Address)
	return nameFor(path, title, false), title
}

func nameFor(path, title string, dialog bool) name {
	switch {
	case dialog:
		return name{path, firstWords(title, 1), true}
	case strings.Contains(path, "*"):
		// The heading of one record's page is that record's name.
		return name{path: path}
	default:
		return name{path: path, heading: firstWords(title, 2)}
	}
}

// withoutSubject makes "Table: …" of "Table: orders", if the address's query has asked for the orders.
func withoutSubject(title, address string) string {
	purpose, subject, found := strings.Cut(title, ": ")
	if !found {
		return title
	}
	if u, err := url.Parse(address); err == nil {
		for _, values := range u.Query() {
			if slices.Contains(values, subject) {
				return purpose + ": …"
			}
		}
	}
	return title
}

func headingIn(container *gui.Widget) string {
	for w := range container.All() {
		if w.Role == gui.Heading && w.Name() != "" {
			return w.Name()
		}
	}
	return ""
}

// firstWords say what a screen is for; the rest is often data.
func firstWords(text string, most int) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Join(words[:min(most, len(words))], " ")
}

// shapeOf returns an address's path, with * for each part that is an id. A
// fragment counts if it looks like a path, as in single-page apps.
func shapeOf(address string) string {
	page, fragment, _ := strings.Cut(address, "#")
	page, _, _ = strings.Cut(page, "?")
	if scheme, rest, found := strings.Cut(page, "://"); scheme == "file" {
		page = rest[strings.LastIndex(rest, "/")+1:]
	} else if found {
		_, rest, _ = strings.Cut(rest, "/")
		page = "/" + rest
	}
	if strings.HasPrefix(fragment, "/") || strings.HasPrefix(fragment, "!") {
		fragment, _, _ = strings.Cut(fragment, "?")
		page += "#" + fragment
	}
	parts := strings.Split(page, "/")
	for i, part := range parts {
		if isID(part) {
			parts[i] = "*"
		}
	}
	return strings.Join(parts, "/")
}

// queryShapeOf returns an address's query without its values.
func queryShapeOf(address *url.URL) string {
	return "?" + strings.Join(slices.Sorted(maps.Keys(address.Query())), "=&") + "="
}

func isID(part string) bool {
	digits := 0
	for _, r := range part {
		if unicode.IsDigit(r) {
			digits++
		}
	}
	return digits > 0 && (digits == len(part) || digits >= 3 && !strings.Contains(part, "."))
}
