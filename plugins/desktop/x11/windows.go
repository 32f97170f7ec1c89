package x11

import (
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"github.com/rummage-gui/rummage/gui"
)

// A Window is a top-level window on the screen.
type Window struct {
	ID    xproto.Window
	Box   gui.Rect
	Title string
	// Popup is set for a menu or a list that drops down, and Transient for a window that belongs to another.
	Popup, Transient bool
	// Modal is set for a window that takes all input from those behind it.
	Modal bool
}

// Windows lists the windows from back to front, as Arrange last saw them. Tooltips are left out.
func (d *Display) Windows() []Window { return d.windows }

// Arrange does a window manager's work: it puts new windows in front, in the
// middle of the one behind, and gives the front one the focus. It reports
// whether a window has moved since the last call, which its widgets do not tell.
func (d *Display) Arrange() (moved bool, err error) {
	if !d.changed.Swap(false) {
		return false, nil
	}
	before := d.windows
	if d.windows, err = d.list(); err != nil {
		return false, err
	}
	var front *Window
	for i := range d.windows {
		w := &d.windows[i]
		known := slices.IndexFunc(before, func(old Window) bool { return old.ID == w.ID })
		moved = moved || known >= 0 && before[known].Box != w.Box
		if w.Popup {
			continue
		}
		if known < 0 {
			xproto.ConfigureWindow(d.conn, w.ID, xproto.ConfigWindowStackMode, []uint32{xproto.StackModeAbove})
		}
		if known < 0 || before[known].Box.Width != w.Box.Width || before[known].Box.Height != w.Box.Height {
			d.place(w, front, known < 0)
		}
		front = w
	}
	if front == nil {
		d.front = 0
	} else if front.ID != d.front {
		d.front = front.ID
		d.Focus(*front)
	}
	return moved, d.Check()
}

// Focus gives a window the keyboard.
func (d *Display) Focus(w Window) {
	xproto.SetInputFocus(d.conn, xproto.InputFocusPointerRoot, w.ID, xproto.TimeCurrentTime)
}

func (d *Display) place(w, behind *Window, isNew bool) {
	x, y := w.Box.X, w.Box.Y
	if isNew {
		x, y = 0, 0
		if behind != nil && w.Transient {
			x, y = behind.Box.X+(behind.Box.Width-w.Box.Width)/2, behind.Box.Y+(behind.Box.Height-w.Box.Height)/2
		}
	}
	if w.Box.Width > d.Screen.Width || w.Box.Height > d.Screen.Height {
		d.shrink(w)
	}
	d.moveTo(w, max(0, min(x, d.Screen.Width-w.Box.Width)), max(0, min(y, d.Screen.Height-w.Box.Height)))
}

// shrink fits a window to the screen, as far as the least size in its hints allows.
func (d *Display) shrink(w *Window) {
	const hasLeast, leastWidth, leastHeight = 1 << 4, 5 * 4, 6 * 4
	size := []uint32{uint32(min(w.Box.Width, d.Screen.Width)), uint32(min(w.Box.Height, d.Screen.Height))} //nolint:gosec // sizes are positive
	if hints := d.property(w.ID, xproto.AtomWmNormalHints); len(hints) >= leastHeight+4 && xgb.Get32(hints)&hasLeast != 0 {
		size = []uint32{max(size[0], xgb.Get32(hints[leastWidth:])), max(size[1], xgb.Get32(hints[leastHeight:]))}
	}
	xproto.ConfigureWindow(d.conn, w.ID, xproto.ConfigWindowWidth|xproto.ConfigWindowHeight, size)
}

func (d *Display) moveTo(w *Window, x, y int) {
	if x != w.Box.X || y != w.Box.Y {
		xproto.ConfigureWindow(d.conn, w.ID, xproto.ConfigWindowX|xproto.ConfigWindowY, []uint32{uint32(x), uint32(y)}) //nolint:gosec // the wire has no sign
	}
}

// Slide moves a window that is larger than the screen, so that a part of it comes into view.
func (d *Display) Slide(w Window, part gui.Rect) {
	shift := func(start, end, limit int) int { return max(-start, min(0, limit-end)) }
	d.moveTo(&w, w.Box.X+shift(part.X, part.Right(), d.Screen.Width), w.Box.Y+shift(part.Y, part.Bottom(), d.Screen.Height))
}

// AskToClose does what the button in a window's title bar does.
func (d *Display) AskToClose(w Window) {
	message := xproto.ClientMessageEvent{
		Format: 32, Window: w.ID, Type: d.atoms["WM_PROTOCOLS"],
		Data: xproto.ClientMessageDataUnionData32New([]uint32{uint32(d.atoms["WM_DELETE_WINDOW"]), xproto.TimeCurrentTime, 0, 0, 0}),
	}
	xproto.SendEvent(d.conn, false, w.ID, xproto.EventMaskNoEvent, string(message.Bytes()))
}

func (d *Display) list() ([]Window, error) {
	tree, err := xproto.QueryTree(d.conn, d.root).Reply()
	if tree == nil {
		return nil, gone(err)
	}
	var asked []xproto.GetWindowAttributesCookie
	for _, id := range tree.Children {
		asked = append(asked, xproto.GetWindowAttributes(d.conn, id))
	}
	var windows []Window
	for i, id := range tree.Children {
		attributes, _ := asked[i].Reply()
		if attributes == nil || attributes.MapState != xproto.MapStateViewable || attributes.Class != xproto.WindowClassInputOutput {
			continue
		}
		if w, ok := d.describe(id); ok {
			w.Popup = attributes.OverrideRedirect
			windows = append(windows, w)
		}
	}
	return windows, nil
}

func (d *Display) describe(id xproto.Window) (w Window, matters bool) {
	if d.lists(id, "_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_TOOLTIP", "_NET_WM_WINDOW_TYPE_DND") {
		return w, false
	}
	box, _ := xproto.GetGeometry(d.conn, xproto.Drawable(id)).Reply()
	if box == nil {
		return w, false
	}
	w = Window{
		ID: id, Box: gui.Rect{X: int(box.X), Y: int(box.Y), Width: int(box.Width), Height: int(box.Height)},
		Title: string(d.property(id, d.atoms["_NET_WM_NAME"])), Transient: len(d.property(id, xproto.AtomWmTransientFor)) > 0,
		Modal: d.lists(id, "_NET_WM_STATE", "_NET_WM_STATE_MODAL"),
	}
	// Toolkits keep small windows off the screen, for grabs and selections.
	return w, w.Box.Width > 1 && w.Box.Height > 1 && w.Box.Right() > 0 && w.Box.Bottom() > 0
}

// lists reports whether a window's list of atoms has any of these.
func (d *Display) lists(id xproto.Window, list string, names ...string) bool {
	for atom := range slices.Chunk(d.property(id, d.atoms[list]), 4) {
		if len(atom) == 4 && slices.ContainsFunc(names, func(name string) bool { return d.atoms[name] == xproto.Atom(xgb.Get32(atom)) }) {
			return true
		}
	}
	return false
}

func (d *Display) property(id xproto.Window, name xproto.Atom) []byte {
	if reply, _ := xproto.GetProperty(d.conn, false, id, name, xproto.AtomAny, 0, 256).Reply(); reply != nil {
		return reply.Value
	}
	return nil
}
