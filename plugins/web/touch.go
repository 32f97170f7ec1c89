package web

import (
	"context"
	"math"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

// A Toucher is a Driver that can be a device with a touch screen.
type Toucher interface {
	// Touch returns when the page has handled the last of the events.
	Touch(ctx context.Context, tab TabID, events ...TouchEvent) error
	// Hold keeps a finger down while a function runs, in such a way that the browser notices a long press.
	Hold(ctx context.Context, tab TabID, at Point, during func() error) error
	// Turn turns the device from upright to sideways, or back.
	Turn(ctx context.Context) error
	// Zoom sets the browser's own zoom, which a pinch changes.
	Zoom(ctx context.Context, tab TabID, scale float64) error
}

// A TouchEvent says where the fingers now are.
type TouchEvent struct {
	Type    TouchType
	Fingers []Point
}

// TouchType says what the fingers do.
type TouchType int

// The things that fingers do.
const (
	TouchDown TouchType = iota
	TouchMove
	TouchUp
)

const (
	// longPress outlasts the delays that browsers and gesture libraries use.
	longPress = 1100 * time.Millisecond
	// A finger that rests this long before it is lifted sets off no fling, whose reach would vary from run to run.
	rest = 90 * time.Millisecond
	// strides is how many moves make up a stroke.
	strides = 5
)

// A hand performs the gestures of one action.
type hand struct {
	*Session
	screen Toucher
	tab    TabID
}

// byHand performs an action with fingers, and reports whether it is one that they do.
func (s *Session) byHand(ctx context.Context, tab TabID, action gui.Action) (done bool, err error) {
	h, able := s.hand(tab)
	switch {
	case !able && action.Kind.IsTouch():
		return true, unusable("this step needs a touch screen; name one with --device")
	case !able:
		return false, nil
	case action.Kind == gui.Hover || action.Kind == gui.RightClick:
		return true, unusable("a touch screen has no mouse; use a long press")
	}
	switch action.Kind {
	case gui.Turn:
		return true, h.screen.Turn(ctx)
	case gui.Swipe:
		return true, h.swipe(ctx, action.Target, direction(action.Text, 1, 1))
	case gui.Scroll:
		return true, h.swipe(ctx, action.Target, direction(action.Text, -1, -1))
	case gui.Pinch, gui.Twist:
		return true, h.pinch(ctx, action)
	case gui.LongPress:
		return true, h.hold(ctx, action.Target)
	default:
		return false, nil
	}
}

// hand returns false unless the session is on a device.
func (s *Session) hand(tab TabID) (hand, bool) {
	screen, able := s.driver.(Toucher)
	return hand{s, screen, tab}, able && s.options.Device != nil
}

func (h hand) tap(ctx context.Context, w *gui.Widget, at Point, times int) error {
	var events []TouchEvent
	for range times {
		events = append(events, TouchEvent{TouchDown, []Point{at}}, TouchEvent{Type: TouchUp})
	}
	if _, err := h.askAbout(ctx, w, new(any), "expectTaps", times); err != nil {
		return err
	}
	return h.screen.Touch(ctx, h.tab, events...)
}

// hold skips the wait only where the page's own timers tell a long press from a tap, and not the browser's.
func (h hand) hold(ctx context.Context, w *gui.Widget) error {
	if w == nil {
		return unusable("a long press needs a widget")
	}
	at, err := h.aim(ctx, w, false)
	if err != nil {
		return err
	}
	var skips bool
	doc, err := h.askAbout(ctx, w, &skips, "expectPress", h.pace == gui.FastForward)
	if err != nil {
		return err
	}
	if !skips {
		return h.screen.Hold(ctx, h.tab, at, func() error { return pause(ctx, longPress) })
	}
	// A dialog may come under the finger, which is lifted all the same.
	defer h.lift(ctx)
	if err := h.screen.Touch(ctx, h.tab, TouchEvent{TouchDown, []Point{at}}); err != nil {
		return err
	}
	if h.driver.Flush(ctx); h.activity.mayBeTimed() {
		return pause(ctx, longPress)
	}
	return h.ask(ctx, doc, new(any), "skip", longPress.Milliseconds())
}

// lift leaves any trouble for the next call to find.
func (h hand) lift(ctx context.Context) { _ = h.screen.Touch(ctx, h.tab, TouchEvent{Type: TouchUp}) }

func pause(ctx context.Context, duration time.Duration) error {
	select {
	case <-time.After(duration):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// stroke moves the fingers along a path, which gives their places from 0 to 1.
func (h hand) stroke(ctx context.Context, path func(along float64) []Point) error {
	events := []TouchEvent{{TouchDown, path(0)}}
	for i := 1.0; i <= strides; i++ {
		events = append(events, TouchEvent{TouchMove, path(i / strides)})
	}
	defer h.lift(ctx)
	if err := h.screen.Touch(ctx, h.tab, events...); err != nil {
		return err
	}
	return pause(ctx, rest)
}

func (h hand) slide(ctx context.Context, from, to Point) error {
	return h.stroke(ctx, func(along float64) []Point {
		return []Point{{from.X + int(along*float64(to.X-from.X)), from.Y + int(along*float64(to.Y-from.Y))}}
	})
}

// An area is a part of the screen, with the zoom at which it is shown.
type area struct {
	gui.Rect
	Scale float64 `json:"scale"`
}

// room returns the part of a widget, or without one of the window, that is on the screen.
func (h hand) room(ctx context.Context, w *gui.Widget) (screen area, err error) {
	main := h.activity.view().main
	if main == nil {
		return screen, ErrDocumentGone
	}
	if err := h.ask(ctx, main, &screen, "screen"); err != nil || w == nil || w.Role == gui.Window {
		return screen, err
	}
	box := h.bringIntoView(ctx, w)
	if box == nil {
		return screen, unusable("it has gone, or something lies over it")
	}
	x, y := max(box.X, 0), max(box.Y, 0)
	screen.Rect = gui.Rect{X: x, Y: y, Width: min(box.Right(), screen.Width) - x, Height: min(box.Bottom(), screen.Height) - y}
	return screen, nil
}

// swipe starts inside the widget, and goes beyond it if it is too small for a swipe to be taken for one.
func (h hand) swipe(ctx context.Context, w *gui.Widget, way Point) error {
	const shortest = 120
	room, err := h.room(ctx, w)
	if err != nil {
		return err
	}
	across, down := room.Width*3/4, room.Height*3/4
	from := Point{room.X + (room.Width-way.X*across)/2, room.Y + (room.Height-way.Y*down)/2}
	return h.slide(ctx, from, Point{max(0, from.X+way.X*max(across, shortest)), max(0, from.Y+way.Y*max(down, shortest))})
}

// pinch moves two fingers, opposite each other, towards, away from or around the widget's middle.
func (h hand) pinch(ctx context.Context, action gui.Action) error {
	room, err := h.room(ctx, action.Target)
	if err != nil {
		return err
	}
	// They land along the widget's longer side.
	radius, angle := 0.4*float64(room.Width), 0.0
	if room.Height > 2*room.Width {
		radius, angle = 0.4*float64(room.Height), math.Pi/2
	}
	move := map[string]struct{ from, to, turn float64 }{
		"in": {1, 0.25, 0}, "out": {0.25, 1, 0}, "clockwise": {0.7, 0.7, math.Pi / 2}, "anticlockwise": {0.7, 0.7, -math.Pi / 2},
	}[action.Text]
	middle := Point{room.X + room.Width/2, room.Y + room.Height/2}
	err = h.stroke(ctx, func(along float64) []Point {
		sin, cos := math.Sincos(angle + along*move.turn)
		reach := radius * (move.from + along*(move.to-move.from))
		dx, dy := int(reach*cos), int(reach*sin)
		return []Point{{middle.X - dx, middle.Y - dy}, {middle.X + dx, middle.Y + dy}}
	})
	if err != nil {
		return err
	}
	// The app may not have kept the pinch from the browser, and the next step should find the page as it was.
	return h.screen.Zoom(ctx, h.tab, room.Scale)
}
