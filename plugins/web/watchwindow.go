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
	traversal    *traversal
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
	// One that has not arrived by the next input was stopped.
	win.traversal = nil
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

// A traversal is a person's move through the history. Which way it goes is known only once it has arrived.
type traversal struct {
	// accepted is set if the page asked before it let the person leave.
	accepted bool
}

func (win *window) beginTraversal() {
	if win.traversal == nil && time.Since(win.appTraversed) > brief {
		win.traversal = &traversal{}
	}
}

func (w *watch) moved(win *window, entry <-chan int) {
	to, known := <-entry
	if !known || to == win.entry {
		return
	}
	from, traversal := win.entry, win.traversal
	win.entry, win.traversal, win.appTraversed = to, nil, time.Time{}
	if traversal == nil {
		return
	}
	// The first tab's history starts with an empty page, which a replay cannot go to.
	if len(w.stack) > 0 && win == w.stack[0] && min(from, to) == 0 {
		w.report(win, gui.Input{Gap: "going back past the first page"})
		from, to = max(from, 1), max(to, 1)
	}
	kind := gui.Forward
	if to < from {
		kind = gui.Back
	}
	for step := range abs(to - from) {
		w.report(win, gui.Input{Action: gui.Action{Kind: kind}})
		if step == 0 && traversal.accepted {
			w.report(win, gui.Input{Action: gui.Action{Kind: gui.Accept}})
		}
	}
}
