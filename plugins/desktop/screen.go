package desktop

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/desktop/atspi"
	"github.com/rummage-gui/rummage/plugins/desktop/x11"
)

// A screen is a state, with what it takes to act on it.
type screen struct {
	*widgets
	state *gui.State
	spots map[gui.ID]*spot
	// layers are the windows, from back to front.
	layers []*layer
	// hasContent is set if any window's widgets can be read.
	hasContent bool
	// captions are the labels that name a control.
	captions map[atspi.Ref]bool
	// accept and dismiss are the buttons of a native dialog.
	accept, dismiss gui.ID
}

// A layer is a window with what it shows.
type layer struct {
	x11.Window
	// node is nil for a window that is not on the bus, or is a popup inside another's tree.
	node *atspi.Node
	// shift is from the nodes' coordinates to the screen's.
	shift image.Point
	// blocked is set behind a modal dialog or a menu, and popover is such a thing inside the window.
	blocked bool
	popover *atspi.Node
	above   []*layer
	content []*gui.Widget
}

// A spot is where a widget is.
type spot struct {
	node  *atspi.Node
	layer *layer
	// Unless placed, the box is a guess.
	box    gui.Rect
	placed bool
	// pane is the innermost that scrolls the widget, and own is the widget's if it is one.
	pane, own *pane
	// lastChild is the box of the child that was described last.
	lastChild gui.Rect
}

// describe makes a state of the apps' trees and the display's windows.
func (ws *widgets) describe(nodes []*atspi.Node, windows []x11.Window, whole gui.Rect) *screen {
	s := &screen{widgets: ws, spots: map[gui.ID]*spot{}, captions: map[atspi.Ref]bool{}, state: &gui.State{Viewport: whole}}
	s.stack(nodes, windows)
	main := s.mainLayer()
	if main == nil {
		s.state.Root = ws.keep(origin{}, gui.Widget{Role: gui.Window, Box: whole})
		return s
	}
	shown := append([]*layer{main}, main.above...)
	for _, l := range shown {
		if l.node != nil {
			s.hasContent = true
			s.survey(l)
			l.content = append(l.content, s.describeAll(l.node.Children, place{layer: l, shift: l.shift, parent: &spot{node: l.node}})...)
		}
	}
	root := gui.Widget{Role: gui.Window, Label: main.title(), LabelFrom: gui.FromAuthor, Box: main.Box, Children: main.content}
	for _, l := range main.above {
		root.Children = append(root.Children, s.describeLayer(l))
	}
	if dialog := s.nativeDialog(shown[len(shown)-1]); dialog != nil {
		root.Children = []*gui.Widget{dialog}
	}
	s.state.Root = ws.keep(main.origin(), root)
	return s
}

func (s *screen) stack(nodes []*atspi.Node, windows []x11.Window) {
	for _, w := range windows {
		s.layers = append(s.layers, &layer{Window: w})
		if !w.Popup {
			s.state.Windows++
		}
	}
	for _, n := range nodes {
		var best *layer
		for _, l := range s.layers {
			if l.node == nil && l.likeness(n) > 0 && (best == nil || l.likeness(n) > best.likeness(n)) {
				best = l
			}
		}
		if best != nil {
			best.take(n)
		}
	}
	for i, l := range s.layers {
		l.above = s.layers[i+1:]
		l.blocked = !l.Popup && slices.ContainsFunc(l.above, func(over *layer) bool { return over.Popup || over.isModal() })
	}
}

// likeness says how sure it is that a node is this window. The protocol does not tell.
func (l *layer) likeness(n *atspi.Node) (score int) {
	if n.Box == l.Box {
		score += 4
	}
	if isSizeOf(n.Box, l.Box) {
		score += 2
	}
	if n.Name == l.Title && !l.Popup {
		score += 3
	}
	return score
}

func (l *layer) take(n *atspi.Node) {
	if l.node = n; n.Toolkit == atspi.GTK4 {
		l.shift = x11.Centre(l.Box).Sub(x11.Centre(n.Box))
	}
}

// mainLayer returns the front window that is no dialog of another, or nil.
func (s *screen) mainLayer() (main *layer) {
	for _, l := range s.layers {
		if !l.Popup && (main == nil || l.node != nil && (main.node == nil || !l.isDialog())) {
			main = l
		}
	}
	return main
}

// isModal also asks the display, since Qt tells the bus nothing of a dialog that is modal to one window.
func (l *layer) isModal() bool { return l.Modal || l.node != nil && l.node.Is(atspi.Modal) }

func (l *layer) isDialog() bool {
	return l.Transient || l.isModal() || l.node.Role == atspi.Dialog || l.node.Role == atspi.Alert || l.node.Role == atspi.FileChooser
}

func (l *layer) title() string {
	if l.node == nil {
		return l.Title
	}
	return cmp.Or(nameOf(l.node), l.Title)
}

func (l *layer) origin() origin { return origin{part: fmt.Sprint("window ", l.ID)} }

// survey notes what has to be known of a window before its widgets are described.
func (s *screen) survey(l *layer) {
	for n := range l.node.All() {
		if n.Caption != "" {
			s.captions[n.CaptionedBy] = true
		}
		if n != l.node && n.Is(atspi.Modal) && n.Placed && !l.Popup {
			l.popover = n
		}
	}
}

func (s *screen) describeLayer(l *layer) *gui.Widget {
	w := gui.Widget{Role: gui.Menu, Box: l.Box, Children: l.content}
	if !l.Popup {
		w.Role, w.Label, w.LabelFrom = gui.Dialog, l.title(), gui.FromAuthor
	}
	if l.blocked {
		w.States = gui.Covered
	}
	if l.node != nil && l.node.Role == atspi.Alert {
		w.Children = []*gui.Widget{s.keep(origin{l.node.Ref, "alert"}, gui.Widget{Role: gui.Alert, Box: l.Box, States: w.States, Children: l.content})}
	}
	return s.keep(l.origin(), w)
}

// free returns the part of a box that no window above hides.
func (l *layer) free(box gui.Rect) gui.Rect {
	for _, over := range l.above {
		box = besides(box, over.Box)
	}
	return box
}
