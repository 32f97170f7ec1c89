package triage

import (
	"context"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/oracle"
)

const (
	mostRounds = 4
	// With many findings, it is better that the worst get this long than that none gets enough.
	leastShare = 2 * time.Second
	// Shrinking gets this part of a finding's time, and confirming the rest.
	shrinkingShare = 0.7
	// A longer script is not replayed at the real pace while it may still shrink.
	longScript = 30
	// A flaky fault gets so many chances to show in each shorter script.
	flakyAttempts = 4
	// Later findings get no film, which a report would have no room for.
	mostFilms = 200
)

// Triage shrinks and confirms the findings, worst first, until ctx ends. Each
// gets an equal share of the time that is left, and those that needed more share
// what the others left over. onStart is told of each one's turn.
func (s *Store) Triage(ctx context.Context, onStart func(done, total int)) {
	r := s.newRunner()
	var waiting, freezes []*trial
	for i, finding := range s.Findings() {
		t := &trial{Runner: r, finding: finding, save: s.save, tried: map[string]outcome{}, attempts: 1, filmed: i < mostFilms}
		// Each replay of a freeze is a long wait, so those go last.
		if finding.Oracle == oracle.Freeze {
			freezes = append(freezes, t)
		} else {
			waiting = append(waiting, t)
		}
	}
	waiting = slices.Concat(waiting, freezes)
	done, total := 0, len(waiting)
	for round := 1; round <= mostRounds; round++ {
		var unfinished []*trial
		for i, t := range waiting {
			onStart(done, total)
			share := time.Hour
			if deadline, ok := ctx.Deadline(); ok {
				share = max(leastShare, time.Until(deadline)/time.Duration(len(waiting)-i))
			}
			if ctx.Err() == nil && t.run(ctx, share, round > 1) {
				done++
			} else {
				unfinished = append(unfinished, t)
			}
			if t.finding.Status == Unconfirmed && t.finding.Note == "" {
				t.finding.Note = noTime
			}
			s.save(t.finding)
		}
		if waiting = unfinished; ctx.Err() != nil {
			return
		}
	}
}

func (s *Store) newRunner() *runner.Runner {
	r := runner.New(s.env)
	r.Protocol = s.env.Scripts.Wrap(r.Protocol)
	return r
}

// A trial is the work on one finding, over all its turns.
type trial struct {
	*runner.Runner
	finding *Finding
	save    func(*Finding)
	// tried has the scripts that did not show the fault, each in so many attempts.
	tried    map[string]outcome
	attempts int
	// recurred is set once a fast-forwarded replay has shown it.
	recurred       bool
	shrunk, filmed bool
}

// run reports whether there is no more to be done for the finding.
func (t *trial) run(ctx context.Context, share time.Duration, again bool) bool {
	f, before, start := t.finding, *t.finding, time.Now()
	// One long replay may overrun its share, but not take all the others'.
	grace := share
	if f.Oracle == oracle.Freeze {
		grace += 2 * t.Settings.FreezeAfter
	}
	ctx, cancel := context.WithTimeout(ctx, share+grace)
	defer cancel()

	if !t.shrunk {
		t.shrunk = t.shrink(ctx, start.Add(time.Duration(shrinkingShare*float64(share))))
	}
	if f.Status == Unconfirmed && (t.shrunk || again || f.Steps() <= longScript) {
		t.confirm(ctx, start.Add(share))
	}
	switch {
	case before.Recurred > 0 && (f.Recurred == 0 || f.Status == Unconfirmed):
		// A longer script that is known to work is worth more.
		*f = before
		return true
	case f.Status == Flaky && t.attempts == 1 && f.Steps() > 1:
		// Shorter scripts may have missed it by chance.
		t.attempts, t.shrunk = flakyAttempts, false
		clear(t.tried)
	}
	return t.shrunk && f.Status != Unconfirmed
}

func (t *trial) isTheFault(verdict oracle.Verdict) bool { return verdict.ID() == t.finding.ID }
