package web

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

const (
	// listenEvery is how often signs are taken. Their order does not depend on it.
	listenEvery = 15 * time.Millisecond
	// brief bounds a call to a page that may be showing a dialog to the person.
	brief = time.Second
)

// A watch turns the signs of a person's doings into inputs.
type watch struct {
	session *Session
	driver  WatchedDriver
	windows map[TabID]*window
	// stack has the windows that a replay would have open, the one in front last.
	stack []*window
	press *press
	ready []gui.Input
}

// A message is what the probe tells; see tell.js.
type message struct {
	Point
	Kind    string   `json:"kind"`
	Reading *reading `json:"reading"`
	// Path has the ids of what the input was aimed at, nearest first.
	Path     string `json:"path"`
	Text     string `json:"text"`
	Button   int    `json:"button"`
	Clicks   int    `json:"clicks"`
	Modified bool   `json:"modified"`
	Selects  bool   `json:"selects"`
}

// Watch implements gui.Watcher.
func (s *Session) Watch(ctx context.Context) (gui.Watch, error) {
	driver, ok := s.driver.(WatchedDriver)
	if !ok || !s.options.Watched {
		return nil, errors.New("this browser cannot be watched")
	}
	w := &watch{session: s, driver: driver, windows: map[TabID]*window{}}
	err := w.catchUp(ctx)
	// So far, the input was rummage's own.
	w.ready = nil
	return w, err
}

func (w *watch) Next(ctx context.Context) (gui.Input, error) {
	for len(w.ready) == 0 {
		// Looked at first, so that all that came before the end is reported.
		v, interrupted := w.session.activity.view(), context.Cause(ctx)
		if err := w.catchUp(context.WithoutCancel(ctx)); err != nil {
			return gui.Input{}, err
		}
		switch {
		case len(w.ready) > 0:
		case interrupted != nil:
			return gui.Input{}, interrupted
		case v.tabs == 0 || v.lost != nil:
			return gui.Input{}, io.EOF
		case v.crashed:
			return gui.Input{}, errors.New("the page has crashed")
		default:
			time.Sleep(listenEvery)
		}
	}
	input := w.ready[0]
	w.ready = w.ready[1:]
	return input, nil
}

func (w *watch) ShowNote(ctx context.Context, widget *gui.Widget, text string) error {
	ctx, cancel := context.WithTimeout(ctx, brief)
	defer cancel()
	for _, win := range w.windows {
		for _, p := range win.pages {
			if p.tree.serial == serialOf(widget.ID) {
				return w.session.ask(ctx, p.doc, new(bool), "showNote", probeID(widget.ID), text)
			}
		}
	}
	return unusable("it has gone")
}

func (w *watch) catchUp(ctx context.Context) error {
	for _, sign := range w.driver.Signs().take() {
		if err := w.follow(ctx, sign); err != nil {
			return err
		}
	}
	if events, _ := w.session.activity.collect(); len(events) > 0 {
		w.ready = append(w.ready, gui.Input{Events: events})
	}
	return nil
}

func (w *watch) follow(ctx context.Context, sign Sign) error {
	ctx, cancel := context.WithTimeout(ctx, brief)
	defer cancel()
	win := w.window(ctx, sign.Tab)
	switch kind := sign.Action.Kind; {
	case sign.Document != nil:
		return w.hear(ctx, win, sign)
	case kind == gui.Back:
		win.beginTraversal()
	case sign.Entry != nil:
		w.moved(win, sign.Entry)
	case win.traversal != nil && kind == gui.Accept:
		win.traversal.accepted = true
	case win.traversal != nil && kind == gui.Dismiss:
		win.traversal = nil
	case kind == gui.Open && (!win.shown || !w.session.options.Scope.MayVisit(sign.Action.Text)):
		// A pop-up's first page is the app's doing, and a blocked one changes nothing.
	default:
		w.report(win, gui.Input{Action: sign.Action})
	}
	return nil
}

func (w *watch) hear(ctx context.Context, win *window, sign Sign) error {
	var m message
	if err := json.Unmarshal([]byte(sign.Told), &m); err != nil {
		return err
	}
	if m.Reading != nil {
		if err := win.apply(ctx, w.driver, sign.Document, m.Reading); err != nil {
			return err
		}
		w.admit(win)
	}
	switch m.Kind {
	case "screen":
	case "traverses":
		win.appTraversed = time.Now()
	case "closes":
		win.closesItself = true
	default:
		if aimed, ok := win.aim(sign.Document, m); ok {
			w.interpret(win, aimed, m)
		}
	}
	return nil
}
