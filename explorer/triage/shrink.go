package triage

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
	"github.com/rummage-gui/rummage/sequences/shrink"
)

// shortScript is a length that a reader takes in at a glance.
const shortScript = 4

// shrink makes the best script as short and plain as it can.
func (t *trial) shrink(ctx context.Context) {
	t.guess(ctx)
	if !t.recurred {
		return
	}
	shrink.Slice(t.best.way.indexes(), func(candidate []int) ([]int, bool) {
		fails := t.try(ctx, t.best.way.part(candidate))
		return t.best.way.indexes(), fails
	}, func() bool { return t.over })
	t.simplifyTexts(ctx)
}

// guess replays guesses until one shows the fault.
func (t *trial) guess(ctx context.Context) {
	// astray has the addresses halfway that do not give the page which they were taken from.
	astray, ways := map[string]bool{}, guesses(t.finding.occurrences, originOf(t.Settings.Target))
	home, reached := ways[len(ways)-1].address, false
	for _, way := range ways {
		// A route that is known to work is only replaced by a shorter one.
		if astray[way.address] || way.spare && reached || t.recurred && len(way.moves) >= len(t.best.way.moves) {
			continue
		}
		outcome := t.replay(ctx, way)
		if outcome == shown || t.over {
			return
		}
		reached = reached || outcome == notShown && way.address != home
		astray[way.address] = outcome == strayed && way.address != home
	}
}

// try reports whether a route shows the fault. Where the app does not take an
// address halfway for a start, the same steps are tried from the first one.
func (t *trial) try(ctx context.Context, way route) bool {
	if way.address == "" {
		return false
	}
	outcome := t.replay(ctx, way)
	best := t.best.way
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

// replay follows a route fast-forwarded. If it shows the fault, what was done, named afresh, becomes the best script.
func (t *trial) replay(ctx context.Context, way route) outcome {
	text := way.String()
	if known, ok := t.tried[text]; ok {
		return known
	}
	moves, lines, verdict := way.named(), way.lines(), notShown
	for attempt := 0; attempt < t.attempts && verdict == notShown && t.await(way, t.urgency()); attempt++ {
		// A long replay costs more than restoring does.
		keep := !t.strict && len(lines) <= longestErrand && t.isUntouched(t.finding.ID)
		t.keptData = t.keptData || keep
		result, err := t.play(ctx, runner.Replay{
			Address: way.address, Lines: lines, Pace: gui.FastForward, Wanted: t.isTheFault, Lenient: true, KeepData: keep,
			Reword: func(index int, state *gui.State) (sequences.Step, bool) { return t.reworded(moves[index], state) },
		})
		switch {
		case err == nil && result.Fault != nil && t.adopt(way, result):
			return shown
		case errors.Is(err, context.DeadlineExceeded):
			// It has had more than its turn.
			t.spent += stalled * t.asked
			return notShown
		case err != nil || 2*result.Skipped >= max(1, len(lines)):
			verdict = strayed
		}
	}
	t.tried[text] = verdict
	return verdict
}

func (t *trial) urgency() urgency {
	switch {
	case !t.recurred:
		return searching
	case len(t.best.way.moves) > shortScript:
		return shortening
	default:
		return polishing
	}
}

func (t *trial) adopt(way route, result *runner.Result) bool {
	sights := sightsOf(t.Trail())
	done := routeOf(t.Trail())
	done.sights = sights
	// The fault came while the replay waited for a widget, so the wait is part of the way to it.
	if result.Step.Before != nil && result.Step.Action.Kind == "" && slices.Contains(oracle.Names(), t.finding.Oracle) {
		done.moves, done.sights = append(done.moves, waitMove()), nil
	}
	if t.recurred && len(done.moves) > len(way.moves) && len(done.moves) >= len(t.best.way.moves) {
		return false
	}
	t.best, t.recurred = script{way: done}, true
	// A script that has been confirmed stays on show until this one is.
	if f := t.finding; f.Recurred == 0 {
		f.Status, f.Note, f.Replays = Unconfirmed, "", 0
		f.show(done, *result.Fault, result.Step, t.Mask)
		t.save(f)
	}
	return true
}

// simplifyTexts tries shorter and plainer texts in place of those that were typed.
func (t *trial) simplifyTexts(ctx context.Context) {
	for i := 0; i < len(t.best.way.moves); i++ { //nolint:intrange // the route may get shorter
		line := t.best.way.moves[i].Line
		if line.Kind != gui.Enter || strings.Contains(string(line.Text), "${") {
			continue
		}
		for _, text := range shrink.Text(string(line.Text)) {
			way := route{address: t.best.way.address, moves: slices.Clone(t.best.way.moves)}
			way.moves[i].Line.Text = sequences.Literal(text)
			if t.try(ctx, way) {
				break
			}
		}
	}
}
