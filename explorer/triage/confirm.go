package triage

import (
	"context"
	"fmt"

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

// confirm replays the best script at the real pace until its status is known.
func (t *trial) confirm(ctx context.Context) {
	for !t.isDecided() {
		weight, replays := repeating, t.best.replays
		switch {
		case t.awaitsProof():
			weight = proving
		case t.best.shown == 0:
			weight = searching
		}
		if !t.await(t.best.way, weight) {
			return
		}
		// Time running short may have brought this replay forward.
		if t.best.replays == replays {
			t.prove(ctx)
		}
	}
}

func (t *trial) awaitsProof() bool { return t.recurred && t.best.replays == 0 && !t.best.failed }

func (t *trial) whyUnconfirmed() string {
	switch {
	case t.recurred:
		return "it recurred with timers fast-forwarded, and time ran out before a replay at the real pace; raise --triage-for"
	case len(t.tried) > 0:
		return "no script that there was time to try showed it again; raise --triage-for"
	default:
		return noTime
	}
}

func (t *trial) isDecided() bool {
	s := t.best
	hopeless := s.shown == 0 && (s.lost != nil || !t.recurred && t.finding.Count == 1 || t.keptData && !t.strict)
	return s.failed || s.replays == rateOver || s.replays >= sureAfter && (s.shown == s.replays || hopeless)
}

// prove replays the best script once at the real pace, on restored data, and films the first replay that shows the fault.
func (t *trial) prove(ctx context.Context) {
	f, s := t.finding, &t.best
	camera := &camera{Runner: t.Runner}
	replay := runner.Replay{Address: s.way.address, Lines: s.way.lines(), Pace: gui.RealPace, Wanted: t.isTheFault}
	if s.shown == 0 && t.filmed {
		camera.attach(&replay)
	}
	result, err := t.play(ctx, replay)
	t.BeforeAction = nil
	if err != nil {
		if s.failed = true; f.Status == Unconfirmed && ctx.Err() == nil {
			f.Note = "it could not be replayed: " + t.Mask(err.Error())
			t.save(f)
		}
		return
	}
	if s.replays++; result.Ending == runner.Lost {
		s.lost = fmt.Errorf("%s: %w", result.Line, result.Why)
	}
	if result.Fault != nil {
		if s.shown++; s.shown == 1 {
			f.show(s.way, *result.Fault, result.Step, t.Mask)
			f.Film = camera.film(s.way.lines())
		}
	}
	// A longer script that is known to work is worth more than one that does not.
	if s.shown > 0 || f.Recurred == 0 {
		f.route = s.way
		t.conclude()
		t.save(f)
	}
}

func (t *trial) conclude() {
	f, s := t.finding, t.best
	f.Recurred, f.Replays, f.Note = s.shown, s.replays, ""
	switch {
	case s.shown == s.replays:
		f.Status = Confirmed
	case s.shown > 0:
		f.Status, f.Note = Flaky, fmt.Sprintf("it recurred in %d of %d replays", s.shown, s.replays)
	case s.lost != nil:
		f.Status, f.Note = Blocked, s.lost.Error()
	case t.recurred && t.attempts == 1 && s.replays == rateOver:
		f.Status, f.Severity, f.Note = Unreproduced, oracle.Warning, "it recurs when the app's timers are fast-forwarded, and never at the real pace"
	default:
		f.Status, f.Note = Unreproduced, "the script was followed, and the fault did not recur"
	}
}
