package x11

import (
	"image"
	"slices"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"github.com/rummage-gui/rummage/gui"
)

// A Point is a pixel of the screen.
type Point = image.Point

// A Button is one of the mouse's.
type Button byte

// The buttons. A notch of the wheel is a click of one.
const (
	Left      Button = 1
	Right     Button = 3
	WheelUp   Button = 4
	WheelDown Button = 5
)

// Toolkits take two clicks that are no further apart than 5 pixels for a double click.
const apart = 7

// Centre returns the middle of a box.
func Centre(box gui.Rect) Point { return Point{X: box.X + box.Width/2, Y: box.Y + box.Height/2} }

// Move puts the pointer somewhere.
func (d *Display) Move(to Point) {
	xtest.FakeInput(d.conn, xproto.MotionNotify, 0, 0, d.root, int16(to.X), int16(to.Y), 0) //nolint:gosec // it is on the screen
}

// Hold presses or releases a button.
func (d *Display) Hold(button Button, down bool) {
	kind := byte(xproto.ButtonRelease)
	if down {
		kind = xproto.ButtonPress
	}
	xtest.FakeInput(d.conn, kind, byte(button), 0, d.root, 0, 0, 0)
}

// Click clicks in a box so many times. Steps follow each other faster than a
// person's, so it keeps clear of the last two clicks, to which it would be added.
func (d *Display) Click(box gui.Rect, button Button, times int) {
	at := Centre(box)
	for _, shift := range []int{0, apart, -apart} {
		p := Centre(box).Add(Point{X: shift})
		near := func(earlier Point) bool { return p.Sub(earlier).In(image.Rect(1-apart, 1-apart, apart, apart)) }
		if p.X > box.X && p.X < box.Right()-1 && !slices.ContainsFunc(d.clicks[:], near) {
			at = p
			break
		}
	}
	d.clicks = [2]Point{at, d.clicks[0]}
	d.Tap(at, button, times)
}

// Tap presses and releases a button so many times, at a point.
func (d *Display) Tap(at Point, button Button, times int) {
	d.Move(at)
	for range times {
		d.Hold(button, true)
		d.Hold(button, false)
	}
}
