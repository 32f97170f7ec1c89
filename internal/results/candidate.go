package results

import (
	"cmp"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
)

// A candidate is one run's account of a finding. Its script is nil if that could not be read.
type candidate struct {
	Finding
	detail Detail
	script *sequences.Script
}

// joined has the better script with all that goes with it, and what both runs counted.
func (c candidate) joined(other candidate) candidate {
	best := c
	if cmp.Or(trueFirst(other.script != nil, c.script != nil), doubt(other.Status)-doubt(c.Status), other.Steps-c.Steps,
		trueFirst(other.detail.Film != nil, c.detail.Film != nil)) < 0 {
		best = other
	}
	best.Count, best.FirstSeenSeconds = c.Count+other.Count, min(c.FirstSeenSeconds, other.FirstSeenSeconds)
	// What fails any of the runs fails their merge, and nothing else does.
	gravest := slices.MinFunc([]Finding{c.Finding, other.Finding}, func(a, b Finding) int {
		return cmp.Or(trueFirst(a.Fails(), b.Fails()), trueFirst(a.IsError(), b.IsError()),
			trueFirst(a.Baseline == New, b.Baseline == New), cmp.Compare(a.Baseline, b.Baseline))
	})
	best.Severity, best.Baseline = gravest.Severity, gravest.Baseline
	return best
}

// doubt is least for a script that is known to show its fault.
func doubt(status string) int {
	switch triage.Status(status) {
	case triage.Confirmed:
		return 0
	case triage.Flaky:
		return 1
	default:
		return 2
	}
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	default:
		return 1
	}
}

// compareCandidates puts findings in the order that a single run gives them.
func compareCandidates(a, b candidate) int {
	triaged := func(c candidate) *triage.Finding {
		return &triage.Finding{
			ID: c.ID, Verdict: oracle.Verdict{Oracle: c.Oracle, Severity: oracle.Severity(c.Severity)},
			Known: c.Baseline == Known, FirstSeen: time.Duration(c.FirstSeenSeconds * float64(time.Second)),
		}
	}
	return triage.Compare(triaged(a), triaged(b))
}

// An heirloom is one run's account of a baseline's finding that it did not meet.
type heirloom struct {
	Earlier
	script *sequences.Script
}

// fates has first the one that stands when runs disagree.
func fates() []triage.Fate { return []triage.Fate{triage.Present, triage.Fixed, triage.Unknown} }

func (h heirloom) joined(other heirloom) heirloom {
	if slices.Index(fates(), other.Fate) < slices.Index(fates(), h.Fate) {
		h, other = other, h
	}
	h.script = cmp.Or(h.script, other.script)
	return h
}
