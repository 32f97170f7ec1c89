package view

import (
	"reflect"
	"slices"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// keptScreens covers a step's two states and a few glimpses.
const keptScreens = 6

// A View makes the values of one script. Its methods belong within the script's Run.
type View struct {
	script *sandbox.Script
	vm     *goja.Runtime

	widgetMethods, stateMethods, changesMethods *goja.Object

	states    map[string]gui.States
	selectors map[string]*Selector
	styles    map[gui.Style]goja.Value
	pairs     map[pair]goja.Value
	screens   []*screen
}

// New returns the view for a script in which nothing has run yet.
func New(script *sandbox.Script) *View {
	v := &View{
		script: script, vm: script.VM,
		states: map[string]gui.States{}, selectors: map[string]*Selector{},
		styles: map[gui.Style]goja.Value{}, pairs: map[pair]goja.Value{},
	}
	for bit, name := range (^gui.States(0)).Names() {
		v.states[name] = 1 << bit
	}
	v.widgetMethods = script.Object(v.widgetFunctions())
	v.stateMethods = script.Object(v.stateFunctions())
	v.changesMethods = script.Object(map[string]sandbox.Function{"all": v.allChanged})
	script.Must(v.changesMethods.SetPrototype(v.vm.NewArray().Prototype()))
	return v
}

// screen returns the one wrapper of a recent state, so that === works on it and on its widgets.
func (v *View) screen(state *gui.State) *screen {
	var found *screen
	if i := slices.IndexFunc(v.screens, func(s *screen) bool { return s.state == state }); i >= 0 {
		found = v.screens[i]
		v.screens = slices.Delete(v.screens, i, i+1)
	} else {
		found = &screen{view: v, state: state, widgets: map[*gui.Widget]*widget{}}
		found.object = v.inheriting(found, v.stateMethods)
	}
	v.screens = append(v.screens, found)
	if len(v.screens) > keptScreens {
		v.screens = slices.Delete(v.screens, 0, 1)
	}
	return found
}

func (v *View) inheriting(properties goja.DynamicObject, methods *goja.Object) *goja.Object {
	object := v.vm.NewDynamicObject(properties)
	v.script.Must(object.SetPrototype(methods))
	return object
}

// behind returns the Go value behind one of the view's objects.
func behind[T any](value goja.Value) (found T, ok bool) {
	// Exporting anything else would copy it, however large it is.
	if object, is := value.(*goja.Object); is && object.ExportType() == reflect.TypeFor[T]() {
		found, ok = object.Export().(T)
	}
	return found, ok
}

// readOnly completes goja.DynamicObject.
type readOnly struct{}

func (readOnly) Set(string, goja.Value) bool { return false }
func (readOnly) Delete(string) bool          { return false }
