package runner

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
)

// longestProperty bounds the wait for oracles that have yet to decide.
const longestProperty = 2 * time.Minute

// A Replay says how to follow a script.
type Replay struct {
	// Address is opened first, and Lines are followed from there.
	Address string
	Lines   []sequences.Step
	Pace    gui.Pace
	// Wanted, if set, ends the replay as failed at the first verdict that it accepts.
	Wanted func(oracle.Verdict) bool
	// Lenient passes over a line that cannot be followed.
	Lenient bool
	// Reword, if set, may give a lenient replay another line for one that it cannot follow on a screen.
	Reword func(index int, state *gui.State) (sequences.Step, bool)
	// KeepData spares the server a reset or restart.
	KeepData bool
	// OnStep, if set, is told of each step and its verdicts.
	OnStep func(*gui.Step, []oracle.Verdict)
	// AtEnd, if set, is called while the app still shows its last screen.
	AtEnd func(ctx context.Context, result *Result)
}

// Ending says how a replay went.
type Ending int

// The endings.
const (
	Passed Ending = iota
	// Failed means that a check failed, or the app showed a fault that was looked for.
	Failed
	// Lost means that a line could not be followed.
	Lost
)

// A Result is what came of a replay.
type Result struct {
	Ending Ending
	// Line is where it ended, and Why says why, unless it passed.
	Line sequences.Step
	Why  error
	// Fault is the verdict that failed it, if one did, and Step the step that had it.
	Fault *oracle.Verdict
	Step  *gui.Step
	// Others are the faults met on the way that no check is about, once each.
	Others []oracle.Verdict
	// Skipped counts the lines that a lenient replay passed over.
	Skipped int
}

// Verdicts returns all the faults that were met.
func (r *Result) Verdicts() []oracle.Verdict {
	if r.Fault == nil {
		return r.Others
	}
	return append(slices.Clip(r.Others), *r.Fault)
}

// Replay follows lines in a fresh session. An error means that it could not be
// tried. Afterwards, Trail has what was done.
func (r *Runner) Replay(ctx context.Context, replay Replay) (*Result, error) {
	p := &player{Runner: r, replay: replay, seen: map[string]bool{}}
	defer func(onStep func(*gui.Step, []oracle.Verdict)) { r.OnStep = onStep }(r.OnStep)
	r.OnStep, r.wanted, r.restores = p.watch, p.looksFor, r.Server != nil && !replay.KeepData
	defer func() { r.wanted, r.restores = nil, false }()

	err := p.play(ctx)
	if err == nil && replay.AtEnd != nil {
		replay.AtEnd(ctx, &p.result)
	}
	if stopErr := r.Stop(context.WithoutCancel(ctx)); stopErr != nil {
		r.Log.Debug("The session did not close: " + stopErr.Error())
	}
	return &p.result, err
}

type player struct {
	*Runner
	replay Replay
	result Result
	// next is the index of the first line that is not done.
	next int
	seen map[string]bool
}

func (p *player) play(ctx context.Context) error {
	err := p.Start(ctx, p.replay.Address, p.replay.Pace)
	for ; err == nil && p.result.Fault == nil && p.next < len(p.replay.Lines); p.next++ {
		line := p.replay.Lines[p.next]
		p.result.Line = line
		switch {
		case line.Check != nil && line.Check.Fault != nil:
			err = p.awaitOracles(ctx)
		case p.replay.Lenient:
			if err = p.followLeniently(ctx, line); isLost(err) {
				p.result.Skipped++
				err = nil
			}
		default:
			err = p.follow(ctx, line, p.Settings.Timeout)
		}
	}
	if err == nil && p.replay.Wanted != nil {
		err = p.awaitOracles(ctx)
	}

	switch {
	case p.result.Fault != nil:
		p.result.Ending, p.result.Why = Failed, fmt.Errorf("%s: %s", p.result.Fault.Oracle, p.result.Fault.Message)
	case p.hasQuit():
		if err != nil && (p.result.Line.Check == nil || p.result.Line.Check.Fault == nil) {
			p.result.Ending, p.result.Why = Lost, errors.New("the app has quit")
		}
	case p.ended:
		p.endedEarly()
	case errors.Is(err, sequences.ErrCheckFailed):
		p.result.Ending, p.result.Why = Failed, err
	case isLost(err):
		p.result.Ending, p.result.Why = Lost, err
	default:
		return err
	}
	return nil
}

func (p *player) followLeniently(ctx context.Context, line sequences.Step) error {
	err := p.follow(ctx, line, 0)
	if !isLost(err) {
		return err
	}
	if p.replay.Reword != nil {
		if other, ok := p.replay.Reword(p.next, p.state); ok {
			line = other
		}
	}
	// Once one line has been waited for in vain, what was to come has come.
	if p.result.Skipped > 0 {
		return p.follow(ctx, line, 0)
	}
	return p.follow(ctx, line, p.Settings.Timeout/2)
}

func isLost(err error) bool {
	_, lost := errors.AsType[*LostError](err)
	return lost
}

func (p *player) hasQuit() bool {
	return p.ended && !slices.ContainsFunc(p.latest.Events, func(e gui.Event) bool { return e.Kind == gui.Crashed || e.Kind == gui.Froze })
}

// endedEarly fails a script whose app has crashed or frozen, whatever it checks.
func (p *player) endedEarly() {
	p.result.Ending, p.result.Why = Failed, ErrEnded
	if p.replay.Wanted != nil {
		p.result.Ending = Lost
	}
	if i := slices.IndexFunc(p.result.Others, func(v oracle.Verdict) bool { return v.Oracle == oracle.Crash || v.Oracle == oracle.Freeze }); i >= 0 {
		p.result.Why = fmt.Errorf("%s: %s", p.result.Others[i].Oracle, p.result.Others[i].Message)
		p.result.Others = slices.Delete(p.result.Others, i, i+1)
	}
}

func (p *player) awaitOracles(ctx context.Context) error {
	for deadline := time.Now().Add(longestProperty); p.result.Fault == nil && p.Scripts.Waiting() && time.Now().Before(deadline); {
		// Those oracles go by the real clock.
		if err := errors.Join(sleep(ctx, 50*time.Millisecond), p.Linger(ctx, time.Millisecond)); err != nil {
			return err
		}
	}
	return nil
}

// watch fails the replay as soon as a fault occurs that a check ahead rules out.
func (p *player) watch(step *gui.Step, verdicts []oracle.Verdict) {
	if p.replay.OnStep != nil {
		p.replay.OnStep(step, verdicts)
	}
	for _, verdict := range verdicts {
		if p.result.Fault != nil {
			return
		}
		ahead := p.replay.Lines[min(p.next, len(p.replay.Lines)):]
		i := slices.IndexFunc(ahead, func(line sequences.Step) bool { return line.Check != nil && p.rulesOut(line.Check.Fault, verdict) })
		if i >= 0 {
			p.result.Line = ahead[i]
		}
		if i >= 0 || p.replay.Wanted != nil && p.replay.Wanted(verdict) {
			p.result.Fault, p.result.Step = &verdict, step
		}
	}
	for _, verdict := range oracle.Causes(verdicts) {
		if _, counts := p.Weigh(verdict); counts && p.result.Fault == nil && !p.seen[verdict.ID()] {
			p.seen[verdict.ID()] = true
			p.result.Others = append(p.result.Others, verdict)
		}
	}
}

func (p *player) looksFor(verdict oracle.Verdict) bool {
	return p.replay.Wanted != nil && p.replay.Wanted(verdict) ||
		slices.ContainsFunc(p.replay.Lines, func(line sequences.Step) bool { return line.Check != nil && p.rulesOut(line.Check.Fault, verdict) })
}

func (p *player) rulesOut(fault *sequences.Fault, verdict oracle.Verdict) bool {
	switch {
	case fault == nil:
		return false
	case fault.Oracle == "":
		severity, counts := p.Weigh(verdict)
		return counts && severity == oracle.Error
	default:
		return verdict.Is(fault.Oracle, fault.Message)
	}
}

// Weigh returns a verdict's severity under the user's settings, and whether it counts at all.
func (env Environment) Weigh(verdict oracle.Verdict) (oracle.Severity, bool) {
	severity := verdict.Severity
	if chosen, ok := env.Settings.Severity[verdict.Oracle]; ok {
		severity = oracle.Severity(chosen)
	}
	for _, ignore := range env.Settings.Ignore {
		if (ignore.ID == "" || ignore.ID == verdict.ID()) && (ignore.Oracle == "" || ignore.Oracle == verdict.Oracle) &&
			(ignore.Message.Regexp == nil || ignore.Message.MatchString(verdict.Message)) {
			return oracle.Off, false
		}
	}
	return severity, severity != oracle.Off
}
