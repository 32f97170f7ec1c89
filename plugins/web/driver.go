package web

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

// A Driver is one isolated set of tabs in a browser. Each call returns when its
// context ends, whatever the page does.
type Driver interface {
	// Evaluate returns the awaited value of an expression. The error is
	// ErrDocumentGone if the document went first, and a *ScriptError if it threw.
	Evaluate(ctx context.Context, doc *Document, expression string) (json.RawMessage, error)
	// FrameOwner returns the probe's id of the element in parent that shows doc.
	FrameOwner(ctx context.Context, parent, doc *Document) (int, error)
	// Flush returns once all that the browser has reported is in the Activity.
	Flush(ctx context.Context)

	// Mouse and Type return when the page has handled the last of the input.
	Mouse(ctx context.Context, tab TabID, events ...MouseEvent) error
	// Type inserts text at the caret, and then presses the keys.
	Type(ctx context.Context, tab TabID, text string, keys ...Keystroke) error
	// SetFile gives a file to the field that the expression evaluates to.
	SetFile(ctx context.Context, doc *Document, field, path string) error

	// Navigate, Traverse and Reload return once the Activity knows of the load.
	Navigate(ctx context.Context, tab TabID, address string) error
	Traverse(ctx context.Context, tab TabID, delta int) error
	Reload(ctx context.Context, tab TabID) error
	StopLoading(ctx context.Context, tab TabID) error
	// History says whether there is a page of the app's before and after this one.
	History(ctx context.Context, tab TabID) (back, forward bool, err error)

	Answer(ctx context.Context, tab TabID, accept bool, text string) error
	CloseTab(ctx context.Context, tab TabID) error
	Screenshot(ctx context.Context, tab TabID) ([]byte, error)

	Cookies(ctx context.Context) ([]gui.Cookie, error)
	SetCookies(ctx context.Context, cookies []gui.Cookie) error
	// Gate returns what the driver asks before it lets a request go.
	Gate() *Gate

	// BusyTime returns the processor time that each page process has used.
	BusyTime(ctx context.Context) (map[int]time.Duration, error)
	// Interrupt returns the stack of the function that does not return or, failing that, a
	// sample of where the script is; see gui.Event. The tab can then only be closed.
	Interrupt(ctx context.Context, tab TabID) (stack []gui.Call, sampled bool, err error)

	Close() error
}

// ErrDocumentGone means that a document was replaced or closed during a call.
var ErrDocumentGone = errors.New("the document has gone")

// A ScriptError is what an evaluated expression threw.
type ScriptError struct{ Message string }

func (e *ScriptError) Error() string { return e.Message }

// TabID is a driver's name for a tab or window.
type TabID string

// A MouseEvent happens at a point of the tab's viewport.
type MouseEvent struct {
	Type MouseType
	Point
	// Button is "left" or "right"; in a move, the one that is held.
	Button string
	Clicks int
	// Wheel is how far a MouseWheel scrolls.
	Wheel Point
}

// MouseType says what the mouse does.
type MouseType int

// The things that a mouse does.
const (
	MouseMove MouseType = iota
	MouseDown
	MouseUp
	MouseWheel
)

// A Point is in pixels.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// A Keystroke is a key, or a printable ASCII character to type.
type Keystroke struct {
	gui.Key
	Character rune
}
