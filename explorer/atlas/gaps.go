package atlas

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// mostWatched bounds the controls, forms and addresses that are kept track of.
const mostWatched = 20_000

// A Gap is a part of the app that the run did not get into.
type Gap struct {
	Reason Reason `json:"reason"`
	// What is a label or an address, and Screen is where it was first seen.
	What   string  `json:"what"`
	Screen *Screen `json:"-"`
	// Tries counts a form's submissions, and Field is one that it refused the last time.
	Tries int    `json:"tries,omitempty"`
	Field string `json:"field,omitempty"`

	closed bool
}

// A Reason says what was in the way.
type Reason int

// The reasons.
const (
	SignIn     Reason = iota // a form that asks for a password
	Refused                  // a form that was never accepted
	Disabled                 // a control that was never seen enabled
	OutOfScope               // an origin that was linked to or called
	Avoided                  // a widget or address that the settings forbid
)

type gapKey struct {
	reason Reason
	what   string
	screen *Screen
}

type gaps struct {
	all   []*Gap
	byKey map[gapKey]*Gap
	// met has the controls and links that need no second look.
	met map[string]bool
	// enabled has the controls that were seen enabled, as Gap.What would name them.
	enabled map[string]bool
}

func newGaps() gaps {
	return gaps{byKey: map[gapKey]*Gap{}, met: map[string]bool{}, enabled: map[string]bool{}}
}

func (g *gaps) add(key gapKey, gap *Gap) *Gap {
	if len(g.all) < mostWatched {
		g.byKey[key], g.all = gap, append(g.all, gap)
	}
	return gap
}

// Gaps lists what was not reached, in the order in which it was seen.
func (a *Atlas) Gaps() []*Gap {
	return slices.DeleteFunc(slices.Clone(a.gaps.all), func(gap *Gap) bool {
		return gap.closed || gap.Reason == Disabled && a.gaps.enabled[gap.What]
	})
}

func (a *Atlas) gap(key gapKey) *Gap {
	if gap := a.gaps.byKey[key]; gap != nil {
		return gap
	}
	return a.gaps.add(key, &Gap{Reason: key.reason, What: a.text(key.what), Screen: cmp.Or(key.screen, a.here)})
}

func (a *Atlas) noteGaps(step *gui.Step, from *Screen) {
	for _, event := range step.Events {
		if event.Kind == gui.Blocked && event.Request != nil {
			a.noteAddress(event.Request.URL)
		}
	}
	for _, change := range step.Changes() {
		if change.Now.Role.IsControl() {
			a.noteControl(step.State, change.Now)
		}
	}
	if w := step.Action.Target; from != nil && w != nil && step.Action.Kind == gui.Click && w.Is(gui.Submits) {
		a.noteSubmit(step, from)
	}
}

func (a *Atlas) noteControl(state *gui.State, w *gui.Widget) {
	met := a.gaps.met
	if len(met) >= mostWatched {
		return
	}
	if w.Link != "" && !met[w.Link] {
		met[w.Link] = true
		a.noteAddress(w.Link)
	}
	label := w.Name()
	switch {
	case label == "" || met[label]:
	case w.Is(gui.Disabled):
		a.gap(gapKey{reason: Disabled, what: label})
	default:
		met[label], a.gaps.enabled[a.text(label)] = true, true
		if a.options.Avoids(state, w) {
			a.gap(gapKey{reason: Avoided, what: label})
		}
	}
}

func (a *Atlas) noteAddress(address string) {
	switch u, err := url.Parse(address); {
	case err != nil || a.options.Scope.MayVisit(address):
	case a.options.Scope.Avoids(address):
		what := shapeOf(address)
		if page, _, _ := strings.Cut(address, "?"); u.RawQuery != "" && !a.options.Scope.Avoids(page) {
			what += queryShapeOf(u)
		}
		a.gap(gapKey{reason: Avoided, what: what})
	case strings.HasPrefix(u.Scheme, "http"):
		a.gap(gapKey{reason: OutOfScope, what: gui.Origin(u)})
	}
}

// noteSubmit takes a form for refused if it is still there, and has an invalid
// field, or the server refused it, or it still asks for a password.
func (a *Atlas) noteSubmit(step *gui.Step, from *Screen) {
	label := step.Action.Target.Name()
	key := gapKey{Refused, label, from}
	sent := formOf(step.Before, step.Action.Target)
	if sent.IsSignIn() {
		key.reason = SignIn
	}
	gap := a.gap(key)
	if gap.closed {
		return
	}
	gap.Tries++
	var form *gui.Widget
	for w := range step.State.Root.All() {
		if w.Is(gui.Submits) && w.Name() == label && (form == nil || w.ID == step.Action.Target.ID) {
			form = formOf(step.State, w)
		}
	}
	if form == nil {
		gap.closed = true
		return
	}
	for w := range form.All() {
		// A form that was accepted may be emptied, which makes its required fields invalid.
		if w.Is(gui.Invalid) && w.Field != nil && hasEntry(sent, w) {
			gap.Field = a.text(w.Name())
			return
		}
	}
	gap.closed = !form.IsSignIn() && !slices.ContainsFunc(step.Events, isRefusal)
}

func isRefusal(event gui.Event) bool {
	r := event.Request
	return r != nil && r.Method != http.MethodGet && (event.Kind == gui.Blocked || r.Status/100 == 4)
}

func hasEntry(form, field *gui.Widget) bool {
	for w := range form.All() {
		if w.Field != nil && w.Label == field.Label && w.Value == field.Value {
			return true
		}
	}
	return false
}

func formOf(state *gui.State, w *gui.Widget) *gui.Widget {
	for w.Role != gui.Form && w != state.Root {
		if w = state.Parent(w); w == nil {
			return state.Root
		}
	}
	return w
}
