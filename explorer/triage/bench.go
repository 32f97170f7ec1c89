package triage

import (
	"context"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
)

// A bench is where all the trials make their replays. It knows how long those take, and what they have left on the server.
type bench struct {
	*runner.Runner
	// until is when a replay that only shrinks has to give way. It may be zero.
	until      time.Time
	fast, real speed
	// written is set if the server has been written to since it was restored, and met has the faults that it has had.
	written bool
	met     map[string]bool
}

func newBench(r *runner.Runner) *bench {
	return &bench{Runner: r, written: true, met: map[string]bool{}}
}

// A speed is the time that replays have taken, and their cost in steps.
type speed struct {
	took time.Duration
	cost int
}

func (s speed) timeFor(cost int) time.Duration {
	return s.took / time.Duration(max(1, s.cost)) * time.Duration(cost)
}

// timeToConfirm errs on the long side.
func (b *bench) timeToConfirm(cost int) time.Duration {
	if b.real.cost == 0 {
		return 3 * b.fast.timeFor(cost)
	}
	return 3 * max(b.real.timeFor(cost), b.fast.timeFor(cost)) / 2
}

// isUntouched reports whether the server is as good as restored, for a replay that looks for
// this fault. One that the server has had since may come only once, as when a cache is filled.
func (b *bench) isUntouched(id string) bool { return b.Server != nil && !b.written && !b.met[id] }

func (b *bench) play(ctx context.Context, replay runner.Replay) (*runner.Result, error) {
	pace := &b.real
	if replay.Pace == gui.FastForward {
		if pace = &b.fast; !b.until.IsZero() {
			var cancel context.CancelFunc
			ctx, cancel = context.WithDeadline(ctx, b.until)
			defer cancel()
		}
	}
	if !replay.KeepData {
		b.written = false
		clear(b.met)
	}
	start := time.Now()
	result, err := b.Replay(ctx, replay)
	pace.took, pace.cost = pace.took+time.Since(start), pace.cost+startCost+b.Steps()+result.Skipped

	b.written = b.written || err != nil || slices.ContainsFunc(b.Trail().Moves, func(move runner.Move) bool { return move.Writes })
	for _, verdict := range result.Verdicts() {
		b.met[verdict.ID()] = verdict.Oracle == oracle.ServerError || verdict.Oracle == oracle.ServerLog || verdict.Oracle == oracle.Crash
	}
	if err != nil && ctx.Err() != nil {
		err = ctx.Err()
	}
	return result, err
}
