package triage

import (
	"context"
	"fmt"
	"time"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
)

const (
	// A finding is confirmed by so many replays in a row at the real pace, if there is time.
	sureAfter = 3
	// When one fails, the rate is taken over so many.
	rateOver = 10

	noTime = "there was no time to replay it; raise --triage-for"
)

// confirm replays the script at the real pace, at least once, and films the first replay that shows the fault.
func (t *trial) confirm(ctx context.Context, end time.Time) {
	f := t.finding
	var recurred, replays int
	var lost error
	for replays < rateOver && (replays == 0 || time.Now().Before(end)) {
		camera := &camera{Runner: t.Runner}
		replay := runner.Replay{Address: f.route.address, Lines: f.route.lines(), Pace: gui.RealPace, Wanted: t.isTheFault}
		if recurred == 0 && t.filmed {
			camera.attach(&replay)
		}
		result, err := t.Replay(ctx, replay)
		t.BeforeAction = nil
		if err != nil {
			f.Note = "it could not be replayed: " + t.Mask(err.Error())
			if ctx.Err() != nil {
				f.Note = noTime
			}
			break
		}
		replays++
		if result.Ending == runner.Lost {
			lost = fmt.Errorf("%s: %w", result.Line, result.Why)
		}
		if result.Fault != nil {
			if recurred++; recurred == 1 {
				f.show(f.route, *result.Fault, result.Step, t.Mask)
				f.Film = camera.film(f.route.lines())
			}
		}
		if replays == sureAfter && (recurred == replays || recurred == 0 && (lost != nil || !t.recurred && f.Count == 1)) {
			break
		}
	}
	if replays > 0 {
		t.conclude(recurred, replays, lost)
	}
}

func (t *trial) conclude(recurred, replays int, lost error) {
	f := t.finding
	f.Recurred, f.Replays, f.Note = recurred, replays, ""
	switch {
	case recurred == replays:
		f.Status = Confirmed
	case recurred > 0:
		f.Status, f.Note = Flaky, fmt.Sprintf("it recurred in %d of %d replays", recurred, replays)
	case lost != nil:
		f.Status, f.Note = Blocked, lost.Error()
	case t.recurred && t.attempts == 1 && replays == rateOver:
		f.Status, f.Severity, f.Note = Unreproduced, oracle.Warning, "it recurs when the app's timers are fast-forwarded, and never at the real pace"
	default:
		f.Status, f.Note = Unreproduced, "the script was followed, and the fault did not recur"
	}
}
