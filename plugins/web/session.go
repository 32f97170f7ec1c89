package web

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

// Options are what every browser's plugin is told.
type Options struct {
	// Path is the browser to run. Without one, the plugin finds one.
	Path   string
	Headed bool
	// Connect is the debugging address of a running browser, to use in place of starting one.
	Connect string
	// Width and Height are the viewport's.
	Width, Height int
	// Device, if any, has a touch screen in place of a mouse, and a size of its own.
	Device *gui.Device
	// Microphone is a WAV file for the faked microphone to play.
	Microphone string
	Scope      *gui.Scope
	Access     gui.Access
	// FreezeAfter is how much processor time a page may use without answering.
	FreezeAfter time.Duration
	// Watched makes sessions that can be handed to a person; see gui.Watcher.
	Watched bool
}

// ErrNoDisplay is why a headed browser did not start.
var ErrNoDisplay = errors.New("there is no display for the browser's window; run this on a desktop, or set DISPLAY")

// callLimit bounds a call that the page has no part in.
const callLimit = 30 * time.Second

// A Session is a gui.Session in any browser.
type Session struct {
	driver   Driver
	activity *Activity
	options  Options
	pace     gui.Pace
	// uploads is the folder for generated files.
	uploads string

	steps int
	// rows counts the widgets read in this step.
	rows  int
	state *gui.State
	// documents are those that state shows, by serial.
	documents map[uint32]*Document
	frozen    bool
}

// NewSession returns a session on a driver that has one tab open.
func NewSession(driver Driver, activity *Activity, options Options, pace gui.Pace, uploads string) *Session {
	return &Session{
		driver: driver, activity: activity, options: options, pace: pace, uploads: uploads,
		state: &gui.State{Root: emptyWindow(0), Windows: 1},
	}
}

func emptyWindow(id gui.ID) *gui.Widget {
	return &gui.Widget{ID: id, Role: gui.Window, Style: &gui.Style{Opacity: 1}}
}

// Perform implements gui.Session.
func (s *Session) Perform(ctx context.Context, action gui.Action) (gui.Outcome, error) {
	after, err := s.act(ctx, action)
	if err != nil && !errors.Is(err, errInterrupted) && !errors.Is(err, ErrDocumentGone) {
		return gui.Outcome{}, err
	}
	return s.settle(ctx, after)
}

// Observe implements gui.Session.
func (s *Session) Observe(ctx context.Context) (gui.Outcome, error) {
	return s.settle(ctx, aftermath{})
}

// Reread is Observe without the use of anything read before. Tests compare the two.
func (s *Session) Reread(ctx context.Context) (gui.Outcome, error) {
	for _, doc := range s.documents {
		doc.tree = tree{serial: doc.tree.serial}
	}
	return s.Observe(ctx)
}

// Screenshot implements gui.Session.
func (s *Session) Screenshot(ctx context.Context, show *gui.Widget) (picture gui.Picture, err error) {
	if s.frozen {
		return picture, errors.New("a frozen page draws nothing")
	}
	ctx, cancel := context.WithTimeout(ctx, callLimit/3)
	defer cancel()
	err = s.attend(ctx, func(ctx context.Context) error {
		if show != nil {
			picture.Mark = s.bringIntoView(ctx, show)
		}
		picture.JPEG, err = s.driver.Screenshot(ctx, s.activity.view().tab)
		return err
	})
	return picture, err
}

// bringIntoView returns a widget's box in the viewport, or nil if it cannot be seen.
func (s *Session) bringIntoView(ctx context.Context, w *gui.Widget) *gui.Rect {
	point, err := s.aim(ctx, w, true)
	if err != nil {
		return nil
	}
	var box *gui.Rect
	if _, err := s.askAbout(ctx, w, &box, "boxAroundAim"); err != nil || box == nil {
		return nil
	}
	box.X, box.Y = box.X+point.X, box.Y+point.Y
	return box
}

// Evaluate implements gui.Evaluator.
func (s *Session) Evaluate(ctx context.Context, source string) (value json.RawMessage, err error) {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	main := s.activity.view().main
	if main == nil {
		return nil, ErrDocumentGone
	}
	// No watch for a freeze: the time is the script's, not the app's.
	ctx, interrupt := context.WithCancelCause(ctx)
	defer interrupt(nil)
	s.activity.onInterrupt(interrupt)
	if value, err = s.driver.Evaluate(ctx, main, source); err != nil && errors.Is(context.Cause(ctx), errInterrupted) {
		return nil, gui.ErrInterrupted
	}
	return value, err
}

// Close implements gui.Session.
func (s *Session) Close() error { return s.driver.Close() }

// ask calls a method of a document's probe, and decodes its answer.
func (s *Session) ask(ctx context.Context, doc *Document, answer any, method string, args ...any) error {
	value, err := s.driver.Evaluate(ctx, doc, ProbeCall(method, args...))
	if err != nil {
		return fmt.Errorf("read the page: %w", err)
	}
	var encoded string
	if err := json.Unmarshal(value, &encoded); err != nil {
		return fmt.Errorf("read the page: %w", err)
	}
	return json.Unmarshal([]byte(encoded), answer)
}
