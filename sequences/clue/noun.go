package clue

import (
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// A Noun says what sort of widget is meant. Each role has one, and these few
// go by what a widget does.
type Noun string

// The nouns that are not roles.
const (
	Icon          Noun = "icon"  // can be clicked or dragged, and has no label
	Field         Noun = "field" // takes a value of any type
	Area          Noun = "area"  // not a control, yet responds to some gesture
	ScrollingArea Noun = "scrolling area"
)

// A spelling is one way to write a noun.
type spelling struct {
	text string
	noun Noun
}

// spellings puts each phrase before any that it starts with.
func spellings() []spelling {
	all := []spelling{
		{"text field", "text box"}, {"text area", "text box"}, {"input", Field}, {"check box", "checkbox"},
		{"drop-down", "combo box"}, {"dropdown", "combo box"}, {"picture", "image"},
	}
	for _, noun := range []Noun{Icon, Field, Area, ScrollingArea} {
		all = append(all, spelling{string(noun), noun})
	}
	for _, role := range []gui.Role{
		gui.TextBox, gui.ComboBox, gui.Radio, gui.MenuItem, gui.ListItem, gui.FileChooser, gui.Progress,
		gui.Button, gui.Link, gui.CheckBox, gui.Option, gui.Slider, gui.Tab, gui.Window, gui.Dialog, gui.Frame,
		gui.Group, gui.Form, gui.Navigation, gui.Menu, gui.List, gui.Table, gui.Row, gui.Cell, gui.Header,
		gui.Heading, gui.Text, gui.Code, gui.Alert, gui.Image, gui.Canvas,
	} {
		all = append(all, spelling{string(nounOf(role)), nounOf(role)}, spelling{string(role), nounOf(role)})
	}
	return all
}

func nounOf(role gui.Role) Noun {
	switch role {
	case gui.TextBox:
		return "text box"
	case gui.ComboBox:
		return "combo box"
	case gui.Radio:
		return "radio button"
	case gui.MenuItem:
		return "menu item"
	case gui.ListItem:
		return "list item"
	case gui.FileChooser:
		return "file chooser"
	case gui.Progress:
		return "progress bar"
	default:
		return Noun(role)
	}
}

func plural(noun string) string {
	if strings.HasSuffix(noun, "x") || strings.HasSuffix(noun, "s") {
		return noun + "es"
	}
	return noun + "s"
}

// covers reports whether the noun fits w. Beside a label, one thing to press
// stands for any other, since a redesign turns buttons into links and back.
func (n Noun) covers(w *gui.Widget, labelled bool) bool {
	switch n {
	case "", nounOf(w.Role):
		return true
	case Icon:
		if labelled {
			return isPressed(w) || w.Role == gui.Image
		}
		isHandle := w.Offers&gui.Draggable != 0 && len(w.Children) == 0 && !isField(w)
		// These hold icons, and would take the place of one that has gone.
		isHolder := w.Role == gui.Cell || w.Role == gui.Row || w.Role == gui.ListItem || w.Role == gui.Canvas
		return (isPressed(w) || isHandle) && !isHolder && Key(w.Name()) == ""
	case Field:
		return isField(w)
	case Area:
		return w.Offers&^gui.Scrollable != 0 && !w.Role.IsControl() && w.Role != gui.Window
	case ScrollingArea:
		return w.Offers&gui.Scrollable != 0
	case "button", "link", "tab", "menu item":
		return labelled && isPressed(w)
	default:
		return false
	}
}

func isField(w *gui.Widget) bool {
	switch w.Role {
	case gui.TextBox, gui.ComboBox, gui.CheckBox, gui.Radio, gui.Slider, gui.FileChooser:
		return true
	default:
		return false
	}
}

func isPressed(w *gui.Widget) bool {
	return !isField(w) && !w.Is(gui.Caption) && (w.Role.IsControl() || w.Offers&gui.Clickable != 0)
}

func isOperable(w *gui.Widget) bool {
	return w.Role.IsControl() || w.Offers != 0 && !w.Is(gui.Caption)
}

// serves reports whether w is the sort of widget that takes one of the
// gestures. It goes by role too, since a disabled widget may offer nothing.
func serves(w *gui.Widget, needs gui.Gestures) bool {
	offers := w.Offers
	switch w.Role {
	case gui.TextBox, gui.Slider:
		offers |= gui.Editable
	case gui.ComboBox:
		offers |= gui.Selectable
	case gui.CheckBox, gui.Radio:
		offers |= gui.Checkable
	case gui.FileChooser:
		offers |= gui.Uploadable
	default:
		if w.Role.IsControl() {
			offers |= gui.Clickable
		}
	}
	return needs == 0 || offers&needs != 0
}
