package login

import (
	"net/http"
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

const (
	// A move is banned after so many logouts that it may have caused.
	mostStrikes  = 2
	mostSuspects = 10
	mostInnocent = 100_000
)

// A move is an action, as it is known again on another screen.
type move struct {
	kind gui.Kind
	role gui.Role
	name string
}

func moveOf(state *gui.State, action gui.Action) (move, bool) {
	w := action.Target
	if action.Kind == gui.Accept {
		w = state.NativeDialog()
	}
	switch {
	case w == nil:
		return move{}, false
	case w.Name() == "":
		return move{action.Kind, w.Role, w.Link + w.Class}, true
	default:
		return move{action.Kind, w.Role, w.Name()}, true
	}
}

// blame is what has been learned of which moves log out.
type blame struct {
	innocent map[move]bool
	strikes  map[move]int
}

func newBlame() blame { return blame{map[move]bool{}, map[move]int{}} }

func (b *blame) bans(state *gui.State, action gui.Action) bool {
	m, ok := moveOf(state, action)
	return ok && b.strikes[m] >= mostStrikes
}

// A Watch follows one sequence, to notice that it is logged out and know why.
type Watch struct {
	login *Login
	// suspects are the moves since the server last served the session.
	suspects []move
	// Alarm is the latest outcome that had a sign of being logged out, until it is looked into.
	Alarm *gui.Outcome
}

// Watch returns a watch for a new sequence.
func (l *Login) Watch() *Watch { return &Watch{login: l} }

// See takes in a step.
func (w *Watch) See(step *gui.Step) {
	if w.login.Sign(step.Outcome) != "" {
		w.Alarm = &step.Outcome
	} else if w.Alarm == nil && slices.ContainsFunc(step.Events, w.wasServed) {
		w.Acquit()
	}
	if m, ok := moveOf(step.Before, step.Action); ok {
		w.suspects = append(w.suspects[max(0, len(w.suspects)-mostSuspects):], m)
	}
}

func (w *Watch) wasServed(event gui.Event) bool {
	r := event.Request
	return r != nil && r.Status == http.StatusOK && (r.Purpose == gui.ForPage || r.Purpose == gui.ForData) && w.login.scope.Owns(r.URL)
}

// Acquit notes that the session is still logged in after the moves so far.
func (w *Watch) Acquit() {
	w.login.mu.Lock()
	defer w.login.mu.Unlock()
	for _, m := range w.suspects {
		if len(w.login.blame.innocent) < mostInnocent {
			w.login.blame.innocent[m] = true
		}
	}
	w.suspects, w.Alarm = nil, nil
}

// Convict notes that the session is logged out, and returns the names of the moves that are now banned.
// The last move that has never been harmless is banned at once. An earlier one
// may have ended the login without showing it, and is banned the second time.
func (w *Watch) Convict() (banned []string) {
	l := w.login
	l.mu.Lock()
	defer l.mu.Unlock()
	// The stored state may have ended with it, which says nothing of whether storing works.
	if l.misses[false] < mostMisses {
		l.misses[false] = -1
	}
	strikes, struck := mostStrikes, map[move]bool{}
	for _, m := range slices.Backward(w.suspects) {
		if l.blame.innocent[m] || struck[m] {
			continue
		}
		if l.blame.strikes[m] += strikes; l.blame.strikes[m] >= mostStrikes {
			banned = append(banned, m.name)
		}
		strikes, struck[m] = 1, true
	}
	w.suspects, w.Alarm = nil, nil
	return banned
}
