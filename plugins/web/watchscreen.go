package web

import (
	"context"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// A page is a document as its probe last told it. Its tree is apart from the
// document's own, which follows the answers to polls.
type page struct {
	doc  *Document
	tree tree
	last *reading
	// owner is the id of the element that shows it, if it is in a frame.
	owner int
	// corner is where its boxes are measured from, in the window.
	corner Point
}

func (win *window) apply(ctx context.Context, driver Driver, doc *Document, r *reading) error {
	p := win.pages[doc.Frame]
	if p == nil || p.doc != doc {
		p = &page{doc: doc, tree: tree{serial: doc.tree.serial}}
		win.pages[doc.Frame] = p
	}
	if doc.Parent == "" {
		win.main = p
	}
	p.last = r
	for _, inner := range win.pages {
		if outer := win.pages[inner.doc.Parent]; outer != nil && inner.owner == 0 {
			var err error
			if inner.owner, err = driver.FrameOwner(ctx, outer.doc, inner.doc); err != nil && ctx.Err() == nil {
				inner.owner = -1 // the frame has gone
			}
		}
	}
	return p.tree.apply(r, nil)
}

// assemble returns a page's widgets, measured from corner, with those of its frames.
func (win *window) assemble(p *page, corner Point, states gui.States) *gui.Widget {
	p.corner = corner
	if p == win.main && len(p.last.Frames) == 0 {
		return p.tree.root
	}
	framed := map[gui.ID]*gui.Widget{}
	for _, spot := range p.last.Frames {
		if inner := win.shownIn(p, spot.ID); inner != nil {
			innerStates := states
			if spot.Covered {
				innerStates |= gui.Covered
			}
			framed[p.tree.id(spot.ID)] = win.assemble(inner, Point{corner.X + spot.X, corner.Y + spot.Y}, innerStates)
		}
	}
	var place func(*gui.Widget) *gui.Widget
	place = func(w *gui.Widget) *gui.Widget {
		placed := *w
		placed.Box.X, placed.Box.Y, placed.States, placed.Children = w.Box.X+corner.X, w.Box.Y+corner.Y, w.States|states, nil
		for _, child := range w.Children {
			placed.Children = append(placed.Children, place(child))
		}
		if inner := framed[w.ID]; inner != nil {
			placed.Children = []*gui.Widget{inner}
		}
		return &placed
	}
	return place(p.tree.root)
}

// shownIn returns the page in a frame element of outer, or nil.
func (win *window) shownIn(outer *page, element int) (shown *page) {
	for _, p := range win.pages {
		// A page that came before outer was in the document that outer replaced.
		fits := p.doc.Parent == outer.doc.Frame && p.owner == element && p.tree.serial > outer.tree.serial
		if fits && !strings.Contains(p.last.Address, "-error:") && (shown == nil || p.tree.serial > shown.tree.serial) {
			shown = p
		}
	}
	return shown
}

// An aim is where an input went.
type aim struct {
	state *gui.State
	// path has the widgets that may be meant, nearest first.
	path []*gui.Widget
	at   Point
}

func (win *window) aim(doc *Document, m message) (aim, bool) {
	p := win.pages[doc.Frame]
	if p == nil || p.doc != doc || win.main == nil {
		return aim{}, false
	}
	last := win.main.last
	a := aim{state: &gui.State{Root: win.assemble(win.main, Point{}, 0), Address: last.Address, Viewport: last.Viewport, Windows: 1}}
	a.at = Point{p.corner.X + m.X, p.corner.Y + m.Y}
	for number := range strings.SplitSeq(m.Path, ",") {
		id, _ := strconv.Atoi(number)
		if w := a.state.Widget(p.tree.id(id)); w != nil {
			a.path = append(a.path, w)
		}
	}
	return a, true
}

// offering returns the nearest widget that offers one of the gestures, or nil.
func (a aim) offering(gestures gui.Gestures) *gui.Widget {
	for _, w := range a.path {
		if w.Offers&gestures != 0 {
			return w
		}
	}
	return nil
}

// meant returns the control that was aimed at or else the text, or nil for the background.
func (a aim) meant() *gui.Widget {
	for i, w := range a.path {
		if w.Role.IsControl() {
			return w
		}
		// An icon with a listener of its own is not the tab or the option that it is in.
		if w.Offers&gui.Clickable != 0 && i == 0 && w.Name() == "" && !a.inButton() {
			return w
		}
	}
	if len(a.path) > 0 && (len(a.path[0].Children) == 0 || a.path[0].Text != "") {
		return a.path[0]
	}
	return a.offering(gui.Clickable | gui.DoubleClickable | gui.RightClickable | gui.Draggable)
}

func (a aim) inButton() bool {
	for _, w := range a.path {
		if w.Role.IsControl() {
			return w.Role != gui.Tab && w.Role != gui.Option && w.Role != gui.ComboBox
		}
	}
	return false
}
