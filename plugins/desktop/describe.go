package desktop

import (
	"image"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/desktop/atspi"
	"github.com/rummage-gui/rummage/plugins/desktop/x11"
)

// A place is what a node's ancestors say of it.
type place struct {
	layer  *layer
	shift  image.Point
	parent *spot
	pane   *pane
	// disabled is inherited, since GTK 4 marks only the container.
	inPopover, inCell, disabled bool
}

func (s *screen) describeAll(nodes []*atspi.Node, at place) (widgets []*gui.Widget) {
	for _, n := range nodes {
		widgets = append(widgets, s.describeNode(n, at)...)
	}
	slices.SortStableFunc(widgets, inReadingOrder)
	return widgets
}

// describeNode returns a node's widget, or those of its children if it adds nothing to them.
func (s *screen) describeNode(n *atspi.Node, at place) []*gui.Widget {
	if n.Role == atspi.ScrollBar || n.Role == atspi.Separator || n.Toolkit == atspi.GTK4 && area(n.Box) == 0 {
		return nil
	}
	here := &spot{node: n, layer: at.layer, box: boxOf(rectangleOf(n.Box).Add(at.shift)), placed: n.Placed, pane: at.pane}
	switch {
	case n.Role == atspi.Viewport && !n.Placed:
		here.box, here.placed = at.parent.box, at.parent.placed
	case n.Placed && at.pane != nil:
		s.offsets[n.Ref] = rectangleOf(here.box).Min.Sub(rectangleOf(at.parent.box).Min)
	case n.Placed:
	case at.pane == nil || at.parent.placed && at.parent.node.Role != atspi.Viewport && at.parent.inView() == at.parent.box:
		return nil // It is not scrolled out of view, but folded away.
	default:
		here.box = s.guess(n, at)
	}
	at.parent.lastChild = here.box
	at.inPopover = at.inPopover || n == at.layer.popover
	at.disabled = at.disabled || n.Toolkit == atspi.GTK4 && !n.Is(atspi.Sensitive)
	w := widgetOf(n)
	if here.own = newPane(here, at.shift); here.own != nil {
		at.pane = here.own
		w.Offers |= here.own.offers()
	}
	below := at
	below.parent, below.inCell = here, at.inCell || w.Role == gui.Cell
	if popup := popupOf(n, at.layer); popup != nil {
		inside := place{layer: popup, shift: at.shift, parent: here}
		if n.Toolkit == atspi.GTK4 {
			inside.shift = x11.Centre(popup.Box).Sub(x11.Centre(n.Box))
		}
		popup.content = append(popup.content, s.describeAll(n.Children, inside)...)
		w.States |= gui.Expanded
	} else {
		w.Children = s.describeAll(n.Children, below)
	}
	if n == at.layer.popover {
		w.Role = gui.Menu
	}
	if at.inCell && w.Role == gui.Cell {
		w = gui.Widget{Role: gui.Text, Text: w.Text}
	}
	w.Box = here.box
	s.qualify(&w, here, at)
	if w.Role == gui.Tab && n.Toolkit == atspi.GTK3 && area(w.Box) > 0 {
		// A tab's page is beside it, though GTK 3 has it inside.
		page := w.Children
		w.Children = nil
		return append([]*gui.Widget{s.note(w, here)}, page...)
	}
	if area(w.Box) > 0 {
		s.fold(&w)
	}
	if !matters(&w) {
		return w.Children
	}
	return []*gui.Widget{s.note(w, here)}
}

func (s *screen) note(w gui.Widget, here *spot) *gui.Widget {
	kept := s.keep(origin{ref: here.node.Ref}, w)
	s.spots[kept.ID] = here
	return kept
}

// popupOf returns the popup window that shows a node's children, if they are not in the node's own.
func popupOf(n *atspi.Node, own *layer) *layer {
	first := slices.IndexFunc(n.Children, func(child *atspi.Node) bool { return child.Placed && area(child.Box) > 0 })
	for _, l := range slices.Backward(own.above) {
		if !l.Popup || first < 0 {
			continue
		}
		holds := x11.Centre(n.Children[first].Box).In(rectangleOf(l.Box)) && n.Toolkit != atspi.GTK4
		// GTK 4 does not know where its popups are.
		fills := isSizeOf(n.Box, l.Box) && l.node == nil && (holds || n.Toolkit == atspi.GTK4)
		if fills || holds && (n.Role == atspi.Menu || n.Role == atspi.PopupMenu) {
			return l
		}
	}
	return nil
}

// qualify adds the states that come of a widget's place.
func (s *screen) qualify(w *gui.Widget, here *spot, at place) {
	inView := here.inView()
	if at.layer.blocked || at.layer.popover != nil && !at.inPopover || isEnoughOf(inView, here.box) && !isEnoughOf(at.layer.free(inView), here.box) {
		w.States |= gui.Covered
	}
	if at.disabled && w.Role.IsControl() {
		w.States |= gui.Disabled
	}
	if s.captions[here.node.Ref] {
		w.States |= gui.Caption
	}
	if area(w.Box) == 0 {
		w.Offers = 0
	}
}

// fold gives a control or a cell the text that is inside it, and a table its rows.
func (s *screen) fold(w *gui.Widget) {
	switch {
	case w.Role == gui.Table:
		w.Children = s.rowsOf(w)
	case w.Role.IsControl() || w.Role == gui.Cell || w.Role == gui.ListItem:
		var texts []string
		var controls []*gui.Widget
		for inner := range w.All() {
			if inner != w && inner.Text != "" {
				texts = append(texts, inner.Text)
			}
			if inner != w && inner.Role.IsControl() && (!w.Role.IsControl() || inner.Role == gui.TextBox) {
				controls = append(controls, inner)
			}
		}
		if text := strings.Join(slices.Compact(texts), " "); w.Role == gui.ComboBox && w.Value == "" {
			w.Value = text
		} else if w.Field == nil && (w.Label == "" || w.LabelFrom == gui.FromTooltip || w.Role == gui.Tab) && text != "" {
			w.Label, w.LabelFrom, w.Text = text, gui.FromContent, text
		}
		if w.Role != gui.ListItem {
			w.Children = controls
		}
		if w.Role == gui.Cell && w.Label == "" {
			w.Offers &= gui.Clickable // It may be a check box. All else is done as well by the cells beside it.
		}
	}
}

// rowsOf groups a table's cells, which the toolkits give as one list.
func (s *screen) rowsOf(table *gui.Widget) (rows []*gui.Widget) {
	isCell := func(w *gui.Widget) bool { return w.Role == gui.Cell || w.Role == gui.Header }
	for rest := table.Children; len(rest) > 0; {
		first := rest[0]
		if !isCell(first) {
			rows, rest = append(rows, first), rest[1:]
			continue
		}
		row := gui.Widget{Role: gui.Row, Box: first.Box, States: first.States & gui.Covered}
		for len(rest) > 0 && isCell(rest[0]) && (rest[0] == first || x11.Centre(rest[0].Box).Y < first.Box.Bottom()) {
			row.Children, row.Box, rest = append(row.Children, rest[0]), union(row.Box, rest[0].Box), rest[1:]
		}
		rows = append(rows, s.keep(origin{s.spots[first.ID].node.Ref, "row"}, row))
	}
	return rows
}

// matters reports whether a widget shows, offers or groups anything.
func matters(w *gui.Widget) bool {
	switch w.Role {
	case gui.Group:
		return len(w.Children) > 1 || len(w.Children) > 0 && w.Label != "" || w.Offers != 0
	case gui.Text:
		return w.Text != ""
	default:
		return area(w.Box) > 0
	}
}
