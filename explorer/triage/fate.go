package triage

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"slices"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
)

// A Fate says what has become of an earlier run's finding.
type Fate string

// The fates.
const (
	Fixed   Fate = "fixed"
	Present Fate = "present"
	Unknown Fate = "unknown"
)

// Revisit replays an earlier finding's script against this run's target. It is
// fixed only if a script that used to show it is followed to its end, and passes.
// An error that it raises and the baseline lacks is a finding of this run, and may be the same fault in other words.
func (s *Store) Revisit(ctx context.Context, id string, was Status, script *sequences.Script) (fate Fate, why string) {
	if ctx.Err() != nil {
		return Unknown, noTime
	}
	lines := script.AimedAt(deploymentOf(s.env.Settings.Target))
	if len(lines) < 2 || lines[0].Kind != gui.Open || lines[len(lines)-1].Check == nil {
		return Unknown, "its script does not open the app and end with a check"
	}
	r := s.newRunner()
	address, err := sequences.NewVariables(os.LookupEnv).Expand(lines[0].Text)
	if err != nil || !s.env.Scope.MayVisit(address) {
		return Unknown, "its script starts at an address that this run may not visit"
	}
	result, err := r.Replay(ctx, runner.Replay{
		Address: address, Lines: lines[1:], Pace: gui.RealPace, Wanted: func(v oracle.Verdict) bool { return v.ID() == id },
		OnStep: func(step *gui.Step, verdicts []oracle.Verdict) {
			s.Record(r, step, slices.DeleteFunc(slices.Clone(oracle.Causes(verdicts)), func(v oracle.Verdict) bool {
				return v.ID() == id || s.findings[v.ID()] != nil || !s.isNewError(v)
			}))
		},
	})
	other := slices.IndexFunc(result.Others, s.isNewError)
	switch {
	case ctx.Err() != nil:
		return Unknown, noTime
	case err != nil:
		return Unknown, "it could not be replayed: " + r.Mask(err.Error())
	case result.Fault != nil:
		return Present, ""
	case other >= 0:
		return Unknown, fmt.Sprintf("its script now raises another error, %s: %s", result.Others[other].Oracle, r.Mask(result.Others[other].Message))
	case result.Ending != runner.Passed:
		return Unknown, fmt.Sprintf("%s: %v", result.Line, result.Why)
	case was != Confirmed:
		return Unknown, fmt.Sprintf("its script passes, but it was %s, so that proves nothing", was)
	default:
		return Fixed, ""
	}
}

func (s *Store) isNewError(verdict oracle.Verdict) bool {
	severity, _ := s.env.Weigh(verdict)
	return severity == oracle.Error && s.Baseline[verdict.ID()] != oracle.Error
}

// deploymentOf returns what an earlier script is aimed at, so that it tests this run's build.
func deploymentOf(target string) string {
	if gui.IsCommand(target) {
		return target
	}
	return originOf(target)
}

// originOf is empty for a file, whose script names it in full.
func originOf(target string) string {
	if u, err := url.Parse(target); err == nil && u.Host != "" {
		return gui.Origin(u)
	}
	return ""
}
