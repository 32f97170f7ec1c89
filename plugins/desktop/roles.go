package desktop

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/desktop/atspi"
)

// roleOf returns what a node is to a person, and what it responds to.
func roleOf(n *atspi.Node) (gui.Role, gui.Gestures) {
	const anyClick = gui.Clickable | gui.DoubleClickable | gui.RightClickable
	switch n.Role {
	case atspi.PushButton, atspi.ToggleButton, atspi.PushButtonMenu:
		return gui.Button, gui.Clickable
	case atspi.CheckBox, atspi.Switch:
		return gui.CheckBox, gui.Checkable
	case atspi.RadioButton:
		return gui.Radio, gui.Checkable
	case atspi.MenuItem, atspi.CheckMenuItem, atspi.RadioMenuItem:
		return gui.MenuItem, gui.Clickable
	case atspi.Menu:
		// In GTK 3, this is also the item that opens a menu.
		if n.Name != "" && n.Toolkit == atspi.GTK3 {
			return gui.MenuItem, gui.Clickable
		}
		return gui.Group, 0
	case atspi.MenuBar:
		return gui.Navigation, 0
	case atspi.PageTab:
		return gui.Tab, gui.Clickable
	case atspi.Link:
		return gui.Link, gui.Clickable
	case atspi.ComboBox:
		if collapsed(strings.Join(n.Options, "")) == "" {
			return gui.ComboBox, gui.Clickable
		}
		return gui.ComboBox, gui.Selectable
	case atspi.Slider, atspi.Dial:
		return gui.Slider, gui.Editable
	case atspi.Text, atspi.Entry, atspi.PasswordText, atspi.SpinButton:
		if n.Is(atspi.MultiLine) {
			return gui.TextBox, gui.Editable | gui.RightClickable
		}
		return gui.TextBox, gui.Editable
	case atspi.Table, atspi.TreeTable, atspi.Tree:
		return gui.Table, 0
	case atspi.TableRow:
		return gui.Row, 0
	case atspi.TableCell, atspi.TreeItem:
		return gui.Cell, anyClick
	case atspi.TableColumnHeader, atspi.ColumnHeader, atspi.TableRowHeader, atspi.RowHeader:
		return gui.Header, gui.Clickable
	case atspi.List, atspi.ListBox:
		return gui.List, 0
	case atspi.ListItem:
		return gui.ListItem, gui.Clickable
	case atspi.Canvas, atspi.DrawingArea, atspi.Calendar, atspi.Terminal:
		return gui.Canvas, gui.Clickable
	case atspi.Icon, atspi.Image:
		if n.Is(atspi.Selectable) {
			return gui.ListItem, anyClick
		}
		return gui.Image, 0
	case atspi.Heading:
		return gui.Heading, 0
	case atspi.Label, atspi.Static, atspi.StatusBar:
		if len(n.Children) > 0 {
			return gui.Group, 0
		}
		return gui.Text, 0
	case atspi.ProgressBar, atspi.LevelBar:
		return gui.Progress, 0
	case atspi.Alert, atspi.Notification, atspi.InfoBar:
		return gui.Alert, 0
	case atspi.Form:
		return gui.Form, 0
	default:
		return gui.Group, 0
	}
}

// widgetOf returns all that a node says of itself.
func widgetOf(n *atspi.Node) gui.Widget {
	w := gui.Widget{Class: strconv.Itoa(int(n.Role)), States: statesOf(n), Tooltip: collapsed(n.Description), Placeholder: n.Placeholder}
	w.Role, w.Offers = roleOf(n)
	name := nameOf(n)
	switch w.Role {
	case gui.Text:
		w.Text = name
		return w
	case gui.TextBox, gui.Slider, gui.ComboBox:
		fill(&w, n)
		if _, err := strconv.ParseFloat(w.Tooltip, 64); err == nil {
			w.Tooltip = "" // GTK 3 describes a slider by its value.
		}
		// Unless its author has named it, a combo box goes by its choice, or by the choice's key.
		if name == collapsed(w.Value) || w.Role == gui.ComboBox && keyLike.MatchString(name) {
			name = ""
		}
	}
	showsName := w.Field == nil && w.Role != gui.Group && w.Role != gui.Image && w.Role != gui.Alert && len(n.Children) == 0 || w.Role == gui.MenuItem || w.Role == gui.Tab
	for _, source := range []struct {
		label string
		from  gui.LabelSource
	}{{name, gui.FromAuthor}, {withoutClass(n.Caption), gui.FromCaption}, {w.Placeholder, gui.FromPlaceholder}, {w.Tooltip, gui.FromTooltip}} {
		if w.Label == "" && source.label != "" {
			w.Label, w.LabelFrom = source.label, source.from
		}
	}
	if showsName && name != "" {
		w.Text, w.LabelFrom = name, gui.FromContent
	}
	if w.Role == gui.Group && w.LabelFrom != gui.FromAuthor {
		w.Label, w.LabelFrom = "", gui.FromNowhere
	}
	return w
}

func fill(w *gui.Widget, n *atspi.Node) {
	number := func(value float64) string { return strconv.FormatFloat(value, 'f', -1, 32) }
	w.Value, w.Field = n.Text, &gui.Field{Type: "text"}
	switch {
	case w.Role == gui.ComboBox:
		w.Value, w.Field.Type = withoutClass(n.Text), "choice"
		for _, option := range n.Options {
			if option = collapsed(option); option != "" {
				w.Field.Options = append(w.Field.Options, option)
			}
		}
	case w.Role == gui.Slider:
		w.Value, w.Field = number(n.Number), &gui.Field{Type: "range", Min: number(n.Min), Max: number(n.Max)}
	case n.Role == atspi.SpinButton:
		w.Value, w.Field = cmp.Or(n.Text, number(n.Number)), &gui.Field{Type: "number", Min: number(n.Min), Max: number(n.Max)}
	case n.Role == atspi.PasswordText:
		w.Value, w.Field.Type = strings.Repeat("•", utf8.RuneCountInString(n.Text)), "password"
	case n.Is(atspi.MultiLine):
		w.Field.Type = "multiline"
	}
	if w.Role == gui.TextBox && (!n.Is(atspi.Editable) || n.Is(atspi.ReadOnly)) && n.Role != atspi.SpinButton {
		w.States, w.Offers = w.States|gui.ReadOnly, w.Offers&^gui.Editable
	}
}

func statesOf(n *atspi.Node) (states gui.States) {
	for _, pair := range [...]struct {
		theirs atspi.States
		ours   gui.States
	}{
		{atspi.Checked | atspi.Pressed, gui.Checked}, {atspi.Selected, gui.Selected}, {atspi.Expanded, gui.Expanded}, {atspi.Focused, gui.Focused},
		{atspi.Required, gui.Required}, {atspi.Invalid, gui.Invalid}, {atspi.Busy, gui.Busy},
	} {
		if n.Is(pair.theirs) {
			states |= pair.ours
		}
	}
	if !n.Is(atspi.Sensitive) {
		states |= gui.Disabled
	}
	return states
}

var keyLike = regexp.MustCompile(`^[a-z\d_.-]+$`)

func nameOf(n *atspi.Node) string { return withoutClass(n.Name) }

// GTK 4 gives the name of a widget's class when it has no other.
var className = regexp.MustCompile(`^(Gtk|Adw)[A-Z]\w+$`)

func withoutClass(name string) string {
	if className.MatchString(name) {
		return ""
	}
	return collapsed(name)
}

func collapsed(text string) string { return strings.Join(strings.Fields(text), " ") }
