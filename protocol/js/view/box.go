package view

import (
	"cmp"
	"slices"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
)

func (v *View) box(box gui.Rect) goja.Value {
	return v.vm.NewDynamicObject(&rect{vm: v.vm, box: box})
}

type rect struct {
	readOnly
	vm  *goja.Runtime
	box gui.Rect
}

func (r *rect) Keys() []string       { return []string{"x", "y", "width", "height"} }
func (r *rect) Has(name string) bool { return r.Get(name) != nil }

func (r *rect) Get(name string) goja.Value {
	switch name {
	case "x":
		return r.vm.ToValue(r.box.X)
	case "y":
		return r.vm.ToValue(r.box.Y)
	case "width":
		return r.vm.ToValue(r.box.Width)
	case "height":
		return r.vm.ToValue(r.box.Height)
	case "right":
		return r.vm.ToValue(r.box.Right())
	case "bottom":
		return r.vm.ToValue(r.box.Bottom())
	default:
		return nil
	}
}

type (
	runsKey struct{}
	// runs are a state's runs of text, from the top down.
	runs struct {
		all     []*gui.Widget
		tallest int
	}
)

func textRuns(state *gui.State) runs {
	var found runs
	for w := range state.Root.All() {
		if isTextRun(w) {
			found.all = append(found.all, w)
			found.tallest = max(found.tallest, w.Box.Height)
		}
	}
	slices.SortFunc(found.all, func(a, b *gui.Widget) int { return cmp.Compare(a.Box.Y, b.Box.Y) })
	return found
}

// overlapping lists the other runs of text whose boxes cross that of w.
func overlapping(state *gui.State, w *gui.Widget) []*gui.Widget {
	runs := gui.Derived(state, runsKey{}, textRuns)
	first, _ := slices.BinarySearchFunc(runs.all, w.Box.Y-runs.tallest, func(run *gui.Widget, y int) int { return cmp.Compare(run.Box.Y, y) })
	var found []*gui.Widget
	for _, run := range runs.all[first:] {
		if run.Box.Y >= w.Box.Bottom() {
			break
		}
		if run != w && run.Box.Bottom() > w.Box.Y && run.Box.X < w.Box.Right() && run.Box.Right() > w.Box.X {
			found = append(found, run)
		}
	}
	return found
}
