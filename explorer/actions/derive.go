// Package actions derives what a person could do on a screen, less what the
// user has forbidden.
package actions

import (
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
)

// A Deriver lists the actions of one screen after another.
type Deriver struct {
	scope  *gui.Scope
	filter *Filter
	// home is the address that sequences start at.
	home string

	choices []protocol.Choice
	// visitable remembers the scope's answer for each link, which costs a parse.
	visitable map[string]bool
}

// NewDeriver returns a deriver for the app that starts at home.
func NewDeriver(home string, scope *gui.Scope, filter *Filter) *Deriver {
	return &Deriver{scope: scope, filter: filter, home: home, visitable: map[string]bool{}}
}

// Derive returns a slice that is valid until the next call.
func (d *Deriver) Derive(state *gui.State) []protocol.Choice {
	d.choices = d.choices[:0]
	if dialog := state.NativeDialog(); dialog != nil {
		if !d.filter.Avoids(state, dialog) {
			d.offer(gui.Accept, nil, "")
		}
		if dialog.Class != gui.NoticeClass || len(d.choices) == 0 {
			d.offer(gui.Dismiss, nil, "")
		}
		return d.choices
	}
	if state.Windows == 0 {
		return nil
	}
	s := survey{Deriver: d, forbidden: d.filter.forbidden(state)}
	s.visit(state.Root, nil)
	s.offerDrags()
	s.offerWindow(state)
	return d.choices
}

func (d *Deriver) offer(kind gui.Kind, target *gui.Widget, text string) {
	d.choices = append(d.choices, protocol.Choice{Action: gui.Action{Kind: kind, Target: target, Text: text}})
}

// leadsAway reports whether a link leaves the scope, or launches another program.
func (d *Deriver) leadsAway(w *gui.Widget) bool {
	if w.Link == "" || w.Role == gui.Image || strings.HasPrefix(w.Link, "javascript:") || strings.HasPrefix(w.Link, "blob:") {
		return false
	}
	may, known := d.visitable[w.Link]
	if !known {
		if len(d.visitable) > 100_000 {
			clear(d.visitable)
		}
		may = d.scope.MayVisit(w.Link)
		d.visitable[w.Link] = may
	}
	return !may
}

// A survey is one walk of a screen.
type survey struct {
	*Deriver
	forbidden  func(*gui.Widget) bool
	draggables []*gui.Widget
	targets    []*gui.Widget
	hasDialog  bool
}

func (s *survey) visit(w, form *gui.Widget) {
	if s.forbidden(w) || s.leadsAway(w) {
		return
	}
	switch w.Role {
	case gui.Form:
		form = w
	case gui.Dialog, gui.Menu:
		s.hasDialog = true
	}
	if w.Offers != 0 && w.Usable() && w.Role != gui.Window && !isSpeck(w) {
		s.offerOn(w, form)
	}
	for _, child := range w.Children {
		s.visit(child, form)
	}
}

// isSpeck reports whether a shape is too small to hit, as an islet on a map is. One browser may find a pixel of it where the next finds none.
func isSpeck(w *gui.Widget) bool {
	const smallest = 4
	return max(w.Box.Width, w.Box.Height) < smallest && len(w.Children) == 0 && !w.Role.IsControl()
}

func (s *survey) offerOn(w, form *gui.Widget) {
	plain := [...]struct {
		gesture gui.Gestures
		kind    gui.Kind
	}{
		{gui.Clickable, gui.Click}, {gui.DoubleClickable, gui.DoubleClick}, {gui.RightClickable, gui.RightClick},
		{gui.Hoverable, gui.Hover}, {gui.Editable, gui.Enter}, {gui.Uploadable, gui.Upload}, {gui.LongPressable, gui.LongPress},
	}
	for _, each := range plain {
		if w.Offers&each.gesture != 0 {
			s.offer(each.kind, w, "")
		}
	}
	switch {
	case w.Offers&gui.Selectable != 0 && w.Field != nil && len(w.Field.Options) > 0:
		s.offer(gui.Select, w, "")
	case w.Offers&gui.Checkable != 0 && !w.Is(gui.Checked):
		s.offer(gui.Check, w, "")
	case w.Offers&gui.Checkable != 0 && w.Role != gui.Radio:
		s.offer(gui.Uncheck, w, "")
	}
	if w.Offers&gui.Scrollable != 0 {
		s.offer(gui.Scroll, w, "down")
		s.offer(gui.Scroll, w, "up")
	}
	if w.Offers&gui.Draggable != 0 {
		s.draggables = append(s.draggables, w)
	}
	if w.Offers&gui.DropTarget != 0 && w.Field == nil {
		s.targets = append(s.targets, w)
	}
	s.offerKeys(w, form)
	s.offerStrokes(w, w.Offers)
}

func (s *survey) offerKeys(w, form *gui.Widget) {
	isLine := w.Role == gui.TextBox && w.Field != nil && w.Field.Type != "multiline" && w.Field.Type != "color"
	if isLine && w.Offers&gui.Editable != 0 && !s.submitIsForbidden(form) {
		s.offer(gui.Press, w, "Enter")
	}
	if w.Role == gui.Slider && w.Field == nil {
		s.offer(gui.Press, w, "Right")
		s.offer(gui.Press, w, "Left")
	}
	if w.Is(gui.Focused) && w.Offers&gui.Keyable != 0 {
		for _, key := range []string{"Escape", "Down", "Up", "Tab"} {
			s.offer(gui.Press, w, key)
		}
		if w.Field == nil {
			s.offer(gui.Press, w, "Enter")
		}
	}
}

// submitIsForbidden keeps Enter in a field from setting off a button that must not be touched.
func (s *survey) submitIsForbidden(form *gui.Widget) bool {
	if form == nil || s.filter.isEmpty() {
		return false
	}
	for w := range form.All() {
		if w.Is(gui.Submits) && s.forbidden(w) {
			return true
		}
	}
	return false
}

// offerDrags gives each draggable widget a few destinations, not all: a list has as many as it has items.
func (s *survey) offerDrags() {
	const mostTargets = 6
	for i, w := range s.draggables {
		destinations := s.targets[:min(len(s.targets), mostTargets)]
		if len(destinations) == 0 && len(s.draggables) > 1 {
			destinations = []*gui.Widget{s.draggables[(i+1)%len(s.draggables)]}
		}
		for _, to := range destinations {
			if to != w {
				s.choices = append(s.choices, protocol.Choice{Action: gui.Action{Kind: gui.Drag, Target: w, Destination: to}})
			}
		}
		if len(s.targets) == 0 {
			s.offer(gui.Drag, w, "right")
			s.offer(gui.Drag, w, "down")
		}
	}
}

func (s *survey) offerWindow(state *gui.State) {
	if state.Root.Offers&gui.Keyable != 0 || s.hasDialog {
		s.offer(gui.Press, nil, "Escape")
	}
	if state.Root.Offers&gui.Keyable != 0 {
		for _, key := range []string{"Left", "Right", "Up", "Down", "Tab", "Control+Z"} {
			s.offer(gui.Press, nil, key)
		}
	}
	if state.Root.Offers&gui.Scrollable != 0 {
		if state.Viewport.Bottom() < state.Root.Box.Height-8 {
			s.offer(gui.Scroll, nil, "down")
		}
		if state.Viewport.Y > 0 {
			s.offer(gui.Scroll, nil, "up")
		}
	}
	s.offerStrokes(nil, state.Root.Offers)
	if state.Root.Offers&gui.Turnable != 0 {
		s.offer(gui.Turn, nil, "")
	}
	if state.CanGoBack {
		s.offer(gui.Back, nil, "")
	}
	if state.CanGoForward {
		s.offer(gui.Forward, nil, "")
	}
	switch {
	case state.Windows > 1:
		s.offer(gui.CloseWindow, nil, "")
	case state.Address != s.home && s.home != "" && state.Address != "":
		s.offer(gui.Open, nil, s.home)
	}
	if state.Address != "" && !strings.HasPrefix(state.Address, "about:") {
		s.offer(gui.Reload, nil, "")
	}
}
