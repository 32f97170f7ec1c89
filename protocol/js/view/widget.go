package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// A widget is a gui.Widget as a script sees it.
type widget struct {
	readOnly
	Placed
	screen *screen
	object *goja.Object
}

// Placed is a widget together with the state that it is in.
type Placed struct {
	*gui.Widget
	State *gui.State
	// up is set where it came for free; asking State builds an index of the whole tree.
	up *gui.Path
}

// Up returns the widget's ancestors, nearest first.
func (p Placed) Up() *gui.Path {
	if p.up != nil || p.Widget == p.State.Root {
		return p.up
	}
	parent := p.State.Parent(p.Widget)
	if parent == nil {
		return nil
	}
	return &gui.Path{Widget: parent, Up: Placed{Widget: parent, State: p.State}.Up()}
}

// Sort tells the widget's sort from others, in the same words in every run.
func (p Placed) Sort() string {
	w := p.classed()
	return strings.TrimSpace(string(w.Role) + " " + w.Class)
}

// family is the class without its variants: button.btn for button.btn.btn-danger.
func (p Placed) family() string {
	w := p.classed()
	own, _, _ := strings.Cut(w.Class, ">")
	names := strings.Split(own, ".")
	return cmp.Or(strings.Join(names[:min(2, len(names))], "."), string(w.Role))
}

// classed returns the widget, or for plain text what holds it.
func (p Placed) classed() *gui.Widget {
	if p.Class == "" && p.Role == gui.Text {
		if up := p.Up(); up != nil {
			return up.Widget
		}
	}
	return p.Widget
}

// Widget shows a widget of state; nil is undefined.
func (v *View) Widget(state *gui.State, w *gui.Widget) goja.Value {
	if state == nil {
		return goja.Undefined()
	}
	return v.screen(state).show(w)
}

// WidgetOf returns the widget that value shows.
func (v *View) WidgetOf(value goja.Value) Placed { return v.widgetOf(value).Placed }

// IsWidget reports whether value shows a widget.
func IsWidget(value goja.Value) bool {
	_, ok := behind[*widget](value)
	return ok
}

func (v *View) widgetOf(value goja.Value) *widget {
	w, ok := behind[*widget](value)
	if !ok {
		v.script.Throw("expected a widget, not %v", value)
	}
	return w
}

func (s *screen) show(w *gui.Widget) goja.Value { return s.showAt(w, nil) }

func (s *screen) showAt(w *gui.Widget, up *gui.Path) goja.Value {
	if w == nil {
		return goja.Undefined()
	}
	shown := s.widgets[w]
	if shown == nil {
		shown = &widget{Placed: Placed{Widget: w, State: s.state}, screen: s}
		shown.object = s.view.inheriting(shown, s.view.widgetMethods)
		s.widgets[w] = shown
	}
	if up != nil {
		shown.up = up
	}
	return shown.object
}

func (s *screen) showAll(widgets []*gui.Widget) goja.Value {
	return sandbox.Array(s.view.script, widgets, s.show)
}

func (w *widget) Keys() []string {
	return []string{
		"id", "role", "label", "labelFrom", "text", "value", "placeholder", "tooltip", "link",
		"sort", "family", "box", "states", "offers", "style", "field",
	}
}

func (w *widget) Has(name string) bool { return w.Get(name) != nil }

func (w *widget) Get(name string) goja.Value {
	v := w.screen.view
	if text, ok := w.textProperty(name); ok {
		return v.vm.ToValue(text)
	}
	switch name {
	case "id":
		return v.vm.ToValue(uint64(w.ID))
	case "box":
		return v.box(w.Box)
	case "style":
		return v.style(w.Style)
	case "colors":
		return v.colors(w.Widget, w.ancestors())
	case "states":
		return v.script.Data(w.States.Names())
	case "offers":
		return v.script.Data(w.Offers.Names())
	case "field":
		if w.Field == nil {
			return goja.Undefined()
		}
		field := *w.Field
		field.Options = append([]string{}, field.Options...)
		return v.script.Data(field)
	case "parent":
		if up := w.ancestors(); up != nil {
			return w.screen.showAt(up.Widget, up.Up)
		}
		return goja.Undefined()
	case "children":
		return w.screen.showAll(w.Children)
	}
	if state, ok := v.states[name]; ok {
		return v.vm.ToValue(w.Is(state))
	}
	return nil
}

func (w *widget) textProperty(name string) (text string, ok bool) {
	switch name {
	case "role":
		return string(w.Role), true
	case "label":
		return w.Label, true
	case "labelFrom":
		return [...]string{"", "content", "caption", "author", "placeholder", "tooltip"}[w.LabelFrom], true
	case "name":
		return w.Name(), true
	case "text":
		return w.Text, true
	case "allText":
		return wholeText(w.Widget), true
	case "value":
		return w.Value, true
	case "placeholder":
		return w.Placeholder, true
	case "tooltip":
		return w.Tooltip, true
	case "link":
		return w.Link, true
	case "sort":
		return w.Sort(), true
	case "family":
		return w.family(), true
	default:
		return "", false
	}
}

func (w *widget) ancestors() *gui.Path {
	w.up = w.Up()
	return w.up
}

func (v *View) widgetFunctions() map[string]sandbox.Function {
	method := func(do func(w *widget, argument goja.Value) goja.Value) sandbox.Function {
		return func(call goja.FunctionCall) goja.Value { return do(v.widgetOf(call.This), call.Argument(0)) }
	}
	return map[string]sandbox.Function{
		"all": method(func(w *widget, selector goja.Value) goja.Value {
			return w.screen.showAll(slices.Collect(v.Selector(selector).In(w.State, w.Widget)))
		}),
		"find": method(func(w *widget, selector goja.Value) goja.Value {
			for found := range v.Selector(selector).In(w.State, w.Widget) {
				return w.screen.show(found)
			}
			return goja.Undefined()
		}),
		"matches": method(func(w *widget, selector goja.Value) goja.Value {
			return v.vm.ToValue(v.Selector(selector).test(w.State)(w.Widget))
		}),
		"closest": method(func(w *widget, selector goja.Value) goja.Value {
			matches := v.Selector(selector).test(w.State)
			for at := (&gui.Path{Widget: w.Widget, Up: w.ancestors()}); at != nil; at = at.Up {
				if matches(at.Widget) {
					return w.screen.showAt(at.Widget, at.Up)
				}
			}
			return goja.Undefined()
		}),
		"like": method(func(w *widget, other goja.Value) goja.Value {
			return w.screen.like(w.Widget, v.widgetOf(other).Widget)
		}),
		"overlapping": method(func(w *widget, _ goja.Value) goja.Value {
			return w.screen.showAll(overlapping(w.State, w.Widget))
		}),
		"toString": method(func(w *widget, _ goja.Value) goja.Value { return v.vm.ToValue(describe(w.Widget)) }),
	}
}

// like lists the widgets within region that have the role and class of model.
func (s *screen) like(region, model *gui.Widget) goja.Value {
	found := Changes{State: s.state}
	for w := range region.All() {
		if w.Role == model.Role && w.Class == model.Class {
			found.List = append(found.List, gui.Change{Now: w})
		}
	}
	return s.view.Changes([]Changes{found})
}

// describe names a widget in a message. What varies is quoted, so that it does not split a finding.
func describe(w *gui.Widget) string {
	const longest = 60
	name := []rune(strings.ReplaceAll(w.Name(), `"`, "'"))
	if len(name) == 0 {
		return string(w.Role)
	}
	if len(name) > longest {
		name = append(name[:longest-1], '…')
	}
	return string(w.Role) + ` "` + string(name) + `"`
}
