package js

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/protocol"
)

const (
	// Waits double from firstWait, so that a promise is seen soon after it is kept and a script has few of them.
	firstWait      = 50 * time.Millisecond
	longestPromise = time.Minute
)

// A promise is an open call of within: something that must happen by a time.
//
// It can be broken only while the tester keeps still. Any action withdraws it,
// since that action may be why it was not kept; so the explorer waits for it.
type promise struct {
	oracle  *scriptOracle
	verdict oracle.Verdict
	kept    goja.Value // the script's test
	due     time.Time
	// overdue says that due had passed when the last step was judged, so the next screen is read after it.
	overdue bool
}

type promiseKey struct{ oracle, what, place string }

func (p *promise) key() promiseKey {
	return promiseKey{p.oracle.name, fixedPart(p.verdict.Message), p.verdict.Place}
}

type promises struct {
	open []*promise
	// broken holds those that were broken in the run: true if in this sequence.
	broken map[promiseKey]bool
}

func (p *promises) startSequence() {
	p.open = nil
	for key := range p.broken {
		p.broken[key] = false
	}
}

func (p *promises) withdraw(m *module) {
	p.open = slices.DeleteFunc(p.open, func(open *promise) bool { return open.oracle.module == m })
}

func (j *judgement) within(call goja.FunctionCall) goja.Value {
	m := j.oracle.module
	span, err := time.ParseDuration(call.Argument(0).String())
	if err != nil || span <= 0 || span > longestPromise {
		m.script.Throw(`within takes a duration such as "500ms" or "2s", of at most 1m, not %v`, call.Argument(0))
	}
	made := &promise{
		oracle: j.oracle, verdict: j.oracle.verdict(call.Argument(1), call.Argument(3)),
		kept: m.function(call.Argument(2), "the third argument of within"), due: m.runtime.options.Now().Add(span),
	}
	made.verdict.Message = fmt.Sprintf("not within %v: %s", span, made.verdict.Message)

	all := &m.runtime.promises
	isOpen := slices.ContainsFunc(all.open, func(open *promise) bool {
		return open.key() == made.key() && open.verdict.Message == made.verdict.Message
	})
	if !isOpen && !all.broken[made.key()] && !made.keptIn(j.step) {
		all.open = append(all.open, made)
	}
	return goja.Undefined()
}

// keptIn tests the settled screen. Glimpses count too, but only for what came and
// went: one from before a spinner appeared must not pass for its going away.
func (p *promise) keptIn(step stepView) bool {
	script := step.module.script
	holdsOn := func(state *gui.State) bool {
		shown := step
		if state != step.State {
			shown.sight = newSight(&gui.Step{Before: step.Before, Action: step.Action, Outcome: gui.Outcome{State: state, Events: step.Events}})
		}
		return script.Call(p.kept, script.Lazy(shown.properties())).ToBoolean()
	}
	if holdsOn(step.State) {
		return true
	}
	return len(step.Glimpses) > 0 && step.Before != nil && !holdsOn(step.Before) && slices.ContainsFunc(step.Glimpses, holdsOn)
}

// settlePromises closes those that the step keeps, breaks or withdraws.
func (r *Runtime) settlePromises(ctx context.Context, app protocol.App, seen *sight) ([]oracle.Verdict, error) {
	open := r.promises.open
	r.promises.open = nil
	if kind := seen.Action.Kind; kind != "" && kind != gui.Wait {
		return nil, nil
	}
	var verdicts []oracle.Verdict
	for _, p := range open {
		m, kept := p.oracle.module, false
		done, err := r.attempt(&p.oracle.part, func() { kept = p.keptIn(stepView{m, seen, appView{ctx, app, m}}) })
		switch {
		case err != nil:
			return verdicts, err
		case !done || kept:
		case p.overdue:
			r.promises.broken[p.key()] = true
			verdicts = append(verdicts, p.verdict)
		default:
			p.overdue = !r.options.Now().Before(p.due)
			r.promises.open = append(r.promises.open, p)
		}
	}
	return verdicts, nil
}

// awaitPromises keeps still until the open promises are settled. One that is
// already a finding is not waited for again, or it would eat the run's time.
func (r *Runtime) awaitPromises(ctx context.Context, app protocol.App) error {
	for wait := firstWait; app.State() != nil; wait = min(2*wait, longestPromise) {
		i := slices.IndexFunc(r.promises.open, func(p *promise) bool {
			_, known := r.promises.broken[p.key()]
			return !known
		})
		if i < 0 {
			break
		}
		left := r.promises.open[i].due.Sub(r.options.Now()).Truncate(firstWait) + firstWait
		if err := r.keepStill(ctx, app, max(firstWait, min(wait, left))); err != nil {
			return err
		}
	}
	return nil
}

// keepStill waits in the app's time and in real time: a fast-forwarded wait is over at once, but no server is hurried by that.
func (r *Runtime) keepStill(ctx context.Context, app protocol.App, span time.Duration) error {
	end := r.options.Now().Add(span)
	if err := app.Perform(ctx, gui.Action{Kind: gui.Wait, Text: span.String()}); err != nil || !r.Waiting() {
		return err
	}
	select {
	case <-time.After(end.Sub(r.options.Now())):
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}
