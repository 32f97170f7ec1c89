package web

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

// A window is what a watch knows of one tab.
type window struct {
	tab TabID
	// pages has the latest document of each frame, and main that of the tab itself.
	pages map[string]*page
	main  *page
	// entry is the tab's place in its history.
	entry        int
	appTraversed time.Time
	// shown is set once it has had content, and foreign if a replay would never open it.
	shown, foreign, closesItself bool
}

func (w *watch) window(ctx context.Context, tab TabID) *window {
	if w.windows[tab] == nil {
		w.windows[tab] = &window{tab: tab, pages: map[string]*page{}, foreign: len(w.windows) > 0 && !w.driver.HasOpener(ctx, tab)}
	}
	return w.windows[tab]
}

// admit puts a new window in front, unless it stays empty, as one for a download does.
func (w *watch) admit(win *window) {
	if win.shown || win.main == nil || strings.HasPrefix(win.main.last.Address, "about:") && len(win.main.tree.root.Children) == 0 {
		return
	}
	if win.shown = true; !win.foreign {
		w.stack = append(w.stack, win)
	}
}

// report passes an input on. A session acts only in its newest window, so
// input in an older one comes after closing those in front of it.
func (w *watch) report(win *window, input gui.Input) {
	if input.Action.Kind == gui.Hover || !win.shown && !win.foreign {
		w.ready = append(w.ready, input)
		return
	}
	i := slices.Index(w.stack, win)
	if i < 0 {
		w.ready = append(w.ready, gui.Input{Gap: "input in a window that a replay does not have open"})
		return
	}
	for _, front := range w.stack[i+1:] {
		if !front.closesItself || w.session.activity.isOpen(front.tab) {
			w.ready = append(w.ready, gui.Input{Action: gui.Action{Kind: gui.CloseWindow}})
		}
	}
	w.stack = w.stack[:i+1]
	w.ready = append(w.ready, input)
}

// locateInHistory asks until it is answered, which it is not between two documents.
func (w *watch) locateInHistory(ctx context.Context, win *window) {
	for ctx.Err() == nil && w.session.activity.isOpen(win.tab) {
		if entry, err := w.driver.HistoryIndex(ctx, win.tab); err == nil {
			win.entry = entry
			return
		}
		time.Sleep(listenEvery)
	}
}

func (w *watch) traversed(ctx context.Context, win *window, address string) {
	from, byApp := win.entry, time.Since(win.appTraversed) < brief
	win.appTraversed = time.Time{}
	w.locateInHistory(ctx, win)
	if byApp {
		return
	}
	kind, steps := gui.Forward, win.entry-from
	if steps < 0 {
		kind, steps = gui.Back, -steps
	}
	if address == "about:blank" {
		w.report(win, gui.Input{Gap: "going back past the first page"})
		win.entry = from
		return
	}
	for range steps {
		w.report(win, gui.Input{Action: gui.Action{Kind: kind}})
	}
}
