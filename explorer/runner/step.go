package runner

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
)

// blankPatience is how many seconds an empty screen is given to fill, before it is judged.
const blankPatience = 3

// An UnreachableError means that the address at which a sequence starts gave no page of the app's.
type UnreachableError struct{ Address, Cause string }

func (e *UnreachableError) Error() string { return fmt.Sprintf("%s %s", e.Address, e.Cause) }

// Perform implements protocol.App.
func (r *Runner) Perform(ctx context.Context, action gui.Action) error {
	return r.perform(ctx, action, nil)
}

// perform does an action, which line may have given, and judges what follows.
func (r *Runner) perform(ctx context.Context, action gui.Action, line *sequences.Step) error {
	step, err := r.act(ctx, action)
	if err != nil {
		return err
	}
	return r.accept(ctx, step, line)
}

// act does an action. Until the step is accepted, nothing else knows of it.
func (r *Runner) act(ctx context.Context, action gui.Action) (*gui.Step, error) {
	if err := r.usable(); err != nil {
		return nil, err
	}
	if err := sleep(ctx, max(r.Settings.SlowMotion, r.manners.pause())); err != nil {
		return nil, err
	}
	if r.BeforeAction != nil && !r.loggingIn {
		r.BeforeAction(ctx, action)
	}
	outcome, err := r.exchange(ctx, action)
	if err != nil {
		return nil, err
	}
	if outcome, err = r.awaitContent(ctx, outcome); err != nil {
		return nil, err
	}
	action.Text = r.Secrets.Mask(action.Text)
	return &gui.Step{Before: r.state, Action: action, Outcome: outcome}, nil
}

// accept makes a step part of the sequence, and judges it.
func (r *Runner) accept(ctx context.Context, step *gui.Step, line *sequences.Step) error {
	r.manners.note(step.Outcome, r.Environment)
	r.pageStatus = 0
	if page := lastPage(step.Outcome).Request; page != nil {
		r.pageStatus = page.Status
	}
	// A login form may come with a refusal.
	gated := r.loggingIn && (r.pageStatus == http.StatusUnauthorized || r.pageStatus == http.StatusForbidden)
	if r.state == nil && !gated {
		if cause := refusal(step.Outcome); cause != "" {
			return &UnreachableError{step.Action.Text, cause}
		}
	}
	if !r.starting {
		r.trail.add(step, line)
	}
	return r.conclude(ctx, step)
}

func (r *Runner) usable() error {
	switch {
	case r.session == nil:
		return errors.New("the app has not been started")
	case r.ended:
		return ErrEnded
	default:
		return nil
	}
}

// Linger lets a little of the app's time pass, and judges what follows. It is no part of the trail.
func (r *Runner) Linger(ctx context.Context, duration time.Duration) error {
	if err := r.usable(); err != nil {
		return err
	}
	outcome, err := r.exchange(ctx, gui.Action{Kind: gui.Wait, Text: duration.String()})
	if err != nil {
		return err
	}
	return r.conclude(ctx, &gui.Step{Before: r.state, Outcome: outcome})
}

func (r *Runner) conclude(ctx context.Context, step *gui.Step) error {
	r.state, r.latest, r.ended = step.State, step.Outcome, step.Ended()
	if r.loggingIn {
		if r.Login.Observe(step); !r.Scope.Covers(step.State.Address) {
			return nil // The identity provider is not under test.
		}
		if storage, ok := r.storage(ctx); ok {
			r.Login.NoteCookies(storage.Cookies)
		}
	} else if r.watch != nil && !r.starting {
		r.watch.See(step)
	}
	r.Sources.Trace(ctx, step.Events)
	r.maskCode(step.Events)
	verdicts, err := r.Protocol.GetVerdicts(ctx, r, step)
	for i := range verdicts {
		v := &verdicts[i]
		v.Message, v.Cause = r.Mask(v.Message), r.Mask(v.Cause)
	}
	if r.loggingIn {
		r.Login.Met(verdicts)
		// To those who count steps, all of a login is the opening of the app.
		step = &gui.Step{Outcome: step.Outcome}
	}
	if r.OnStep != nil {
		r.OnStep(step, verdicts)
	}
	return err
}

// awaitContent makes one outcome of a screen that is empty at first and what it becomes.
func (r *Runner) awaitContent(ctx context.Context, outcome gui.Outcome) (gui.Outcome, error) {
	if r.state != nil && oracle.IsBlank(r.state) {
		return outcome, nil
	}
	// A page that failed has nothing to come.
	if page := lastPage(outcome).Request; page != nil && page.Status >= http.StatusInternalServerError {
		return outcome, nil
	}
	for range 4 * blankPatience {
		if outcome.Ended() || !oracle.IsBlank(outcome.State) {
			break
		}
		later, err := r.exchange(ctx, gui.Action{Kind: gui.Wait, Text: "250ms"})
		if err != nil {
			return outcome, err
		}
		outcome.State = later.State
		outcome.Glimpses = append(outcome.Glimpses, later.Glimpses...)
		outcome.Events = append(outcome.Events, later.Events...)
		outcome.Cost.Loads += later.Cost.Loads
		outcome.Cost.Stalls += later.Cost.Stalls
	}
	return outcome, nil
}

func lastPage(outcome gui.Outcome) (page gui.Event) {
	for _, event := range outcome.Events {
		if event.Request != nil && event.Request.Purpose == gui.ForPage {
			page = event
		}
	}
	return page
}

// refusal says why opening the app gave nothing to test, if it did not.
func refusal(outcome gui.Outcome) string {
	page := lastPage(outcome)
	switch r := page.Request; {
	case outcome.Ended() || outcome.State.NativeDialog() != nil:
		return ""
	case r == nil && outcome.State.Address == "about:blank" && outcome.Cost.Stalls > 0:
		return "does not answer"
	case r == nil:
		return ""
	case page.Kind == gui.Blocked && outcome.State.Address == "about:blank":
		return fmt.Sprintf("leads to %s, which is out of scope; add its origin to scope if it is the app's", r.URL)
	case page.Kind == gui.Blocked:
		return ""
	case strings.Contains(r.Failure, "CERT"):
		return "has a certificate that cannot be verified; if it is your own, pass --allow-self-signed"
	case r.Status == http.StatusUnauthorized:
		return "answered 401; give it credentials with --basic-auth, --login or headers"
	case r.Status == 0:
		return "cannot be reached: " + r.Failure
	case r.Status >= 400:
		return fmt.Sprintf("answered %d", r.Status)
	case outcome.State.Address == "about:blank":
		return "is not a page"
	default:
		return ""
	}
}

func sleep(ctx context.Context, duration time.Duration) error {
	if duration <= 0 {
		return nil
	}
	select {
	case <-time.After(duration):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
