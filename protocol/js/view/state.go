package view

import (
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// A screen is a state as a script sees it.
type screen struct {
	readOnly
	view    *View
	state   *gui.State
	object  *goja.Object
	widgets map[*gui.Widget]*widget
}

// State shows a state; nil is undefined.
func (v *View) State(state *gui.State) goja.Value {
	if state == nil {
		return goja.Undefined()
	}
	return v.screen(state).object
}

// StateOf returns the state that value shows.
func (v *View) StateOf(value goja.Value) *gui.State { return v.screenOf(value).state }

func (v *View) screenOf(value goja.Value) *screen {
	s, ok := behind[*screen](value)
	if !ok {
		v.script.Throw("expected a state, not %v", value)
	}
	return s
}

func (s *screen) Keys() []string {
	return []string{"title", "address", "viewport", "windows", "canGoBack", "canGoForward"}
}

func (s *screen) Has(name string) bool { return s.Get(name) != nil }

func (s *screen) Get(name string) goja.Value {
	vm, state := s.view.vm, s.state
	switch name {
	case "root":
		return s.show(state.Root)
	case "title":
		return vm.ToValue(state.Root.Label)
	case "address":
		return vm.ToValue(state.Address)
	case "text":
		return vm.ToValue(wholeText(state.Root))
	case "viewport":
		return s.view.box(state.Viewport)
	case "windows":
		return vm.ToValue(state.Windows)
	case "canGoBack":
		return vm.ToValue(state.CanGoBack)
	case "canGoForward":
		return vm.ToValue(state.CanGoForward)
	default:
		return nil
	}
}

func (v *View) stateFunctions() map[string]sandbox.Function {
	return map[string]sandbox.Function{
		"all": func(call goja.FunctionCall) goja.Value {
			s := v.screenOf(call.This)
			return s.showAll(slices.Collect(v.Selector(call.Argument(0)).In(s.state, s.state.Root)))
		},
		"find": func(call goja.FunctionCall) goja.Value {
			s := v.screenOf(call.This)
			return s.show(v.Selector(call.Argument(0)).Find(s.state))
		},
		"without": func(call goja.FunctionCall) goja.Value {
			state := v.StateOf(call.This)
			unwanted := map[gui.ID]bool{}
			for w := range v.Selector(call.Argument(0)).In(state, state.Root) {
				unwanted[w.ID] = true
			}
			pruned := state.Bare()
			pruned.Root = without(state.Root, unwanted)
			return v.State(pruned)
		},
	}
}

// without returns w less its unwanted descendants, sharing what stays whole.
func without(w *gui.Widget, unwanted map[gui.ID]bool) *gui.Widget {
	var children []*gui.Widget
	for _, child := range w.Children {
		if !unwanted[child.ID] {
			children = append(children, without(child, unwanted))
		}
	}
	if slices.Equal(children, w.Children) {
		return w
	}
	pruned := *w
	pruned.Children = children
	return &pruned
}

// wholeText returns all the text within w, a line for each block of it.
func wholeText(w *gui.Widget) string {
	var lines []string
	var collect func(*gui.Widget)
	collect = func(w *gui.Widget) {
		if w.Text != "" {
			lines = append(lines, w.Text)
			return
		}
		for _, child := range w.Children {
			collect(child)
		}
	}
	collect(w)
	return strings.Join(lines, "\n")
}
