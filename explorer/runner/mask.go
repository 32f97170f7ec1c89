package runner

import (
	"context"
	"strings"

	"github.com/rummage-gui/rummage/explorer/runner/login"
	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// exchange is the only way to the session. Secrets are revealed on the way in
// and masked on the way out, so no oracle, trail, model or report ever has one.
func (r *Runner) exchange(ctx context.Context, action gui.Action) (gui.Outcome, error) {
	if r.raw != r.state {
		action.Target, action.Destination = twin(r.raw, action.Target), twin(r.raw, action.Destination)
	}
	if action.Kind == gui.Open {
		action.Text = r.Secrets.RevealAddress(action.Text)
	} else {
		action.Text = r.Secrets.Reveal(action.Text)
	}
	outcome, err := r.session.Perform(ctx, action)
	if err != nil {
		return outcome, r.maskError(err)
	}
	outcome.Events = append(outcome.Events, r.Server.Events(ctx, outcome.Events)...)
	r.raw = outcome.State
	return r.screen.Mask(outcome), nil
}

// maskCode covers the lines of source that were added to stacks after they left the session.
func (r *Runner) maskCode(events []gui.Event) {
	for _, event := range events {
		for i := range event.Stack {
			event.Stack[i].Code = r.Secrets.Mask(event.Stack[i].Code)
		}
	}
}

// twin returns a widget as another view of the same screen has it.
func twin(state *gui.State, w *gui.Widget) *gui.Widget {
	if w == nil || state == nil || state.Widget(w.ID) == nil {
		return w
	}
	return state.Widget(w.ID)
}

// screenFor returns the screen as the line's writer saw it: a person sees no masks.
func (r *Runner) screenFor(line sequences.Step) *gui.State {
	if r.raw == r.state || secrets.HasMask(line.String()) {
		return r.state
	}
	return r.raw
}

// notePassword makes a secret of what a login or a variable is about to enter as a password.
func (r *Runner) notePassword(action gui.Action, line sequences.Step) {
	if action.Kind != gui.Enter || !login.IsPassword(action.Target) || !r.loggingIn && !hasVariables(&line) {
		return
	}
	if strings.Contains(string(line.Text), string(sequences.Variable(sequences.Unique))) {
		return
	}
	if len(action.Text) < secrets.Shortest && r.loggingIn && r.Login.Home() == "" {
		r.Log.Warn("The password is too short to be told from other text, and is not masked")
	}
	r.Secrets.Add("password", action.Text)
}

// Mask hides secrets, and the values of variables, in a text.
func (r *Runner) Mask(text string) string {
	if r.loggingIn {
		// The login's secret variables are in the set; its others, such as a user's name, are plain words.
		return r.Secrets.Mask(text)
	}
	return r.variables.Mask(r.Secrets.Mask(text))
}

type maskedError struct {
	error
	secrets *secrets.Set
}

func (e maskedError) Error() string { return e.secrets.Mask(e.error.Error()) }
func (e maskedError) Unwrap() error { return e.error }

func (r *Runner) maskError(err error) error {
	if err == nil {
		return nil
	}
	return maskedError{err, r.Secrets}
}
