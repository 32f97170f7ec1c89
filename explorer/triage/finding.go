package triage

import (
	"cmp"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
)

// A Finding is one cause, however often it was met.
type Finding struct {
	ID string
	// Verdict is the occurrence that the script leads to.
	oracle.Verdict
	Status    Status
	Count     int
	FirstSeen time.Duration
	// OriginalSteps is the length of the trail on which it was first met.
	OriginalSteps int
	// Recurred counts the replays at the real pace that showed it, out of Replays.
	Recurred, Replays int
	// Known is set if the baseline has it.
	Known bool
	// Note says why it is not confirmed.
	Note string
	// Events are those of the step that showed it.
	Events []gui.Event
	// Film has a frame for each step of the script, and one for the end.
	Film []Frame

	route route
	// occurrences has the first, and a few that are easier to get to.
	occurrences []*occurrence
}

// Status says what replaying a finding has shown.
type Status string

// The statuses.
const (
	Unconfirmed  Status = "unconfirmed" // not tried
	Confirmed    Status = "confirmed"
	Flaky        Status = "flaky"
	Unreproduced Status = "unreproduced" // followed, but did not recur
	Blocked      Status = "blocked"      // could not be followed
)

// A Frame is the screen just before a step, or after the last.
type Frame struct {
	Caption string
	// Image is a JPEG of the viewport, or nil if the screen could not be had.
	Image []byte
	// Mark is the widget that is acted on or at fault, in the image's pixels, if there is one.
	Mark *gui.Rect
}

// Steps counts the actions of the script, after the first Open.
func (f *Finding) Steps() int { return len(f.route.lines()) }

// Lines returns the script's steps: it opens the app, leads to the fault, and checks that it is not there.
func (f *Finding) Lines() []sequences.Step {
	return slices.Concat(
		[]sequences.Step{{Kind: gui.Open, Text: sequences.Literal(f.route.address)}},
		f.route.lines(),
		[]sequences.Step{{Check: &sequences.Check{Fault: &sequences.Fault{Oracle: f.Oracle, Message: f.Message}}}},
	)
}

// Fails reports whether the finding fails the run.
func (f *Finding) Fails() bool { return f.Severity == oracle.Error && !f.Known }

// Compare orders findings new before known, worst first, and then as they were met.
func Compare(a, b *Finding) int {
	rank := func(f *Finding) int {
		names := oracle.Names()
		place := slices.Index(names, f.Oracle)
		if place < 0 {
			place = len(names)
		}
		if f.Severity != oracle.Error {
			place += 2 * len(names)
		}
		if f.Known {
			place += 4 * len(names)
		}
		return place
	}
	if byRank := rank(a) - rank(b); byRank != 0 {
		return byRank
	}
	return cmp.Or(cmp.Compare(a.FirstSeen, b.FirstSeen), cmp.Compare(a.ID, b.ID))
}
