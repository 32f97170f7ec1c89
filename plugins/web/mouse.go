package web

import (
	"context"

	"github.com/rummage-gui/rummage/gui"
)

// nudge is how far a drag without a destination goes.
const nudge = 80

// aim scrolls to a widget, and returns a point of the tab's viewport that hit-tests to it.
// anywhereInside lets that point be on a control inside the widget.
func (s *Session) aim(ctx context.Context, w *gui.Widget, anywhereInside bool) (Point, error) {
	var point *Point
	doc, err := s.askAbout(ctx, w, &point, "aim", anywhereInside)
	for ; err == nil && point != nil && doc.outer != nil; doc = doc.outer {
		err = s.ask(ctx, doc.outer, &point, "aimThrough", doc.owner, point.X, point.Y)
	}
	if err != nil {
		return Point{}, err
	}
	if point == nil {
		return Point{}, unusable("it has gone, or something lies over it")
	}
	return *point, nil
}

func (s *Session) click(ctx context.Context, tab TabID, action gui.Action) error {
	if checked := action.Target.Is(gui.Checked); action.Kind == gui.Check && checked || action.Kind == gui.Uncheck && !checked {
		return nil
	}
	point, err := s.aim(ctx, action.Target, action.Kind == gui.Hover)
	if err != nil {
		return err
	}
	button, clicks := "left", 1
	switch action.Kind {
	case gui.Hover:
		clicks = 0
	case gui.DoubleClick:
		clicks = 2
	case gui.RightClick:
		button = "right"
	}
	if h, able := s.hand(tab); able {
		return h.tap(ctx, action.Target, point, clicks)
	}
	events := []MouseEvent{{Type: MouseMove, Point: point}}
	for n := 1; n <= clicks; n++ {
		events = append(events,
			MouseEvent{Type: MouseDown, Point: point, Button: button, Clicks: n},
			MouseEvent{Type: MouseUp, Point: point, Button: button, Clicks: n})
	}
	if doc := s.documents[serialOf(action.Target.ID)]; s.options.Connect != "" && doc.outer != nil {
		return s.clickInFrame(ctx, doc, events)
	}
	return s.driver.Mouse(ctx, tab, events...)
}

// clickInFrame repeats the first event, a move, until the frame hears of it. A browser that we did not start
// gives frames processes of their own, and routes input by what it last drew, which lags on a busy machine.
func (s *Session) clickInFrame(ctx context.Context, doc *Document, events []MouseEvent) error {
	const mostTries = 30
	var before, after int
	err := s.ask(ctx, doc, &before, "moves")
	for tries := 0; err == nil && after <= before && tries < mostTries; tries++ {
		if err = s.driver.Mouse(ctx, doc.Tab, events[0]); err == nil {
			err = s.ask(ctx, doc, &after, "moves")
		}
	}
	if err == nil {
		err = s.driver.Mouse(ctx, doc.Tab, events...)
	}
	if err != nil {
		return err
	}
	// What the frame's process reports of the click comes before its answer.
	return s.ask(ctx, doc, &after, "moves")
}

func direction(word string, across, down int) Point {
	return map[string]Point{"up": {0, -down}, "down": {0, down}, "left": {-across, 0}, "right": {across, 0}}[word]
}

func (s *Session) scroll(ctx context.Context, tab TabID, action gui.Action) (err error) {
	box := s.state.Viewport
	// The edge is the least likely to belong to something that scrolls by itself.
	point := Point{box.Width - 20, box.Height / 2}
	if target := action.Target; target != nil && target.Role != gui.Window {
		box.Width, box.Height = min(box.Width, target.Box.Width), min(box.Height, target.Box.Height)
		if point, err = s.aim(ctx, target, true); err != nil {
			return err
		}
	}
	wheel := direction(action.Text, box.Width*7/8, box.Height*7/8)
	return s.driver.Mouse(ctx, tab, MouseEvent{Type: MouseWheel, Point: point, Wheel: wheel})
}

func (s *Session) drag(ctx context.Context, tab TabID, action gui.Action) error {
	// The destination is tried first, since nothing may fail once the button is down.
	if action.Destination != nil {
		if _, err := s.aim(ctx, action.Destination, true); err != nil {
			return err
		}
	}
	from, err := s.aim(ctx, action.Target, false)
	if err != nil {
		return err
	}
	by := direction(action.Text, nudge, nudge)
	to := Point{max(1, from.X+by.X), max(1, from.Y+by.Y)}
	if action.Destination != nil {
		if to, err = s.aim(ctx, action.Destination, true); err != nil {
			return err
		}
		if from, err = s.aim(ctx, action.Target, false); err != nil {
			return err
		}
	}
	if h, able := s.hand(tab); able {
		return h.slide(ctx, from, to)
	}
	held := func(x, y int) MouseEvent { return MouseEvent{Type: MouseMove, Point: Point{x, y}, Button: "left"} }
	return s.driver.Mouse(ctx, tab,
		MouseEvent{Type: MouseMove, Point: from},
		MouseEvent{Type: MouseDown, Point: from, Button: "left", Clicks: 1},
		held(from.X+6, from.Y+6), held((from.X+to.X)/2, (from.Y+to.Y)/2), held(to.X, to.Y-1), held(to.X, to.Y),
		MouseEvent{Type: MouseUp, Point: to, Button: "left", Clicks: 1})
}
