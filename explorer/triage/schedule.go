package triage

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/oracle"
)

// Later findings get no film, which a report would have no room for.
const mostFilms = 200

// A replay has stalled when it takes so many times what its length suggests.
const stalled = 4

// A turn is a trial that waits to make its next replay.
type turn struct {
	*trial
	resume func() (bid int, more bool)
	bid    int
}

// Triage shrinks and confirms the findings until ctx ends. The next replay is always
// that of the finding which has cost least so far, so a hard one holds up no easy one.
// Time is kept back to confirm each script that has shown its fault. onTurn is told of each replay.
func (s *Store) Triage(ctx context.Context, onTurn func(confirmed, total int)) {
	bench, start := newBench(s.newRunner()), time.Now()
	var turns []*turn
	for i, finding := range s.Findings() {
		t := &turn{trial: newTrial(bench, finding, s.save, i < mostFilms)}
		resume, stop := iter.Pull(t.work(ctx))
		defer stop() //nolint:gocritic // each trial lives until triage is over
		t.resume = resume
		t.bid, _ = resume()
		turns = append(turns, t)
	}
	all := slices.Clone(turns)
	for len(turns) > 0 && ctx.Err() == nil {
		onTurn(confirmedOf(all), len(all))
		next := slices.MinFunc(turns, func(a, b *turn) int { return cmp.Compare(a.bid, b.bid) })
		if urgent := bench.reserve(ctx, start, turns, next); urgent != nil {
			urgent.prove(ctx)
			continue
		}
		var more bool
		if next.bid, more = next.resume(); !more {
			turns = slices.DeleteFunc(turns, func(t *turn) bool { return t == next })
		}
	}
	for _, t := range all {
		if f := t.finding; f.Status == Unconfirmed && f.Note == "" {
			f.Note = t.whyUnconfirmed()
			s.save(f)
		}
	}
}

func confirmedOf(turns []*turn) (count int) {
	for _, t := range turns {
		if t.finding.Status == Confirmed {
			count++
		}
	}
	return count
}

// reserve sets aside the time to confirm the scripts that await it. If too little would be left for the
// next turn, or half the time is gone and a finding has no confirmed script, it returns the one to confirm now.
func (b *bench) reserve(ctx context.Context, start time.Time, turns []*turn, next *turn) (urgent *trial) {
	deadline, ok := ctx.Deadline()
	if !ok {
		return nil
	}
	// A finding that has no confirmed script at all goes before one that has a longer one.
	rank := func(t *trial) int { return t.costOf(t.best.way) + freezeCost*min(t.finding.Recurred, 1) }
	cost := 0
	for _, t := range turns {
		// A script that is too long for the time left had better go on shrinking.
		if t.awaitsProof() && b.fast.timeFor(t.costOf(t.best.way)) < time.Until(deadline) {
			if cost += t.costOf(t.best.way); urgent == nil || rank(t.trial) < rank(urgent) {
				urgent = t.trial
			}
		}
	}
	b.until = deadline.Add(-b.timeToConfirm(cost))
	left, expected := time.Until(b.until), b.fast.timeFor(next.asked)
	// A long script would take the time in which it could be made short.
	overdue := urgent != nil && urgent.finding.Recurred == 0 && len(urgent.best.way.moves) <= longestErrand && time.Since(start) > time.Until(deadline)
	if overdue || urgent != nil && left <= expected {
		return urgent
	}
	// A replay that stalls, as on a server which is stuck, gets its share of what is left and no more.
	if share := max(left/time.Duration(len(turns)), stalled*expected); expected > 0 && share < left && next.finding.Oracle != oracle.Freeze {
		b.until = time.Now().Add(share)
	}
	return nil
}
