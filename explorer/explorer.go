package explorer

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/rummage-gui/rummage/explorer/actions"
	"github.com/rummage-gui/rummage/explorer/atlas"
	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/strategy"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
)

// ErrNothingToDo means that the app's first screen offers no action.
var ErrNothingToDo = errors.New("shows nothing to click or fill in")

const (
	// So many sequences in a row may fail to take a step before the run gives up.
	mostFailedStarts = 3
	// An app that has been there is waited for this long, if it goes away.
	comebackPatience = 2 * time.Minute
)

// Progress is how far a run has come.
type Progress struct {
	Steps, Sequences, States int
	// Troubles counts the sequences that ended through no fault of the app's.
	Troubles int
	Elapsed  time.Duration
}

// An Explorer explores one app.
type Explorer struct {
	// OnProgress, if set, is told of each step.
	OnProgress func(Progress)

	runner   *runner.Runner
	store    *triage.Store
	deriver  *actions.Deriver
	values   *inputs.Source
	model    *model.Model
	atlas    *atlas.Atlas
	strategy strategy.Strategy

	start    time.Time
	progress Progress
	// stopped is set once the run is to end with the step under way.
	stopped func() bool
	failed  bool
	turn    turn
}

// New returns an explorer that files what it finds in store. The error is a mistake in the settings.
func New(env runner.Environment, filter *actions.Filter, store *triage.Store) (*Explorer, error) {
	settings := env.Settings
	random := rand.New(rand.NewPCG(uint64(settings.Seed), 0)) //nolint:gosec // a seed must repeat
	values, err := inputs.New(settings, random, time.Now())
	if err != nil {
		return nil, err
	}
	e := &Explorer{
		runner: runner.New(env), store: store, values: values, model: model.New(),
		deriver: actions.NewDeriver(settings.Target, env.Scope, filter),
	}
	e.strategy = strategy.New(settings.Strategy, e.model, values, random)
	e.runner.Protocol = env.Scripts.Wrap(e.builtin(e.runner.Protocol))
	e.runner.OnStep = e.record
	e.atlas = atlas.New(e.runner, atlas.Options{Scope: env.Scope, Avoids: filter.Avoids, Pictures: settings.TriageFor > 0})
	return e, nil
}

// Model returns what has been learned of the app.
func (e *Explorer) Model() *model.Model { return e.model }

// Atlas returns what has been seen of the app.
func (e *Explorer) Atlas() *atlas.Atlas { return e.atlas }

// Progress says how far the run has come.
func (e *Explorer) Progress() Progress {
	progress := e.progress
	progress.States, progress.Elapsed = e.model.States(), time.Since(e.start)
	return progress
}

// Run explores until the settings' time or steps are used up, or ctx ends. The
// step under way when time runs out is still judged. An error means that the app
// could not be tested, or no longer.
func (e *Explorer) Run(ctx context.Context) error {
	settings := e.runner.Settings
	e.start = time.Now()
	e.stopped = func() bool {
		return ctx.Err() != nil || settings.FailFast && e.failed ||
			settings.For > 0 && time.Since(e.start) >= settings.For || settings.Steps > 0 && e.progress.Steps >= settings.Steps
	}
	fruitless, lastStep := 0, time.Now()
	for !e.stopped() {
		before := e.progress.Steps
		err := e.sequence(ctx)
		if e.progress.Steps > before {
			fruitless, lastStep = 0, time.Now()
		} else {
			fruitless++
		}
		_, unreachable := errors.AsType[*runner.UnreachableError](err)
		switch {
		case ctx.Err() != nil:
			return nil
		case runner.IsShutOut(err) && (before == 0 || fruitless >= mostFailedStarts):
			return err
		case unreachable && before > 0 && time.Since(lastStep) < comebackPatience:
			if fruitless == 1 {
				e.runner.Log.Warn(fmt.Sprintf("Waiting for the app to come back: %v", err))
			}
			fruitless = 1
			time.Sleep(time.Second / 4)
		case err == nil && fruitless >= mostFailedStarts:
			// The app ends each sequence as it starts, which is a finding, or a hook does.
			return nil
		case err != nil && (fruitless >= mostFailedStarts || before == 0 && (unreachable || errors.Is(err, ErrNothingToDo))):
			return err
		case err != nil:
			e.progress.Troubles++
			if e.progress.Steps > 0 {
				e.runner.Log.Warn(fmt.Sprintf("Starting afresh after a trouble that is not the app's: %v", err))
			}
		}
	}
	return nil
}

// sequence is the loop of TESTAR's figure.
func (e *Explorer) sequence(ctx context.Context) (err error) {
	app, steps := e.runner, e.runner.Protocol
	e.progress.Sequences++
	e.strategy.Restart()
	e.turn = turn{}
	defer func() {
		e.learn(nil)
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
	if err := e.awaitSomethingToDo(ctx); err != nil {
		return err
	}
	for !e.stopped() && !app.Ended() {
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
func (e *Explorer) awaitSomethingToDo(ctx context.Context) error {
	const pause = 250 * time.Millisecond
	app := e.runner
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

func (e *Explorer) record(step *gui.Step, verdicts []oracle.Verdict) {
	news := e.store.Record(e.runner, step, verdicts)
	var ids []string
	for _, finding := range news {
		e.failed, ids = e.failed || finding.Fails(), append(ids, finding.ID)
	}
	e.atlas.Record(step, ids)
	if step.Before != nil && step.Action.Kind != "" {
		e.progress.Steps++
		if view := e.turn.view; view != nil {
			e.atlas.Visit(uint64(view.Key), time.Since(e.start))
		}
		e.turn.effect.Steps = append(e.turn.effect.Steps, step)
		e.turn.effect.Faults += len(verdicts)
		e.turn.effect.NewFaults += len(news)
	}
	if e.OnProgress != nil {
		e.OnProgress(e.Progress())
	}
}
