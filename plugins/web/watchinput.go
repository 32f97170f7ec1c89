package web

import (
	"cmp"
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// slip is how far the pointer may move within a click.
const slip = 8

// The buttons of a mouse, as pointer events number them.
const (
	leftButton = iota
	middleButton
	rightButton
)

// A press is a mouse button that is down.
type press struct {
	aim
	modified bool
}

func (w *watch) interpret(win *window, a aim, m message) {
	input := gui.Input{Before: a.state}
	switch m.Kind {
	case "point":
		input.Action = gui.Action{Kind: gui.Hover, Target: a.meant()}
		if input.Action.Target == nil {
			input.Action.Target = a.offering(gui.Hoverable)
		}
	case "mark":
		input.Mark = a.meant()
	case "down":
		input = w.pressed(a, m)
	case "up", "drop":
		if w.press != nil {
			input = w.press.released(a, m)
		}
		w.press = nil
	case "value":
		input.Action = valueGiven(a, m.Text)
	case "key":
		input = keyPressed(a, m.Text)
	}
	if input.Action.Kind != "" || input.Mark != nil || input.Gap != "" {
		w.report(win, input)
	}
}

func (w *watch) pressed(a aim, m message) gui.Input {
	w.press = nil
	switch target := a.meant(); {
	case m.Button == leftButton:
		w.press = &press{a, m.Modified}
	case m.Button == middleButton:
		return gui.Input{Gap: "a click with the middle button"}
	case m.Button == rightButton && target != nil:
		// A menu opens on the press, and may take the release.
		return gui.Input{Before: a.state, Action: gui.Action{Kind: gui.RightClick, Target: target}}
	}
	return gui.Input{}
}

func (p *press) released(end aim, m message) gui.Input {
	input := gui.Input{Before: p.state}
	target, dragged := p.meant(), p.offering(gui.Draggable)
	far := max(abs(end.at.X-p.at.X), abs(end.at.Y-p.at.Y)) > slip
	stayed := target != nil && slices.ContainsFunc(end.path, func(w *gui.Widget) bool { return w.ID == target.ID })
	switch {
	case target != nil && (target.Is(gui.Disabled) || isSetByValue(target)):
	case far && dragged != nil && (target == nil || target.Role != gui.TextBox):
		input.Action = p.drag(dragged, end)
	case far && (target == nil || m.Selects):
	case far && (m.Kind == "drop" || !target.Role.IsControl()):
		input.Action = p.drag(target, end)
	case far && !stayed:
	case p.modified:
		input.Gap = "a click with Control, Shift or Meta held"
	default:
		input.Action = click(target, m.Clicks)
	}
	return input
}

// isSetByValue reports whether the browser handles the widget's clicks, and tells of the value that comes of them.
func isSetByValue(w *gui.Widget) bool {
	return w.Can(gui.Selectable|gui.Uploadable) || w.Role == gui.Slider && w.Can(gui.Editable)
}

func click(target *gui.Widget, clicks int) gui.Action {
	kind := gui.Click
	switch checkable := target != nil && target.Can(gui.Checkable); {
	case checkable && !target.Is(gui.Checked):
		kind = gui.Check
	case checkable && target.Role != gui.Radio:
		kind = gui.Uncheck
	case clicks == 2 && target != nil:
		kind = gui.DoubleClick
	}
	return gui.Action{Kind: kind, Target: target}
}

// drag looks for the destination on the screen as it was: by the drop, the
// dragged widget is under the pointer, and the others have made way.
func (p *press) drag(target *gui.Widget, end aim) gui.Action {
	var zone, innermost *gui.Widget
	for w := range p.state.Root.All() {
		if !end.isOn(w) || !w.Usable() || p.holds(w, target) || p.holds(target, w) {
			continue
		}
		if w.Can(gui.DropTarget | gui.Draggable) {
			zone = w
		}
		innermost = w
	}
	if destination := cmp.Or(zone, innermost); destination != nil {
		return gui.Action{Kind: gui.Drag, Target: target, Destination: destination}
	}
	return gui.Action{Kind: gui.Drag, Target: target, Text: heading(end.at.X-p.at.X, end.at.Y-p.at.Y)}
}

// isOn looks at the path too, since the box of a text is smaller than its element.
func (a aim) isOn(w *gui.Widget) bool {
	inBox := a.at.X >= w.Box.X && a.at.X < w.Box.Right() && a.at.Y >= w.Box.Y && a.at.Y < w.Box.Bottom()
	return inBox || w.Role == gui.Text && len(a.path) > 0 && a.path[0].ID == w.ID
}

func (a aim) holds(outer, inner *gui.Widget) bool {
	for inner != nil && inner != outer {
		inner = a.state.Parent(inner)
	}
	return inner != nil
}

func heading(across, down int) string {
	switch {
	case across > abs(down):
		return "right"
	case -across > abs(down):
		return "left"
	case down > 0:
		return "down"
	default:
		return "up"
	}
}

func abs(n int) int { return max(n, -n) }

func valueGiven(a aim, text string) gui.Action {
	field := a.offering(gui.Editable | gui.Selectable | gui.Uploadable)
	switch {
	case field == nil:
		// A hidden file field gets its file again when the click that opened it is repeated.
		return gui.Action{}
	case field.Offers&gui.Selectable != 0:
		return gui.Action{Kind: gui.Select, Target: field, Text: text}
	case field.Offers&gui.Uploadable != 0:
		return gui.Action{Kind: gui.Upload, Target: field, Text: text}
	default:
		return gui.Action{Kind: gui.Enter, Target: field, Text: text}
	}
}

func keyPressed(a aim, name string) gui.Input {
	key, err := gui.ParseKey(name)
	if err != nil {
		return gui.Input{Gap: "a key that scripts have no name for"}
	}
	target := a.meant()
	if target != nil && !target.Is(gui.Focused) {
		target = nil
	}
	switch activates := key.String() == "Space" || key.String() == "Enter"; {
	case target != nil && activates && target.Can(gui.Uploadable):
		return gui.Input{}
	case target != nil && key.String() == "Space" && target.Can(gui.Checkable):
		return gui.Input{Before: a.state, Action: click(target, 1)}
	default:
		return gui.Input{Before: a.state, Action: gui.Action{Kind: gui.Press, Target: target, Text: key.String()}}
	}
}
