package view

import (
	"slices"
	"strings"
	"time"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// flowKind is the kind of a choice that is a flow.
const flowKind = "flow"

// A choice is an action or a flow as a script sees it.
type choice struct {
	readOnly
	protocol.Choice
	view  *View
	state *gui.State
}

// Choice shows an action whose widgets are in state, or a flow.
func (v *View) Choice(state *gui.State, c protocol.Choice) goja.Value {
	return v.vm.NewDynamicObject(&choice{Choice: c, view: v, state: state})
}

// Choices shows a list of them.
func (v *View) Choices(state *gui.State, choices []protocol.Choice) goja.Value {
	return sandbox.Array(v.script, choices, func(c protocol.Choice) goja.Value { return v.Choice(state, c) })
}

func (c *choice) Keys() []string       { return []string{"kind", "target", "destination", "text"} }
func (c *choice) Has(name string) bool { return c.Get(name) != nil }

func (c *choice) Get(name string) goja.Value {
	kind, text := string(c.Kind), c.Text
	if c.Flow != nil {
		kind, text = flowKind, c.Flow.Name
	}
	switch name {
	case "kind":
		return c.view.vm.ToValue(kind)
	case "text":
		return c.view.vm.ToValue(text)
	case "target":
		return c.view.Widget(c.state, c.Target)
	case "destination":
		return c.view.Widget(c.state, c.Destination)
	default:
		return nil
	}
}

// ChoicesOf reads a list of actions.
func (v *View) ChoicesOf(value goja.Value) []protocol.Choice {
	return sandbox.Items(v.script, value, "actions", v.ChoiceOf)
}

// ChoiceOf reads an action that the script was given, or wrote itself.
func (v *View) ChoiceOf(value goja.Value) protocol.Choice {
	if given, ok := behind[*choice](value); ok {
		return given.Choice
	}
	fields := v.script.Fields(value, "an action", "kind", "target", "destination", "text")
	optional := func(name string) *gui.Widget {
		if sandbox.IsAbsent(fields.Get(name)) {
			return nil
		}
		return v.WidgetOf(fields.Get(name)).Widget
	}
	action := gui.Action{
		Kind: v.KindOf(fields.Get("kind")), Text: sandbox.TextOf(fields.Get("text")),
		Target: optional("target"), Destination: optional("destination"),
	}
	v.check(action)
	return protocol.Choice{Action: action}
}

func targetedKinds() []gui.Kind {
	return []gui.Kind{gui.Click, gui.DoubleClick, gui.RightClick, gui.Hover, gui.Enter, gui.Select, gui.Check, gui.Uncheck, gui.Drag, gui.Upload, gui.LongPress}
}

// KindOf reads the kind of an action.
func (v *View) KindOf(value goja.Value) gui.Kind {
	kinds := append(targetedKinds(), gui.Open, gui.Press, gui.Scroll, gui.Back, gui.Forward, gui.Reload, gui.Accept, gui.Dismiss, gui.CloseWindow, gui.Wait,
		gui.Swipe, gui.Pinch, gui.Twist, gui.Turn)
	kind := gui.Kind(sandbox.TextOf(value))
	if !slices.Contains(kinds, kind) {
		var names []string
		for _, known := range kinds {
			names = append(names, string(known))
		}
		v.script.Throw("%q is not a kind of action; they are %s", kind, strings.Join(names, ", "))
	}
	return kind
}

// check refuses what would otherwise fail in the plugin, far from the line that wrote it.
func (v *View) check(action gui.Action) {
	var err error
	switch ways := action.Kind.Ways(); {
	case action.Target == nil && slices.Contains(targetedKinds(), action.Kind):
		v.script.Throw("a %s action needs a target", action.Kind)
	case action.Kind == gui.Press:
		_, err = gui.ParseKey(action.Text)
	case action.Kind == gui.Open && !strings.Contains(action.Text, "://"):
		v.script.Throw("the text of an open action is a whole address, not %q; a script line can open a path", action.Text)
	case action.Kind == gui.Wait:
		_, err = time.ParseDuration(action.Text)
	case action.Kind != gui.Drag && ways != nil && !slices.Contains(ways, action.Text):
		last := len(ways) - 1
		v.script.Throw("the text of a %s action is %s or %s, not %q", action.Kind, strings.Join(ways[:last], ", "), ways[last], action.Text)
	}
	if err != nil {
		v.script.Throw("the text of a %s action: %v", action.Kind, err)
	}
}
