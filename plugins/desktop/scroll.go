package desktop

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"math"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/desktop/atspi"
	"github.com/rummage-gui/rummage/plugins/desktop/x11"
)

// mostTurns bounds the search for a widget that is out of view.
const mostTurns = 60

// A pane shows a part of its content.
type pane struct {
	box gui.Rect
	// The wheel is turned over a scroll bar, since over the content it might change a slider.
	upright, across gui.Rect
	outer           *pane
	// position changes when it scrolls.
	position [2]float64
}

// newPane returns nil unless the node scrolls.
func newPane(here *spot, shift image.Point) *pane {
	n, p := here.node, &pane{box: here.box, outer: here.pane}
	for _, bar := range n.Children {
		// Qt wraps each bar in a container.
		for n.Toolkit == atspi.Other && bar.Role != atspi.ScrollBar && len(bar.Children) == 1 {
			bar = bar.Children[0]
		}
		switch box := boxOf(rectangleOf(bar.Box).Add(shift)); {
		case bar.Role != atspi.ScrollBar || !bar.Placed || area(box) == 0 || bar.Has("Value") && bar.Max <= bar.Min:
		case box.Height > box.Width:
			p.upright, p.box, p.position[0] = box, besides(p.box, box), bar.Number
		default:
			p.across, p.box, p.position[1] = box, besides(p.box, box), bar.Number
		}
	}
	// Qt's tables and lists do not show their bars on the bus.
	if n.Toolkit == atspi.Other && n.ListsItems() && n.HasMore() {
		p.upright = p.box
	}
	if n.Role != atspi.ScrollPane && area(p.upright)+area(p.across) == 0 {
		return nil
	}
	return p
}

func (p *pane) offers() gui.Gestures {
	if area(p.upright) == 0 {
		return 0
	}
	return gui.Scrollable
}

// guess returns a box for a node that GTK 3 gives only a size, as it is out of view: where
// it was last seen in its parent or, if never, after the node before it and beyond the pane's edge.
func (s *screen) guess(n *atspi.Node, at place) gui.Rect {
	corner := rectangleOf(at.parent.box).Min
	if offset, seen := s.offsets[n.Ref]; seen {
		corner = corner.Add(offset)
	} else {
		if before := at.parent.lastChild; at.parent.node.Is(atspi.Horizontal) {
			corner.X = max(corner.X, before.Right())
		} else {
			corner.Y = max(corner.Y, before.Bottom())
		}
		if at.parent.placed && area(at.pane.upright) > 0 {
			corner.Y = max(corner.Y, at.pane.box.Bottom())
		}
	}
	return gui.Rect{X: corner.X, Y: corner.Y, Width: n.Box.Width, Height: n.Box.Height}
}

// inView returns the part of the widget that its panes show.
func (s *spot) inView() gui.Rect {
	box := s.box
	for p := s.pane; p != nil; p = p.outer {
		box = intersection(box, p.box)
	}
	return box
}

// turn scrolls by about so many pixels, or by most of the pane if that is less.
func (s *session) turn(p *pane, bar gui.Rect, pixels int) {
	page := float64(p.box.Height)
	if bar == p.across {
		page = float64(p.box.Width)
	}
	// That is how far a notch goes in GTK. Qt's three lines are near enough.
	notch := math.Pow(page, 2.0/3)
	button := x11.WheelDown
	if pixels < 0 {
		button = x11.WheelUp
	}
	s.display.Tap(x11.Centre(bar), button, int(max(1, min(math.Ceil(math.Abs(float64(pixels))/notch), 0.9*page/notch))))
}

// reveal scrolls until a widget is on the screen, and returns where it then is.
func (s *session) reveal(ctx context.Context, id gui.ID) (*spot, error) {
	var last *spot
	// Where the place is a guess, the way may be wrong.
	way := 0
	for range mostTurns {
		here := s.screen.spots[id]
		if here == nil {
			return nil, fmt.Errorf("%w: it has gone", gui.ErrUnusable)
		}
		inView := here.inView()
		if here.placed && isEnoughOf(intersection(inView, s.display.Screen), here.box) {
			return here, nil
		}
		if p := here.hiddenBy(); p == nil {
			s.display.Slide(here.layer.Window, inView)
		} else {
			bar, pixels := p.wayTo(here.box)
			stuck := last != nil && last.box == here.box && last.hiddenBy().position == p.position
			switch {
			case here.layer.blocked || area(bar) == 0 || stuck && (here.placed || way*pixels < 0):
				return nil, fmt.Errorf("%w: it cannot be scrolled to", gui.ErrUnusable)
			case here.placed || way == 0:
				way = pixels
			case stuck:
				way = -way
			}
			if !here.placed {
				pixels = cmp.Compare(way, 0) * math.MaxInt16
			}
			s.turn(p, bar, pixels)
			last = here
		}
		if err := s.settle(ctx); err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("%w: it is too far to scroll to", gui.ErrUnusable)
}

// hiddenBy returns the innermost pane that does not show the widget, or nil.
func (s *spot) hiddenBy() *pane {
	p := s.pane
	for p != nil && s.placed && isEnoughOf(intersection(s.box, p.box), s.box) {
		p = p.outer
	}
	return p
}

// wayTo returns the bar that brings a box into view, and how far it has to go, which is never 0.
func (p *pane) wayTo(box gui.Rect) (bar gui.Rect, pixels int) {
	overhang := func(start, end, from, to int) int { return cmp.Or(min(0, start-from), max(0, end-to)) }
	down, right := overhang(box.Y, box.Bottom(), p.box.Y, p.box.Bottom()), overhang(box.X, box.Right(), p.box.X, p.box.Right())
	if area(p.upright) == 0 || down == 0 && right != 0 {
		return p.across, cmp.Or(right, 1)
	}
	return p.upright, cmp.Or(down, 1)
}

// scroll moves a pane or, given none, the largest that is usable.
func (s *session) scroll(ctx context.Context, target *gui.Widget, way string) error {
	if target == nil {
		for w := range s.screen.state.Root.All() {
			if w.Can(gui.Scrollable) && (target == nil || area(w.Box) > area(target.Box)) {
				target = w
			}
		}
		if target == nil {
			return nil
		}
	}
	here, _, err := s.aim(ctx, target)
	if err != nil {
		return err
	}
	p := cmp.Or(here.own, here.pane)
	if p == nil {
		return nil
	}
	bar, pixels := p.upright, math.MaxInt16
	if way == "left" || way == "right" {
		bar = p.across
	}
	if way == "left" || way == "up" {
		pixels = -pixels
	}
	if area(bar) > 0 {
		s.turn(p, bar, pixels)
	}
	return nil
}
