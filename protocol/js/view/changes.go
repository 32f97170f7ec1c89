package view

import (
	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// Changes are widgets of one state.
type Changes struct {
	State *gui.State
	List  []gui.Change
}

// Changed returns the widgets that appeared or differ.
func Changed(step *gui.Step) []Changes { return []Changes{{step.State, step.Changes()}} }

// Repainted is Changed, with the descendants of each widget whose style
// changed: they are the same, but what is behind them is not.
func Repainted(step *gui.Step) []Changes {
	var list []gui.Change
	var covered map[*gui.Widget]bool
	var descend func(change gui.Change)
	descend = func(change gui.Change) {
		path := &gui.Path{Widget: change.Now, Up: change.Path}
		for _, child := range change.Now.Children {
			covered[child] = true
			list = append(list, gui.Change{Now: child, Path: path})
			descend(list[len(list)-1])
		}
	}
	for _, change := range step.Changes() {
		if covered[change.Now] {
			continue
		}
		list = append(list, change)
		if change.Was != nil && paintsDifferently(change.Was.Style, change.Now.Style) {
			if covered == nil {
				covered = map[*gui.Widget]bool{}
			}
			descend(change)
		}
	}
	return []Changes{{step.State, list}}
}

func paintsDifferently(a, b *gui.Style) bool {
	return a.Background != b.Background && a.Background.A+b.Background.A > 0 || a.Opacity != b.Opacity || a.Pictured != b.Pictured
}

// Glimpsed returns the widgets that changed on the way to the step's state, and are gone from it.
func Glimpsed(step *gui.Step) []Changes {
	var all []Changes
	before := step.Before
	for _, glimpse := range step.Glimpses {
		gone := Changes{State: glimpse}
		for _, change := range gui.Changes(before, glimpse) {
			if step.State.Widget(change.Now.ID) == nil {
				gone.List = append(gone.List, change)
			}
		}
		all = append(all, gone)
		before = glimpse
	}
	return all
}

// A list is an array of widgets that are wrapped only when they are read.
type list struct {
	view  *View
	parts []Changes
}

// Changes shows widgets as one read-only array, whose method all selects without wrapping the rest.
func (v *View) Changes(parts []Changes) goja.Value {
	array := v.vm.NewDynamicArray(&list{v, parts})
	v.script.Must(array.SetPrototype(v.changesMethods))
	return array
}

func (l *list) Len() (length int) {
	for _, part := range l.parts {
		length += len(part.List)
	}
	return length
}

func (l *list) Get(index int) goja.Value {
	for _, part := range l.parts {
		if 0 <= index && index < len(part.List) {
			return l.view.screen(part.State).showAt(part.List[index].Now, part.List[index].Path)
		}
		index -= len(part.List)
	}
	return nil
}

func (*list) Set(int, goja.Value) bool { return false }
func (*list) SetLen(int) bool          { return false }

func (v *View) allChanged(call goja.FunctionCall) goja.Value {
	l, ok := behind[*list](call.This)
	if !ok {
		v.script.Throw("all must be called on a list of changes, as in changed.all(...)")
	}
	selector := v.Selector(call.Argument(0))
	var found []goja.Value
	for _, part := range l.parts {
		if len(part.List) == 0 {
			continue
		}
		screen, matches := v.screen(part.State), selector.test(part.State)
		for _, change := range part.List {
			if matches(change.Now) {
				found = append(found, screen.showAt(change.Now, change.Path))
			}
		}
	}
	return sandbox.Array(v.script, found, func(value goja.Value) goja.Value { return value })
}
