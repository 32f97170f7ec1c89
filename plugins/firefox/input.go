package firefox

import (
	"context"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/plugins/web"
)

func (d *driver) perform(ctx context.Context, tab web.TabID, device string, actions []object) error {
	sources := []object{{"type": device, "id": device, "actions": actions}}
	return d.call(ctx, "input.performActions", object{"context": tab, "actions": sources}, nil)
}

// Mouse sends the events in one go. The browser counts the clicks itself, from the last move on.
func (d *driver) Mouse(ctx context.Context, tab web.TabID, events ...web.MouseEvent) error {
	device, actions := "pointer", make([]object, len(events))
	for i, e := range events {
		button := map[string]int{"left": 0, "right": 2}[e.Button]
		x, y := min(max(e.X, 0), d.options.Width-1), min(max(e.Y, 0), d.options.Height-1)
		switch e.Type {
		case web.MouseMove:
			actions[i] = object{"type": "pointerMove", "x": x, "y": y}
		case web.MouseDown:
			actions[i] = object{"type": "pointerDown", "button": button}
		case web.MouseUp:
			actions[i] = object{"type": "pointerUp", "button": button}
		case web.MouseWheel:
			device, actions[i] = "wheel", object{"type": "scroll", "x": x, "y": y, "deltaX": e.Wheel.X, "deltaY": e.Wheel.Y}
		}
	}
	if err := d.perform(ctx, tab, device, actions); err != nil || device != "wheel" {
		return err
	}
	// The compositor scrolls, and tells the page a frame or two later.
	_, err := d.run(ctx, "script.evaluate", string(tab), object{"expression": web.ProbeCall("awaitFrames", 3)})
	return err
}

func (d *driver) Type(ctx context.Context, tab web.TabID, text string, keys ...web.Keystroke) error {
	var actions []object
	press := func(keys ...string) {
		for _, key := range keys {
			actions = append(actions, object{"type": "keyDown", "value": key})
		}
		for _, key := range slices.Backward(keys) {
			actions = append(actions, object{"type": "keyUp", "value": key})
		}
	}
	inserted, err := d.insert(ctx, tab, text)
	if err != nil {
		return err
	}
	if !inserted {
		for _, character := range strings.ReplaceAll(text, "\n", keyValue("Enter")) {
			press(string(character))
		}
	}
	for _, stroke := range keys {
		press(keyValues(stroke)...)
	}
	return d.perform(ctx, tab, "key", actions)
}

// insert has the document with the focus take the text at once, for which the protocol has no command.
func (d *driver) insert(ctx context.Context, tab web.TabID, text string) (done bool, err error) {
	var asked []*web.Document
	for answer := "elsewhere"; text != "" && err == nil; {
		doc := d.activity.Document(tab, func(doc *web.Document) bool {
			return !slices.Contains(asked, doc) && (len(asked) > 0 || doc.Parent == "")
		})
		if doc == nil || answer != "elsewhere" {
			return answer == "done", nil
		}
		asked, err = append(asked, doc), d.ask(ctx, doc, &answer, "insert", text)
	}
	return false, err
}

func keyValues(stroke web.Keystroke) []string {
	if stroke.Character != 0 {
		return []string{string(stroke.Character)}
	}
	var values []string
	for _, name := range append(slices.Clone(stroke.Modifiers), stroke.Name) {
		values = append(values, keyValue(name))
	}
	return values
}

// keyValue returns WebDriver's code for a key.
func keyValue(name string) string {
	if len(name) == 1 {
		return strings.ToLower(name)
	}
	return string(map[string]rune{
		"Backspace": 0xE003, "Tab": 0xE004, "Enter": 0xE006, "Shift": 0xE008, "Control": 0xE009, "Alt": 0xE00A, "Escape": 0xE00C, "Space": ' ',
		"PageUp": 0xE00E, "PageDown": 0xE00F, "End": 0xE010, "Home": 0xE011, "Left": 0xE012, "Up": 0xE013, "Right": 0xE014, "Down": 0xE015,
		"Delete": 0xE017, "Meta": 0xE03D, "F1": 0xE031, "F2": 0xE032, "F3": 0xE033, "F4": 0xE034, "F5": 0xE035, "F6": 0xE036,
		"F7": 0xE037, "F8": 0xE038, "F9": 0xE039, "F10": 0xE03A, "F11": 0xE03B, "F12": 0xE03C,
	}[name])
}
