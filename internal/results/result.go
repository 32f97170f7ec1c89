package results

import (
	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
)

// Version is that of the format of result.json.
const Version = 1

// A Result is the content of result.json.
type Result struct {
	Version int    `json:"version"`
	Target  string `json:"target"`
	Seed    int64  `json:"seed"`
	// Shard is set if the run was one of several.
	Shard     Shard   `json:"shard,omitzero"`
	Steps     int     `json:"steps"`
	Seconds   float64 `json:"seconds"`
	States    int     `json:"states"`
	Sequences int     `json:"sequences"`
	// Troubles counts the sequences that ended through no fault of the app's.
	Troubles int `json:"troubles"`
	// EndedEarly says why the run did not do all that it was asked to.
	EndedEarly string    `json:"ended_early,omitempty"`
	Findings   []Finding `json:"findings"`
	// Earlier has the baseline's findings that this run did not meet.
	Earlier []Earlier `json:"baseline,omitempty"`
	// Parts has the runs that were merged into this result, and Problems what was wrong with them.
	Parts    []Part    `json:"runs,omitempty"`
	Problems []Problem `json:"problems,omitempty"`
}

// Unfinished is why a run has ended early for as long as it goes on, so that one that is killed says so.
const Unfinished = "it was stopped before it had finished"

// A Shard says which part of a larger job a run was.
type Shard struct {
	configs.Shard
	// Seed is the one that it was given, from which its own follows.
	Seed int64 `json:"seed"`
}

// A Finding is one cause, as result.json has it.
type Finding struct {
	ID               string  `json:"id"`
	Oracle           string  `json:"oracle"`
	Severity         string  `json:"severity"`
	Status           string  `json:"status"`
	Message          string  `json:"message"`
	Count            int     `json:"count"`
	FirstSeenSeconds float64 `json:"first_seen_seconds"`
	Steps            int     `json:"steps"`
	OriginalSteps    int     `json:"original_steps"`
	// Script is a path under the run's folder.
	Script string `json:"script"`
	// Recurred counts the replays at the real pace that showed it, out of Replays.
	Recurred int        `json:"recurred"`
	Replays  int        `json:"replays"`
	Note     string     `json:"note,omitempty"`
	Stack    []gui.Call `json:"stack,omitempty"`
	// Baseline is New or Known, if the run had one.
	Baseline string `json:"baseline,omitempty"`
}

// What a baseline makes of a finding.
const (
	New   = "new"
	Known = "known"
)

// IsError reports whether the finding is an error, and not a warning.
func (f Finding) IsError() bool { return f.Severity == string(oracle.Error) }

// Fails reports whether the finding fails its run.
func (f Finding) Fails() bool { return f.IsError() && f.Baseline != Known }

// A Tally counts findings. Errors and Warnings leave out those that the baseline knows.
type Tally struct{ Errors, Warnings, Known, Confirmed int }

// Tally counts the result's findings.
func (r Result) Tally() (tally Tally) {
	for _, f := range r.Findings {
		switch {
		case f.Baseline == Known:
			tally.Known++
		case f.IsError():
			tally.Errors++
		default:
			tally.Warnings++
		}
		if f.Status == string(triage.Confirmed) {
			tally.Confirmed++
		}
	}
	return tally
}
