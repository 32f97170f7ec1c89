package desktop

import (
	"image"
	"reflect"
	"slices"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/desktop/atspi"
)

// An origin is what a widget stands for. A node may give several: a menu's title and its list, a cell and its row.
type origin struct {
	ref  atspi.Ref
	part string
}

// widgets gives each widget its id, and shares it between states for as long as it does not change.
type widgets struct {
	latest map[origin]*gui.Widget
	// style is every widget's, as the protocol tells nothing of colours.
	style *gui.Style
	made  int
	// offsets has where each node in a pane was last seen in its parent.
	offsets map[atspi.Ref]image.Point
}

func newWidgets() *widgets {
	return &widgets{latest: map[origin]*gui.Widget{}, offsets: map[atspi.Ref]image.Point{}, style: &gui.Style{Opacity: 1}}
}

func (ws *widgets) keep(from origin, w gui.Widget) *gui.Widget {
	w.ID, w.Style = gui.ID(len(ws.latest)+1), ws.style
	if old := ws.latest[from]; old != nil {
		if w.ID = old.ID; same(*old, w) {
			return old
		}
	}
	ws.latest[from] = &w
	ws.made++
	return &w
}

func same(a, b gui.Widget) bool {
	if !slices.Equal(a.Children, b.Children) {
		return false
	}
	a.Children, b.Children = nil, nil
	return reflect.DeepEqual(&a, &b)
}

// takeCount returns how many widgets were made since the last call.
func (ws *widgets) takeCount() (made int) {
	made, ws.made = ws.made, 0
	return made
}
