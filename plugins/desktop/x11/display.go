package x11

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"sync/atomic"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"github.com/rummage-gui/rummage/gui"
)

// A Display is a connection to an X server that has no window manager. Check and Close may be called from any goroutine.
type Display struct {
	// Screen is the whole of it.
	Screen gui.Rect

	socket net.Conn
	conn   *xgb.Conn
	root   xproto.Window
	atoms  map[string]xproto.Atom
	// changed is set when a window has come, gone or changed its place.
	changed  atomic.Bool
	windows  []Window
	front    xproto.Window
	keyboard keyboard
	clicks   [2]Point
}

// Connect joins the server at a socket. It calls stir, from any goroutine, whenever a window changes.
func Connect(ctx context.Context, socket string, cookie Cookie, stir func()) (*Display, error) {
	// The library would tell the user's terminal of each connection that ends.
	xgb.Logger.SetOutput(io.Discard)
	d := &Display{atoms: map[string]xproto.Atom{}}
	var err error
	if d.socket, err = new(net.Dialer).DialContext(ctx, "unix", socket); err != nil {
		return nil, err
	}
	defer context.AfterFunc(ctx, d.Close)()
	if d.conn, err = xgb.NewConnNet(&greeter{Conn: d.socket, cookie: cookie}); err == nil {
		go d.listen(stir)
		err = d.prepare()
	}
	if err != nil {
		d.Close()
		return nil, fmt.Errorf("connect to the display: %w", err)
	}
	return d, nil
}

func (d *Display) prepare() error {
	screen := xproto.Setup(d.conn).DefaultScreen(d.conn)
	d.root, d.Screen = screen.Root, gui.Rect{Width: int(screen.WidthInPixels), Height: int(screen.HeightInPixels)}
	if err := xtest.Init(d.conn); err != nil {
		return err
	}
	for _, name := range []string{
		"AT_SPI_BUS", "WM_PROTOCOLS", "WM_DELETE_WINDOW", "_NET_WM_NAME", "_NET_WM_WINDOW_TYPE", "_NET_WM_WINDOW_TYPE_TOOLTIP", "_NET_WM_WINDOW_TYPE_DND",
		"_NET_WM_STATE", "_NET_WM_STATE_MODAL",
	} {
		reply, err := xproto.InternAtom(d.conn, false, uint16(len(name)), name).Reply() //nolint:gosec // the names are short
		if reply == nil {
			return gone(err)
		}
		d.atoms[name] = reply.Atom
	}
	// An app that hangs while it has grabbed the server must not hang us.
	xtest.GrabControl(d.conn, true)
	xproto.ChangeWindowAttributes(d.conn, d.root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify})
	// Under load, a key that is released late would repeat.
	xproto.ChangeKeyboardControl(d.conn, xproto.KbAutoRepeatMode, []uint32{xproto.AutoRepeatModeOff})
	d.Move(Point{X: d.Screen.Width - 1, Y: d.Screen.Height - 1})
	return d.readKeyboard()
}

// AnnounceBus tells apps where the accessibility bus is. Qt 5 looks only here.
func (d *Display) AnnounceBus(address string) error {
	const bitsEach = 8
	xproto.ChangeProperty(d.conn, xproto.PropModeReplace, d.root, d.atoms["AT_SPI_BUS"], xproto.AtomString, bitsEach, uint32(len(address)), []byte(address)) //nolint:gosec // it is short
	return d.Check()
}

func (d *Display) listen(stir func()) {
	for {
		switch event, err := d.conn.WaitForEvent(); event.(type) {
		case xproto.MapNotifyEvent, xproto.UnmapNotifyEvent, xproto.ConfigureNotifyEvent:
			d.changed.Store(true)
			stir()
		case nil:
			// An error is about a window that has just gone.
			if err == nil {
				return
			}
		}
	}
}

// Check returns once the server has dealt with all that was sent to it.
func (d *Display) Check() error {
	if reply, err := xproto.GetInputFocus(d.conn).Reply(); reply == nil {
		return gone(err)
	}
	return nil
}

func gone(cause error) error { return errors.Join(errors.New("the display does not answer"), cause) }

// Close ends the connection, and any call that waits on it.
func (d *Display) Close() { _ = d.socket.Close() }
