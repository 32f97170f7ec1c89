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
	sureAfter = 2
	// When one fails, the rate is taken over so many.
	rateOver = 5
	// Shrinking gets this part of a finding's time, and confirming the rest.
	shrinkingShare = 0.7

	noTime = "there was no time to replay it; raise --triage-for"
)

// Triage shrinks and confirms the findings, worst first, until ctx ends. Each
// gets an equal share of the time that is left, and those that needed more share
// what the others left over. onStart is told of each one's turn.
func (s *Store) Triage(ctx context.Context, onStart func(done, total int)) {
	r := s.newRunner()
	deadline, _ := ctx.Deadline()
	waiting := s.Findings()
	total := len(waiting)
	for round := 0; round < 3 && len(waiting) > 0; round++ {
		var unfinished []*Finding
		for i, finding := range waiting {
			if ctx.Err() != nil {
				return
			}
			onStart(total-len(waiting)+i-len(unfinished), total)
			share := time.Until(deadline) / time.Duration(len(waiting)-i)
			t := &trial{Runner: r, finding: finding, save: s.save, tried: map[string]bool{}}
			if !t.run(ctx, share) {
				unfinished = append(unfinished, finding)
			}
			s.save(finding)
		}
		waiting = unfinished
	}
}

func (s *Store) newRunner() *runner.Runner {
	r := runner.New(s.env)
	r.Protocol = s.env.Scripts.Wrap(r.Protocol)
	return r
}

// A trial is one finding's turn.
type trial struct {
	*runner.Runner
	finding *Finding
	save    func(*Finding)
	// shrinkUntil is when shrinking must make way for confirming.
	shrinkUntil time.Time
	// tried has the scripts that did not show the fault.
	tried map[string]bool
	// recurred is set once a fast-forwarded replay has shown it.
	recurred bool
}

// run reports whether there is no more to be done for the finding.
func (t *trial) run(ctx context.Context, share time.Duration) bool {
	end := time.Now().Add(share)
	before := t.finding.route
	t.shrinkUntil = time.Now().Add(time.Duration(shrinkingShare * float64(share)))
	// One long replay may overrun its share, but not take all the others'.
	ctx, cancel := context.WithDeadline(ctx, end.Add(max(share, 2*t.Settings.FreezeAfter)))
	defer cancel()

	if !t.finding.shrunk {
		t.finding.shrunk = t.shrink(ctx)
	}
	if t.finding.Status == Unconfirmed || len(before.moves) != len(t.finding.route.moves) {
		t.confirm(ctx, end)
	}
	return t.finding.shrunk && t.finding.Status != Unconfirmed
}

func (t *trial) isTheFault(verdict oracle.Verdict) bool { return verdict.ID() == t.finding.ID }

func (t *trial) confirm(ctx context.Context, end time.Time) {
	f := t.finding
	var recurred, replays int
	var lost error
	for replays < rateOver && (replays == 0 || time.Now().Before(end)) {
		camera := &camera{Runner: t.Runner}
		replay := runner.Replay{Address: f.route.address, Lines: f.route.lines(), Pace: gui.RealPace, Wanted: t.isTheFault}
		if recurred == 0 {
			camera.attach(&replay)
		}
		result, err := t.Replay(ctx, replay)
		t.BeforeAction = nil
		if err != nil {
			f.Note = "it could not be replayed: " + err.Error()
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
		if recurred == replays && replays == sureAfter || recurred == 0 && (lost != nil && replays == sureAfter || !t.recurred && replays > sureAfter) {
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
	case t.recurred && replays == rateOver:
		f.Status, f.Severity, f.Note = Unreproduced, oracle.Warning, "it recurs when the app's timers are fast-forwarded, and never at the real pace"
	default:
		f.Status, f.Note = Unreproduced, "the script was followed, and the fault did not recur"
	}
}
