package triage

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
	"github.com/rummage-gui/rummage/sequences/shrink"
)

// lateFaults is how long a fault may take to show after the step that causes it.
const lateFaults = "5s"

// shrink makes the finding's route as short and plain as it can, and reports whether it finished.
func (t *trial) shrink(ctx context.Context, until time.Time) bool {
	f := t.finding
	stop := func() bool { return ctx.Err() != nil || time.Now().After(until) }
	for _, guess := range guesses(f.route) {
		if stop() {
			return false
		}
		// A route that is known to work is only replaced by a shorter one.
		if t.recurred && len(guess.moves) >= len(f.route.moves) || t.try(ctx, guess) {
			break
		}
	}
	if !t.recurred {
		return ctx.Err() == nil
	}
	shrink.Slice(f.route.indexes(), func(candidate []int) ([]int, bool) {
		fails := t.try(ctx, f.route.part(candidate))
		return f.route.indexes(), fails
	}, stop)
	t.simplifyTexts(ctx, stop)
	return !stop()
}

// try reports whether a route shows the fault. Where the app does not take an
// address halfway for a start, the same steps are tried from the first one.
func (t *trial) try(ctx context.Context, way route) bool {
	outcome := t.replay(ctx, way)
	best := t.finding.route
	if moves := slices.Concat(way.approach, way.moves); outcome == strayed && way.address != best.address && len(moves) < len(best.moves) {
		outcome = t.replay(ctx, route{address: best.address, moves: moves})
	}
	return outcome == shown
}

// An outcome is what came of replaying a route.
type outcome int

const (
	shown outcome = iota
	notShown
	// strayed means that most of the route could not be followed.
	strayed
)

// replay follows a route fast-forwarded. If it shows the fault, what was done, named afresh, becomes the finding's route.
func (t *trial) replay(ctx context.Context, way route) outcome {
	script := way.String()
	if known, ok := t.tried[script]; ok {
		return known
	}
	lines, verdict := way.lines(), notShown
	for range t.attempts {
		result, err := t.Replay(ctx, runner.Replay{Address: way.address, Lines: lines, Pace: gui.FastForward, Wanted: t.isTheFault, Lenient: true})
		switch {
		case err == nil && result.Fault != nil:
			if t.adopt(way, result) {
				return shown
			}
		case ctx.Err() != nil:
			return notShown
		case err != nil || 2*result.Skipped >= max(1, len(lines)):
			verdict = strayed
		default:
			continue
		}
		break
	}
	t.tried[script] = verdict
	return verdict
}

func (t *trial) adopt(way route, result *runner.Result) bool {
	done := routeOf(t.Trail())
	// The fault came while the replay waited for a widget, so the wait is part of the way to it.
	if result.Step.Before != nil && result.Step.Action.Kind == "" && slices.Contains(oracle.Names(), t.finding.Oracle) {
		done.moves = append(done.moves, waitMove())
	}
	t.recurred = true
	if len(done.moves) > len(way.moves) && len(done.moves) >= len(t.finding.route.moves) {
		return false
	}
	// What was confirmed and filmed was another script.
	t.finding.Status, t.finding.Film = Unconfirmed, nil
	t.finding.show(done, *result.Fault, result.Step, t.Mask)
	t.save(t.finding)
	return true
}

func waitMove() runner.Move {
	return runner.Move{Line: sequences.Step{Kind: gui.Wait, Text: lateFaults}}
}

// simplifyTexts tries shorter and plainer texts in place of those that were typed.
func (t *trial) simplifyTexts(ctx context.Context, stop func() bool) {
	for i := 0; i < len(t.finding.route.moves); i++ { //nolint:intrange // the route may get shorter
		line := t.finding.route.moves[i].Line
		if line.Kind != gui.Enter || strings.Contains(string(line.Text), "${") {
			continue
		}
		for _, text := range shrink.Text(string(line.Text)) {
			way := route{address: t.finding.route.address, moves: slices.Clone(t.finding.route.moves)}
			way.moves[i].Line.Text = sequences.Literal(text)
			if stop() || t.try(ctx, way) {
				break
			}
		}
	}
}
