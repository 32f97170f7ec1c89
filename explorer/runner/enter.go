package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/explorer/runner/login"
	"github.com/rummage-gui/rummage/explorer/runner/server"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// enterOrRestore gives a login that used to work a second chance on restored data, since exploring may have locked its user out.
func (r *Runner) enterOrRestore(ctx context.Context) error {
	err := r.enter(ctx)
	if _, refused := errors.AsType[*login.Error](err); !refused || r.restores || r.Login.Home() == "" || r.Settings.Start+r.Settings.Reset == "" {
		return err
	}
	r.Log.Warn("The login no longer works, so the app's data is restored")
	if err := r.Server.Prepare(ctx, true); err != nil {
		return err
	}
	return r.enter(ctx)
}

// enter starts a session that is logged in, and opens the app in it.
func (r *Runner) enter(ctx context.Context) error {
	l := r.Login
	if l.Path == "" {
		return r.enterWithSettings(ctx)
	}
	if r.wanted == nil && r.address == r.Settings.Target {
		r.address = cmp.Or(l.Home(), r.address)
		r.trail.Address = r.address
	}
	if stored := l.Stored(r.restores); stored != nil && (r.wanted == nil || !l.HasMet(r.wanted)) {
		if err := r.openSession(ctx, *stored); err != nil {
			return err
		}
		opened, err := r.open(ctx)
		if err != nil {
			return err
		}
		in := l.Out(r.address, opened.Outcome) == ""
		if l.Tried(r.restores, in); in {
			return r.accept(ctx, opened, nil)
		}
	}
	if err := r.logIn(ctx); err != nil || l.Fleeting() {
		return err
	}
	return r.openAfterLogin(ctx)
}

// openAfterLogin opens the app, and the first time learns whether and where that can be done.
func (r *Runner) openAfterLogin(ctx context.Context) error {
	l, landing := r.Login, r.state.Address
	opened, err := r.reopen(ctx, r.address)
	if err != nil {
		return err
	}
	if r.address != r.Settings.Target {
		return r.accept(ctx, opened, nil)
	}
	if l.Barred(opened.Outcome) != "" {
		// Either the target is the login page itself, or the login lives only in the page's memory.
		if opened, err = r.reopen(ctx, landing); err != nil {
			return err
		}
		if sign := l.Barred(opened.Outcome); sign != "" {
			r.Log.Warn("Each sequence will stay where the login ends: when the app is opened again, " + sign)
			l.SetFleeting()
			return r.logIn(ctx)
		}
		if r.wanted != nil {
			if opened, err = r.reopen(ctx, r.address); err != nil {
				return err
			}
			return r.accept(ctx, opened, nil)
		}
		r.address, r.trail.Address = landing, landing
	}
	l.Calibrate(r.address, opened.Outcome)
	return r.accept(ctx, opened, nil)
}

// reopen goes by an empty page, which keeps the login's pages out of the history, as they are with a stored state.
func (r *Runner) reopen(ctx context.Context, address string) (*gui.Step, error) {
	if _, err := r.exchange(ctx, gui.Action{Kind: gui.Open, Text: "about:blank"}); err != nil {
		return nil, err
	}
	r.state = nil
	return r.act(ctx, gui.Action{Kind: gui.Open, Text: address})
}

func (r *Runner) open(ctx context.Context) (*gui.Step, error) {
	return r.act(ctx, gui.Action{Kind: gui.Open, Text: r.address})
}

// enterWithSettings has no script to fall back on.
func (r *Runner) enterWithSettings(ctx context.Context) error {
	if err := r.openSession(ctx, r.Login.Given); err != nil {
		return err
	}
	opened, err := r.open(ctx)
	if err != nil {
		return err
	}
	if r.address == r.Settings.Target {
		sign := r.Login.Barred(opened.Outcome)
		if sign == "" && r.Login.Home() != "" {
			sign = r.Login.Out(r.address, opened.Outcome)
		}
		if sign != "" {
			return &login.Error{Where: r.Mask(r.address), Cause: fmt.Errorf("%s; the credentials in the settings are wrong, or have expired", sign)}
		}
		r.Login.Calibrate(r.address, opened.Outcome)
	}
	return r.accept(ctx, opened, nil)
}

// logIn runs the login script in a fresh session.
func (r *Runner) logIn(ctx context.Context) error {
	defer func(variables *sequences.Variables) { r.variables, r.loggingIn = variables, false }(r.variables)
	r.variables, r.loggingIn = r.Login.Variables(), true
	codeEnds, err := r.followLogin(ctx)
	if _, failed := errors.AsType[*login.Error](err); failed && !codeEnds.IsZero() {
		// A code may be good for one login only, and an earlier one may have had it.
		r.Log.Info("The login failed after its one-time code; trying the next code")
		if err = sleep(ctx, time.Until(codeEnds)); err == nil {
			_, err = r.followLogin(ctx)
		}
	}
	if err != nil {
		return err
	}
	// Without it, the next session runs the script.
	if storage, ok := r.storage(ctx); ok {
		r.Login.Keep(storage)
	}
	return nil
}

// storage returns what the session keeps of a login, if that can be had.
func (r *Runner) storage(ctx context.Context) (gui.Storage, bool) {
	keeper, ok := r.session.(gui.Keeper)
	if !ok || r.ended || r.state.NativeDialog() != nil {
		return gui.Storage{}, false
	}
	storage, err := keeper.Stored(ctx)
	return storage, err == nil
}

// followLogin also says when the one-time code that it entered, if any, gives way to the next.
func (r *Runner) followLogin(ctx context.Context) (codeEnds time.Time, err error) {
	l := r.Login
	if err := r.openSession(ctx, l.Given); err != nil {
		return codeEnds, err
	}
	if roamer, ok := r.session.(gui.Roamer); ok {
		roamer.Roam(true)
		defer roamer.Roam(false)
	}
	if l.Lines[0].Kind != gui.Open {
		if err := r.Perform(ctx, gui.Action{Kind: gui.Open, Text: r.Settings.Target}); err != nil {
			return codeEnds, err
		}
	}
	for _, line := range l.Lines {
		if err := r.follow(ctx, line, r.Settings.Timeout); err != nil {
			return codeEnds, r.loginFailure(line, err)
		}
		if lasts := l.UntilNextCode(string(line.Text), time.Now()); lasts > 0 {
			codeEnds = time.Now().Add(lasts)
		}
	}
	if err := r.await(ctx, r.Settings.Timeout, r.hasArrived); err != nil {
		return codeEnds, r.loginFailure(l.Lines[len(l.Lines)-1], err)
	}
	return codeEnds, nil
}

// hasArrived says why the login is not over, if it is not.
func (r *Runner) hasArrived() (why, err error) {
	switch sign := r.Login.Barred(gui.Outcome{State: r.state}); {
	case r.ended:
		return nil, ErrEnded
	case r.pageStatus >= http.StatusBadRequest:
		return fmt.Errorf("afterwards the app answered %d", r.pageStatus), nil
	case sign != "":
		return fmt.Errorf("afterwards %s", strings.Replace(sign, "it", "the app still", 1)), nil
	case !r.Scope.Covers(r.raw.Address):
		return fmt.Errorf("it ends at %s, and not in the app", r.state.Address), nil
	default:
		return nil, nil
	}
}

// loginFailure leaves an error that is not the script's as it is.
func (r *Runner) loginFailure(line sequences.Step, err error) error {
	if !isLost(err) && !errors.Is(err, sequences.ErrCheckFailed) && !errors.Is(err, ErrEnded) {
		return err
	}
	if r.state != nil {
		err = fmt.Errorf("%w\n  %s", err, login.Scene(r.state))
	}
	return r.Login.Failed(line, err)
}

// IsShutOut reports whether an error is a login that failed, or an app that could not be started or reset.
func IsShutOut(err error) bool {
	_, refused := errors.AsType[*login.Error](err)
	_, down := errors.AsType[*server.Error](err)
	return refused || down
}

// StillIn looks into any sign that the session has been logged out, by opening
// the app as a step of the sequence. If it has, the sequence should end.
func (r *Runner) StillIn(ctx context.Context) (bool, error) {
	if r.watch == nil || r.watch.Alarm == nil || r.ended || r.state.NativeDialog() != nil {
		return true, nil
	}
	alarm := *r.watch.Alarm
	why := r.Login.Sign(alarm)
	if !r.Login.Fleeting() {
		if err := r.Perform(ctx, gui.Action{Kind: gui.Open, Text: r.address}); err != nil {
			return false, err
		}
		why = r.Login.Out(r.address, r.latest)
	}
	if why == "" {
		r.Login.Excuse(alarm)
		r.watch.Acquit()
		return true, nil
	}
	for _, name := range r.watch.Convict() {
		r.Log.Info(fmt.Sprintf("Logged out after %q, which is left alone from now on", name))
	}
	return false, nil
}
