package runner

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// A LostError means that a line of a script could not be followed.
type LostError struct{ Err error }

func (e *LostError) Error() string { return e.Err.Error() }
func (e *LostError) Unwrap() error { return e.Err }

// Do implements protocol.App.
func (r *Runner) Do(ctx context.Context, lines string) error {
	script, err := sequences.Parse("app.do", []byte(lines))
	if err != nil {
		return err
	}
	for _, line := range script.Steps {
		if line.Check != nil && line.Check.Fault != nil {
			return &sequences.SyntaxError{Path: script.Path, Line: line.Line, Column: 1, Message: "only a script file can check for faults"}
		}
		if err := r.follow(ctx, line, r.Settings.Timeout); err != nil {
			return err
		}
	}
	return nil
}

// follow does what a line says, waiting up to patience for its widget or its
// check. The error is a *LostError or sequences.ErrCheckFailed if that time runs out.
func (r *Runner) follow(ctx context.Context, line sequences.Step, patience time.Duration) error {
	if r.OnLine != nil && !r.loggingIn {
		r.OnLine(r.Secrets.Mask(line.String()))
	}
	return r.await(ctx, patience, func() (why, err error) { return r.attempt(ctx, line) })
}

// await repeats an attempt until it gives no reason why not, or patience runs out.
func (r *Runner) await(ctx context.Context, patience time.Duration, attempt func() (why, err error)) error {
	if r.pace == gui.FastForward && slices.Contains(r.Plugin.Lacks(), gui.Timers) {
		// No waiting can be skipped there, and most of a shrinker's tries lack a widget.
		patience /= 10
	}
	deadline := time.Now().Add(patience)
	// Fast-forwarded, the wait is counted in the app's time, of which most is skipped.
	pause, waited := 25*time.Millisecond, time.Duration(0)
	for {
		why, err := attempt()
		if why == nil || err != nil {
			return err
		}
		if waited >= patience || time.Now().After(deadline) {
			if why = r.maskError(why); errors.Is(why, sequences.ErrCheckFailed) {
				return why
			}
			return &LostError{why}
		}
		if r.pace == gui.FastForward {
			pause = max(pause, patience/4)
		}
		if err := r.Linger(ctx, pause); err != nil {
			return err
		}
		waited += pause
		pause = min(2*pause, 100*time.Millisecond)
	}
}

// attempt tries a line once. why says what it has to wait for.
func (r *Runner) attempt(ctx context.Context, line sequences.Step) (why, err error) {
	if err := r.usable(); err != nil {
		return nil, err
	}
	if line.Check != nil {
		return line.Check.Holds(r.screenFor(line), r.variables), nil
	}
	if done, err := r.passNotices(ctx, line); done || err != nil {
		return nil, err
	}
	action, why := line.Action(r.screenFor(line), r.variables)
	if why != nil && r.raw != r.state {
		// A clue that was made of a mask alone has lost its stars.
		if masked, err := line.Action(r.state, r.variables); err == nil {
			action, why = masked, nil
		}
	}
	if why != nil {
		return why, nil
	}
	if r.raw != r.state {
		action.Target, action.Destination = twin(r.state, action.Target), twin(r.state, action.Destination)
	}
	r.notePassword(action, line)
	if action.Kind == gui.Open {
		if action.Text, err = Resolve(r.address, action.Text); err != nil || !r.mayOpen(action.Text) {
			return nil, &LostError{fmt.Errorf("%s is out of scope; add its origin to scope if it is the app's", r.Mask(action.Text))}
		}
	}
	if err = r.perform(ctx, action, &line); errors.Is(err, gui.ErrUnusable) {
		return err, nil
	}
	return nil, err
}

// passNotices acknowledges an alert that is in a line's way, since one that a
// timer raises does not always come between the same two steps. It reports
// whether the line is the answer to an alert that was acknowledged so.
func (r *Runner) passNotices(ctx context.Context, line sequences.Step) (done bool, err error) {
	if r.state == nil {
		return false, nil
	}
	dialog := r.state.NativeDialog()
	answers := line.Kind == gui.Accept || line.Kind == gui.Dismiss
	switch {
	case answers && dialog == nil && r.acknowledged > 0:
		r.acknowledged--
		return true, nil
	case !answers && dialog != nil && dialog.Class == gui.NoticeClass:
		r.acknowledged++
		r.Log.Info(fmt.Sprintf("Acknowledged an alert that the script did not expect there: %q", dialog.Text))
		return false, r.Perform(ctx, gui.Action{Kind: gui.Accept})
	default:
		return false, nil
	}
}

func (r *Runner) mayOpen(address string) bool {
	return r.Scope.MayVisit(address) || r.loggingIn && strings.HasPrefix(address, "http")
}

// Resolve returns the address that a path means under base.
func Resolve(base, address string) (string, error) {
	from, err := url.Parse(base)
	if err != nil {
		return address, err
	}
	to, err := from.Parse(address)
	if err != nil {
		return address, err
	}
	return to.String(), nil
}
