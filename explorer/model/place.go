package model

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
)

// A place is where a widget stands in the structure of a screen.
type place struct {
	// path is the same for like widgets in like containers.
	path Key
	// title is that of the dialog around the widget or, for a native dialog, what opened it.
	title Key
	// item stands for the row around the widget.
	item    Key
	inTable bool
	form    *gui.Widget
}

// mostFormFields keeps a page that has fields here and there from counting as one form.
const mostFormFields = 12

// survey notes the place of each widget that offers something, and counts the fields and buttons in w that no form has.
func survey(w *gui.Widget, at place, places map[gui.ID]place) (fields, buttons int) {
	// Plain containers come and go with the number of their children, so only those with a role count.
	switch w.Role {
	case gui.Group, gui.Text:
	case gui.Dialog:
		at.path, at.title = at.path.with(string(w.Role)), titleOf(w)
	case gui.Form:
		at.path, at.form = at.path.with(w.Class), w
	case gui.Row, gui.ListItem:
		at.path, at.item, at.inTable = at.path.with(string(w.Role)), firstText(w), w.Role == gui.Row
	case gui.Window:
	default:
		if len(w.Children) > 0 {
			at.path = at.path.with(w.Class)
		}
	}
	if w.Offers != 0 {
		places[w.ID] = at
		if at.form == nil && w.Usable() && (w.Field != nil || w.Role == gui.CheckBox || w.Role == gui.Radio) {
			fields++
		}
	}
	if at.form == nil && IsButton(w) {
		buttons++
	}
	for _, child := range w.Children {
		f, b := survey(child, at, places)
		fields, buttons = fields+f, buttons+b
	}
	if fields == 0 || buttons == 0 {
		return fields, buttons
	}
	// Where the app marks no form, the smallest container of fields and a button is one.
	if (fields <= mostFormFields || w.Role == gui.Dialog) && !isFilteredList(w) {
		for inner := range w.All() {
			if known, ok := places[inner.ID]; ok && known.form == nil && (known.item == at.item || inner.Field != nil || !known.inTable) {
				known.form = w
				places[inner.ID] = known
			}
		}
	}
	return 0, 0
}

// isFilteredList tells a table with its search box and filters from a form.
func isFilteredList(container *gui.Widget) bool {
	rows, searches := 0, false
	for w := range container.All() {
		if w.Role == gui.Row {
			rows++
		}
		switch f := w.Field; {
		case f == nil || f.Type == "choice":
		case f.Type == "search" || strings.Contains(strings.ToLower(w.Label), "search"):
			searches = true
		default:
			return false
		}
	}
	return (rows > 3 || searches) && container.Role != gui.Dialog
}

// IsButton also accepts what is only drawn as one, and one that is disabled until its form is filled.
func IsButton(w *gui.Widget) bool {
	const longest = 30
	plain := w.Role == gui.Group || w.Role == gui.Text
	return !w.Is(gui.Covered) && (w.Role == gui.Button || plain && w.Offers&gui.Clickable != 0 && w.Name() != "" && len(w.Name()) <= longest)
}

// HasArrow tells a home-made drop-down, whose label is its value.
func HasArrow(w *gui.Widget) bool {
	last, _ := utf8.DecodeLastRuneInString(w.Name())
	return last > unicode.MaxASCII && w.Role != gui.Header && strings.ContainsRune("▾⌄˅▿", last)
}

func textKey(text string) Key { return emptyKey.with(text[:min(len(text), 80)]) }

func firstText(row *gui.Widget) Key {
	for w := range row.All() {
		if w.Text != "" {
			return textKey(w.Text)
		}
	}
	return 0
}

func titleOf(dialog *gui.Widget) Key {
	for w := range dialog.All() {
		if w.Role == gui.Heading || w == dialog && w.Label != "" {
			// The first word says what the dialog does; the rest is often data.
			verb, _, _ := strings.Cut(w.Name(), " ")
			return emptyKey.withoutNumbers(verb)
		}
	}
	return 0
}

// keysOf returns the keys of a choice's family, and of its move.
func keysOf(state *gui.State, page string, choice protocol.Choice, at place) (family, move Key) {
	w := choice.Target
	family = emptyKey.with(string(choice.Kind))
	if choice.Kind != gui.Open && choice.Kind.Needs() == 0 {
		family = family.with(choice.Text)
	}
	switch dialog := state.NativeDialog(); {
	case choice.Flow != nil:
		family = family.with(choice.Flow.Name)
		return family, family
	case dialog != nil:
		// Its words are often data, or the same for all that the app asks.
		family = family.and(at.title).with(dialog.Class)
		return family, family
	case w == nil && choice.Kind == gui.Press:
		// A page's keys are one family, and most apps listen for the same ones everywhere.
		return emptyKey.with("keys"), family
	case w == nil:
		return family, family.and(addressKey(page))
	}

	family = family.and(at.path).with(string(w.Role)).with(w.Class)
	to, fragment := splitAddress(w.Link)
	if choice.Kind == gui.Click && leavesPage(w, page) {
		// All links to one page are one move.
		return family.and(sectionKey(to)), addressKey(to).with("link")
	}
	if HasArrow(w) {
		return family, family.and(at.title).with("drop-down")
	}
	move = move.withoutNumbers(fragment).and(family).and(at.title).withoutNumbers(w.Label)
	if w.Field != nil {
		return family.with(w.Field.Type), move.withoutNumbers(w.Field.Name)
	}
	if w.Label == "" && choice.Kind != gui.Hover {
		move = move.withoutNumbers(w.Text)
	}
	if at.form != nil && IsButton(w) {
		move = move.and(fieldsKey(at.form))
	}
	if choice.Destination != nil {
		move = move.with(choice.Destination.Class)
	}
	return family, move
}

func leavesPage(w *gui.Widget, page string) bool {
	to, _ := splitAddress(w.Link)
	return w.Role != gui.Image && to != "" && (to != page || to == w.Link) && !strings.HasPrefix(to, "javascript:")
}

// fieldsKey tells one form's "Save" from another's, and each page of a wizard from the next.
func fieldsKey(form *gui.Widget) Key {
	for w := range form.All() {
		if w.Field != nil {
			return emptyKey.withoutNumbers(w.Field.Name).withoutNumbers(w.Label)
		}
	}
	return 0
}
