package login

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

var loginLabel = regexp.MustCompile(`(?i)^\W*(log|sign)[ -]?(in|on)\W*$`)

// mostExcuses bounds the memory of false alarms.
const mostExcuses = 10_000

// signs is what has been learned of how the app looks to someone who is logged out.
type signs struct {
	// forms has the shape of each form that the script gave a password.
	forms map[string]bool
	// door is the name of the control that the script clicks before it enters anything.
	door string
	// providers has the origins out of scope that the script visited.
	providers map[string]bool
	// excused has the signs that were seen while logged in, alone or followed by the address that had them.
	excused map[string]bool

	// home is the address that was opened just after the script. It showed a
	// way out if hasExit is set, and the script's last checks in proof held there.
	home    string
	hasExit bool
	proof   []*sequences.Check
}

func newSigns() signs {
	return signs{forms: map[string]bool{}, providers: map[string]bool{}, excused: map[string]bool{}}
}

// Observe learns from a step of the login script.
func (l *Login) Observe(step *gui.Step) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch w := step.Action.Target; {
	case w == nil:
	case IsPassword(w):
		l.signs.forms[shapeOf(step.Before, w)] = true
	case step.Action.Kind == gui.Click && l.opensWithAClick() && l.signs.door == "":
		l.signs.door = w.Name()
	}
	if address := step.State.Address; strings.HasPrefix(address, "http") && !l.scope.Covers(address) {
		l.signs.providers[originOf(address)] = true
	}
}

func (l *Login) opensWithAClick() bool {
	first := slices.IndexFunc(l.Lines, func(line sequences.Step) bool { return line.Target != nil })
	return first >= 0 && l.Lines[first].Kind == gui.Click
}

// IsPassword reports whether a widget, which may be nil, is a password field.
func IsPassword(w *gui.Widget) bool { return w != nil && w.Field != nil && w.Field.Type == "password" }

// formOf returns the form around a widget, or nil.
func formOf(state *gui.State, w *gui.Widget) *gui.Widget {
	for w != nil && w.Role != gui.Form {
		w = state.Parent(w)
	}
	return w
}

// shapeOf tells a login form from other forms that have a password field.
func shapeOf(state *gui.State, password *gui.Widget) string {
	form := formOf(state, password)
	if form == nil {
		form = state.Root
	}
	var shape strings.Builder
	for w := range form.All() {
		if w.Role == gui.TextBox && w.Field != nil {
			shape.WriteString(w.Field.Name + "\x00")
		} else if w.Is(gui.Submits) {
			shape.WriteString(w.Name() + "\x00")
		}
	}
	return shape.String()
}

func originOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return gui.Origin(parsed)
}

// The signs that leave no doubt at the app's first page.
const (
	formSign     = "it shows the login form"
	providerSign = "it leads to the identity provider"
	refusalSign  = "it answers 401"
)

// all lists the outcome's signs of being logged out.
func (s *signs) all(outcome gui.Outcome, scope *gui.Scope) []string {
	var found []string
	for w := range outcome.State.Root.All() {
		switch {
		case IsPassword(w) && s.forms[shapeOf(outcome.State, w)]:
			found = append(found, formSign)
		case w.Offers&gui.Clickable != 0 && w.Name() != "" && len(w.Name()) < 40 && (w.Name() == s.door || loginLabel.MatchString(w.Name())):
			found = append(found, `it offers "`+w.Name()+`"`)
		}
	}
	for _, event := range outcome.Events {
		switch r := event.Request; {
		case r == nil:
		case event.Kind == gui.Blocked && r.Purpose == gui.ForPage && s.providers[originOf(r.URL)]:
			found = append(found, providerSign)
		case r.Status == http.StatusUnauthorized && r.Purpose == gui.ForPage:
			found = append(found, refusalSign)
		case r.Status == http.StatusUnauthorized && r.Purpose == gui.ForData && scope.Owns(r.URL):
			address, _, _ := strings.Cut(r.URL, "?")
			found = append(found, address+" answers 401")
		}
	}
	return found
}

// Sign returns a reason to suspect that the session is logged out, or "".
func (l *Login) Sign(outcome gui.Outcome) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, sign := range l.signs.all(outcome, l.scope) {
		if !l.signs.excused[sign] && !l.signs.excused[sign+outcome.State.Address] {
			return sign
		}
	}
	return ""
}

// Excuse notes that an outcome's signs were false alarms at its address.
func (l *Login) Excuse(outcome gui.Outcome) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, sign := range l.signs.all(outcome, l.scope) {
		if outcome.State.Address != l.signs.home && len(l.signs.excused) < mostExcuses {
			l.signs.excused[sign+outcome.State.Address] = true
		}
	}
}

// Barred returns a sign that leaves no doubt that the login has not worked, or "".
func (l *Login) Barred(outcome gui.Outcome) string {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, sign := range l.signs.all(outcome, l.scope) {
		if sign == formSign || sign == providerSign || sign == refusalSign {
			return sign
		}
	}
	return ""
}

// Calibrate learns, once, how the app looks when it is opened at home while logged in.
func (l *Login) Calibrate(home string, outcome gui.Outcome) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := &l.signs
	if s.home != "" {
		return
	}
	s.home, s.hasExit = home, hasExit(outcome.State)
	for _, sign := range s.all(outcome, l.scope) {
		s.excused[sign] = sign != formSign
	}
	for _, line := range slices.Backward(l.Lines) {
		if line.Check == nil {
			break
		}
		if line.Check.Holds(outcome.State, l.Variables()) == nil {
			s.proof = append(s.proof, line.Check)
		}
	}
}

// Out says why a session that has just opened an address is logged out, or returns "".
func (l *Login) Out(address string, outcome gui.Outcome) string {
	if sign := l.Sign(outcome); sign != "" {
		return sign
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if address != l.signs.home || outcome.Ended() || outcome.State.NativeDialog() != nil || hasExit(outcome.State) {
		return ""
	}
	for _, check := range l.signs.proof {
		if check.Holds(outcome.State, l.Variables()) != nil {
			return "the login's last check no longer holds"
		}
	}
	if l.signs.hasExit {
		return "it no longer offers to log out"
	}
	return ""
}

// Home returns the address that was calibrated, or "".
func (l *Login) Home() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.signs.home
}

func hasExit(state *gui.State) bool {
	for w := range state.Root.All() {
		if w.Offers&gui.Clickable != 0 && logoutLabel.MatchString(w.Name()) {
			return true
		}
	}
	return false
}
