package explorer

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/rummage-gui/rummage/explorer/actions"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
)

const (
	// So many sequences in a row may fail to take a step before the run gives up.
	mostFailedStarts = 3
	// If they got as far as their first action, another action may do better.
	mostFailedActions = 20
	// An app that has been there is waited for this long, if it goes away.
	comebackPatience = 2 * time.Minute
)

// A worker runs one sequence after another. It holds the explorer's lock whenever it uses what workers share.
type worker struct {
	*Explorer
	runner  *runner.Runner
	deriver *actions.Deriver
	steps   int
	turn    turn
}

func (w *worker) run(ctx context.Context) error {
	fruitless, lastStep := 0, time.Now()
	for !w.stopped(ctx) {
		before := w.steps
		err := w.sequence(ctx)
		if w.steps > before {
			fruitless, lastStep = 0, time.Now()
		} else {
			fruitless++
		}
		patience := mostFailedStarts
		if w.turn.view != nil {
			patience = mostFailedActions
		}
		_, unreachable := errors.AsType[*runner.UnreachableError](err)
		switch {
		case ctx.Err() != nil:
			return nil
		case runner.IsShutOut(err) && (before == 0 || fruitless >= mostFailedStarts):
			return err
		case unreachable && before > 0 && time.Since(lastStep) < comebackPatience:
			if fruitless == 1 {
				w.runner.Log.Warn(fmt.Sprintf("Waiting for the app to come back: %v", err))
			}
			fruitless = 1
			time.Sleep(time.Second / 4)
		case err == nil && fruitless >= mostFailedStarts:
			// The app ends each sequence as it starts, which is a finding, or a hook does.
			return nil
		case err != nil && (fruitless >= patience || before == 0 && (unreachable || errors.Is(err, ErrNothingToDo))):
			return err
		case err != nil:
			w.count(&w.progress.Troubles)
			if w.steps > 0 {
				w.runner.Log.Warn(fmt.Sprintf("Starting afresh after a trouble that is not the app's: %v", err))
			}
		}
	}
	return nil
}

// sequence is the loop of TESTAR's figure.
func (w *worker) sequence(ctx context.Context) (err error) {
	app, steps := w.runner, w.runner.Protocol
	w.begin()
	defer func() {
		w.end(ctx)
		if errors.Is(err, runner.ErrEnded) {
			err = nil
		}
		ctx := context.WithoutCancel(ctx)
		if err == nil && app.State() != nil {
			err = ignoreEnd(steps.FinishSequence(ctx, app))
		}
		err = errors.Join(err, app.Stop(ctx))
	}()

	if err := app.Start(ctx, app.Settings.Target, gui.FastForward); err != nil {
		return err
	}
	if err := steps.BeginSequence(ctx, app); err != nil {
		return err
	}
	if err := w.awaitSomethingToDo(ctx); err != nil {
		return err
	}
	for !w.stopped(ctx) && !app.Ended() {
		if more, err := steps.MoreActions(ctx, app); err != nil || !more {
			return err
		}
		state, err := steps.GetState(ctx, app)
		if err != nil {
			return err
		}
		choices, err := steps.DeriveActions(ctx, app, state)
		if err != nil || len(choices) == 0 {
			return err
		}
		choice, err := steps.SelectAction(ctx, app, state, choices)
		if err != nil {
			return err
		}
		if err := steps.ExecuteAction(ctx, app, choice); err != nil {
			return err
		}
	}
	return nil
}

func ignoreEnd(err error) error {
	if errors.Is(err, runner.ErrEnded) {
		return nil
	}
	return err
}

// awaitSomethingToDo gives an app that draws its first screen late the time to do so.
func (w *worker) awaitSomethingToDo(ctx context.Context) error {
	const pause = 250 * time.Millisecond
	app := w.runner
	for waited := time.Duration(0); !app.Ended() && app.Steps() == 0; waited += pause {
		choices, err := app.Protocol.DeriveActions(ctx, app, app.State())
		if err != nil {
			return err
		}
		for _, choice := range choices {
			if choice.Target != nil || choice.Flow != nil || choice.Kind == gui.Accept || choice.Kind == gui.Press && choice.Text != "Escape" {
				return nil
			}
		}
		if waited >= app.Settings.Timeout/2 {
			return fmt.Errorf("%s %w", app.Settings.Target, ErrNothingToDo)
		}
		// What it waits for may not be a timer, so the time really passes.
		time.Sleep(pause)
		if err := app.Linger(ctx, pause); err != nil {
			return err
		}
	}
	return nil
}
