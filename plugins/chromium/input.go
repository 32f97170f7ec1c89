package chromium

import (
	"context"
	"slices"
	"strings"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/plugins/web"
)

// Mouse sends the events in one go. A move by itself waits for the next frame,
// but the press that follows it flushes it through.
func (d *driver) Mouse(ctx context.Context, tab web.TabID, events ...web.MouseEvent) error {
	t, err := d.target(tab)
	if err != nil {
		return err
	}
	t.dragged.Store(nil)
	if events[0].Type == web.MouseWheel && d.drawsLittle() {
		// The wheel scrolls only what is drawn.
		d.browser.post(t.session, proto.EmulationSetVisibleSize{Width: d.options.Width, Height: d.options.Height})
		defer d.browser.post(t.session, proto.EmulationSetVisibleSize{Width: tinySurface, Height: tinySurface})
	}
	var batch []proto.Request
	for i, event := range events {
		if data := t.dragged.Load(); data != nil {
			batch = append(batch, dragEvents(event, data)...)
		} else {
			batch = append(batch, mouseEvent(event))
		}
		// Each move of a drag must arrive by itself, and may turn it into an HTML5 drag.
		if i == len(events)-1 || event.Type == web.MouseMove && event.Button != "" {
			if err := d.browser.send(ctx, t.session, batch...); err != nil {
				return gone(err)
			}
			d.Flush(ctx)
			batch = nil
		}
	}
	return nil
}

func mouseEvent(e web.MouseEvent) proto.Request {
	types := [...]proto.InputDispatchMouseEventType{
		web.MouseMove: "mouseMoved", web.MouseDown: "mousePressed", web.MouseUp: "mouseReleased", web.MouseWheel: "mouseWheel",
	}
	held := 0
	if e.Type != web.MouseUp {
		held = slices.Index([]string{"", "left", "right"}, e.Button)
	}
	return proto.InputDispatchMouseEvent{
		Type: types[e.Type], X: float64(e.X), Y: float64(e.Y), Button: proto.InputMouseButton(e.Button), Buttons: &held,
		ClickCount: e.Clicks, DeltaX: float64(e.Wheel.X), DeltaY: float64(e.Wheel.Y),
	}
}

func dragEvents(e web.MouseEvent, data *proto.InputDragData) []proto.Request {
	at := func(kind proto.InputDispatchDragEventType) proto.Request {
		return proto.InputDispatchDragEvent{Type: kind, X: float64(e.X), Y: float64(e.Y), Data: data}
	}
	if e.Type == web.MouseUp {
		return []proto.Request{at("drop")}
	}
	return []proto.Request{at("dragEnter"), at("dragOver")}
}

func (d *driver) Type(ctx context.Context, tab web.TabID, text string, keys ...web.Keystroke) error {
	if text != "" {
		// Inserted text and keys reach the page by different ways, so this one is waited for.
		if err := d.call(ctx, tab, proto.InputInsertText{Text: text}, nil); err != nil {
			return err
		}
	}
	var batch []proto.Request
	for _, key := range keys {
		batch = append(batch, keyEvents(key)...)
	}
	return gone(d.browser.send(ctx, string(tab), batch...))
}

func keyEvents(stroke web.Keystroke) []proto.Request {
	modifiers := 0
	for _, name := range stroke.Modifiers {
		modifiers |= 1 << slices.Index([]string{"Alt", "Control", "Meta", "Shift"}, name)
	}
	key := keyOf(stroke, modifiers&input.ModifierShift != 0)
	down := key.Encode(proto.InputDispatchKeyEventTypeKeyDown, modifiers)
	up := key.Encode(proto.InputDispatchKeyEventTypeKeyUp, modifiers)
	// Rod calls these two by the characters that they type.
	if key == input.Enter || key == input.Tab {
		down.Key, up.Key = stroke.Name, stroke.Name
	}
	if modifiers&^input.ModifierShift != 0 || key == input.Tab {
		down.Type, down.Text, down.UnmodifiedText = proto.InputDispatchKeyEventTypeRawKeyDown, "", ""
	}
	if modifiers == input.ModifierMeta && key == input.KeyA {
		down.Commands = []string{"selectAll"}
	}
	return []proto.Request{down, up}
}

func keyOf(stroke web.Keystroke, shifted bool) input.Key {
	switch {
	case stroke.Character != 0:
		return input.Key(stroke.Character)
	case len(stroke.Name) == 1:
		key := input.Key(strings.ToLower(stroke.Name)[0])
		if shifted {
			key, _ = key.Shift()
		}
		return key
	}
	return map[string]input.Key{
		"Enter": input.Enter, "Escape": input.Escape, "Tab": input.Tab, "Space": input.Space,
		"Backspace": input.Backspace, "Delete": input.Delete,
		"Up": input.ArrowUp, "Down": input.ArrowDown, "Left": input.ArrowLeft, "Right": input.ArrowRight,
		"Home": input.Home, "End": input.End, "PageUp": input.PageUp, "PageDown": input.PageDown,
		"F1": input.F1, "F2": input.F2, "F3": input.F3, "F4": input.F4, "F5": input.F5, "F6": input.F6,
		"F7": input.F7, "F8": input.F8, "F9": input.F9, "F10": input.F10, "F11": input.F11, "F12": input.F12,
	}[stroke.Name]
}
