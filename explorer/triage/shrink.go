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
func (t *trial) shrink(ctx context.Context) bool {
	f := t.finding
	stop := func() bool { return ctx.Err() != nil || time.Now().After(t.shrinkUntil) }
	for _, guess := range guesses(f.route) {
		if stop() {
			return false
		}
		if t.try(ctx, guess) {
			break
		}
	}
	if !t.recurred {
		return ctx.Err() == nil
	}
	t.tryShortcuts(ctx, stop)
	shrink.Slice(f.route.moves, func(moves []runner.Move) ([]runner.Move, bool) {
		fails := t.try(ctx, route{f.route.address, moves})
		return f.route.moves, fails
	}, stop)
	t.tryShortcuts(ctx, stop)
	t.simplifyTexts(ctx, stop)
	return !stop()
}

// try replays a route fast-forwarded. If it shows the fault, what was done, named afresh, becomes the finding's route.
func (t *trial) try(ctx context.Context, way route) bool {
	lines := way.lines()
	script := way.address + "\n" + (&sequences.Script{Steps: lines}).String()
	if t.tried[script] {
		return false
	}
	result, err := t.Replay(ctx, runner.Replay{Address: way.address, Lines: lines, Pace: gui.FastForward, Wanted: t.isTheFault, Lenient: true})
	if err != nil || result.Fault == nil {
		t.tried[script] = true
		return false
	}
	done := routeOf(t.Trail())
	// The fault came while the replay waited for a widget, so the wait is part of the way to it.
	if result.Step.Action.Kind == "" && slices.Contains(oracle.Names(), t.finding.Oracle) {
		done.moves = append(done.moves, waitMove())
	}
	t.recurred = true
	if len(done.moves) > len(way.moves) && len(done.moves) >= len(t.finding.route.moves) {
		t.tried[script] = true
		return false
	}
	t.finding.show(done, *result.Fault, result.Step, t.Mask)
	t.save(t.finding)
	return true
}

func waitMove() runner.Move {
	return runner.Move{Line: sequences.Step{Kind: gui.Wait, Text: lateFaults}}
}

// tryShortcuts opens a later address straight away, in place of the steps that led there.
func (t *trial) tryShortcuts(ctx context.Context, stop func() bool) {
	way := t.finding.route
	tries := 0
	for i := len(way.moves) - 1; i > 0 && tries < 3 && !stop(); i-- {
		if address := way.moves[i].Address; address != "" && address != way.moves[i-1].Address {
			if tries++; t.try(ctx, route{address, way.moves[i:]}) {
				return
			}
		}
	}
}

// simplifyTexts tries shorter and plainer texts in place of those that were typed.
func (t *trial) simplifyTexts(ctx context.Context, stop func() bool) {
	for i := 0; i < len(t.finding.route.moves); i++ {
		line := t.finding.route.moves[i].Line
		if line.Kind != gui.Enter || strings.Contains(string(line.Text), "${") {
			continue
		}
		for _, text := range plainer(string(line.Text)) {
			way := route{t.finding.route.address, slices.Clone(t.finding.route.moves)}
			way.moves[i].Line.Text = sequences.Literal(text)
			if stop() || t.try(ctx, way) {
				break
			}
		}
	}
}

// plainer lists the texts that would be easier to read than this one, best first.
func plainer(text string) []string {
	runes := []rune(text)
	switch digits := strings.Trim(text, "-0123456789.") == ""; {
	case len(runes) <= 2 || digits && strings.Count(text, "-") == 2:
		return nil
	case digits && text[0] == '-':
		return []string{"1", "-1"}
	case digits:
		return []string{"1"}
	case len(runes) > 40:
		return []string{"abc", string(runes[:20]), string(runes[:len(runes)/4])}
	case strings.ContainsFunc(text, func(r rune) bool { return r > '~' || strings.ContainsRune(`<>"'\%&`, r) }):
		return []string{"abc"}
	default:
		return nil
	}
}
