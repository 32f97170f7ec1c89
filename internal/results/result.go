package results

import (
	"github.com/rummage-gui/rummage/configs"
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
	Troubles int       `json:"troubles"`
	Findings []Finding `json:"findings"`
	// Earlier has the baseline's findings that this run did not meet.
	Earlier []Earlier `json:"baseline,omitempty"`
}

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
