package explorer

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/rummage-gui/rummage/configs"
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

// Progress is how far a run has come.
type Progress struct {
	Steps, Sequences, States int
	// Troubles counts the sequences that ended through no fault of the app's.
	Troubles int
	Elapsed  time.Duration
}

// Options are what an explorer starts from.
type Options struct {
	Filter *actions.Filter
	Store  *triage.Store
	// Model, if set, is what an earlier run has learned.
	Model *model.Model
	// Without is for benchmarks.
	Without map[strategy.Mechanism]bool
}

// An Explorer explores one app, with one worker or more.
type Explorer struct {
	// OnProgress, if set, is told of each step, by one worker at a time.
	OnProgress func(Progress)

	settings *configs.Settings
	options  Options
	workers  []*worker
	start    time.Time

	// mu guards all below, and the store.
	mu       sync.Mutex
	values   *inputs.Source
	model    *model.Model
	atlas    *atlas.Atlas
	strategy strategy.Strategy
	progress Progress
	failed   bool
}

// New returns an explorer with a worker for each environment. The error is a mistake in the settings.
func New(options Options, envs ...runner.Environment) (*Explorer, error) {
	settings := envs[0].Settings
	random := rand.New(rand.NewPCG(uint64(settings.Seed), 0)) //nolint:gosec // a seed must repeat
	values, err := inputs.New(settings, random, time.Now())
	if err != nil {
		return nil, err
	}
	e := &Explorer{settings: settings, options: options, values: values, model: options.Model}
	if e.model == nil {
		e.model = model.New()
	}
	e.model.Resume()
	e.strategy = strategy.New(strategy.Options{
		Model: e.model, Values: values, Random: random, Settings: settings, LoggedIn: envs[0].Login != nil, Without: options.Without,
	})
	for _, env := range envs {
		w := &worker{Explorer: e, runner: runner.New(env), deriver: actions.NewDeriver(env.Settings.Target, env.Scope, options.Filter)}
		w.runner.Protocol = env.Scripts.Wrap(w.builtin(w.runner.Protocol))
		w.runner.OnStep, w.runner.Profiled = w.record, settings.Coverage
		e.workers = append(e.workers, w)
	}
	e.atlas = atlas.New(e.workers[0].runner, atlas.Options{Scope: envs[0].Scope, Avoids: options.Filter.Avoids, Pictures: settings.TriageFor > 0})
	return e, nil
}

// Model returns what has been learned of the app.
func (e *Explorer) Model() *model.Model { return e.model }

// Atlas returns what has been seen of the app.
func (e *Explorer) Atlas() *atlas.Atlas { return e.atlas }

// Progress says how far the run has come. During Run, only OnProgress and the store's saving may ask.
func (e *Explorer) Progress() Progress {
	progress := e.progress
	progress.States, progress.Elapsed = e.model.States(), time.Since(e.start)
	return progress
}

// Run explores until the settings' time or steps are used up, or ctx ends. The
// step under way when time runs out is still judged. An error means that the app
// could not be tested, or no longer, by any worker.
func (e *Explorer) Run(ctx context.Context) error {
	e.start = time.Now()
	troubles := make([]error, len(e.workers))
	var group sync.WaitGroup
	for i, w := range e.workers {
		group.Go(func() { troubles[i] = w.run(ctx) })
	}
	group.Wait()
	if !slices.Contains(troubles, nil) {
		return troubles[0]
	}
	for i, trouble := range troubles {
		if trouble != nil {
			e.workers[i].runner.Log.Warn(fmt.Sprintf("Worker %d stopped early: %v", i+1, trouble))
		}
	}
	return nil
}

func (e *Explorer) stopped(ctx context.Context) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	s := e.settings
	return ctx.Err() != nil || s.FailFast && e.failed || s.For > 0 && time.Since(e.start) >= s.For || s.Steps > 0 && e.progress.Steps >= s.Steps
}

func (e *Explorer) count(counter *int) {
	e.mu.Lock()
	defer e.mu.Unlock()
	*counter++
}

func (w *worker) record(step *gui.Step, verdicts []oracle.Verdict) {
	w.mu.Lock()
	defer w.mu.Unlock()
	news := w.options.Store.Record(w.runner, step, verdicts)
	var ids []string
	for _, finding := range news {
		w.failed, ids = w.failed || finding.Fails(), append(ids, finding.ID)
	}
	w.atlas.Follow(w.runner, w.runner.Scope)
	w.atlas.Record(step, ids)
	if step.Before != nil && step.Action.Kind != "" {
		w.steps++
		w.progress.Steps++
		if view := w.turn.view; view != nil {
			w.atlas.Visit(uint64(view.Key), time.Since(w.start))
		}
		w.turn.effect.Steps = append(w.turn.effect.Steps, step)
		for _, verdict := range verdicts {
			// A warning, or what the user ignores, may come with every step.
			if severity, counts := w.runner.Weigh(verdict); counts && severity == oracle.Error {
				w.turn.effect.Faults++
			}
		}
		w.turn.effect.NewFaults += len(news)
	}
	if w.OnProgress != nil {
		w.OnProgress(w.Progress())
	}
}
