package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
)

func (r *run) readBaseline() (err error) {
	if r.Settings.Baseline == "" {
		return nil
	}
	if r.baseline, err = results.ReadBaseline(r.Settings.Baseline); err != nil {
		return err
	}
	r.store.Baseline = r.baseline.Severities()
	return nil
}

// revisit replays the baseline's findings that this run did not meet. Those that there is no time for are still handed on.
func (r *run) revisit(ctx context.Context) {
	if r.baseline == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, r.Settings.TriageFor)
	defer cancel()
	for _, finding := range r.baseline.Findings {
		if r.announced[finding.ID] {
			continue
		}
		r.terminal.Status(func() string { return "Replaying the baseline's " + finding.ID })
		finding.Fate = triage.Unknown
		switch script, err := r.folder.Inherit(r.baseline, &finding); {
		case err != nil:
			finding.Why = err.Error()
		case !slices.Contains(r.oracleNames(), finding.Oracle):
			finding.Why = "its oracle is not loaded"
		case r.trouble != nil:
			finding.Why = "the app could not be tested"
		default:
			finding.Fate, finding.Why = r.store.Revisit(ctx, finding.ID, triage.Status(finding.Status), script)
		}
		// An oracle that was switched off for its own fault passes everything.
		if finding.Fate == triage.Fixed && r.scriptFaults() != nil {
			finding.Fate, finding.Why = triage.Unknown, "an oracle or hook was switched off"
		}
		r.earlier = append(r.earlier, finding)
	}
	r.terminal.EndStatus()
}

func (o *outcome) printEarlier() {
	colors := map[triage.Fate]terminal.Color{triage.Fixed: terminal.Green, triage.Present: terminal.Dim, triage.Unknown: terminal.Yellow}
	for _, f := range o.Earlier[:min(len(o.Earlier), mostFindingsShown)] {
		o.terminal.Headed(colors[f.Fate], fmt.Sprintf("%-9s", f.Fate), f.Oracle+": "+f.Message)
		for line := range strings.Lines(f.Why) {
			o.terminal.Headed(terminal.Dim, "         "+strings.TrimSuffix(line, "\n"), "")
		}
	}
}

// fates is a sentence on the baseline's findings that were not met, if there are any.
func (o *outcome) fates() string {
	if len(o.Earlier) == 0 {
		return ""
	}
	tally := map[triage.Fate]int{}
	for _, finding := range o.Earlier {
		tally[finding.Fate]++
	}
	return fmt.Sprintf(" Of the baseline's others: %d fixed, %d present, %d unknown.", tally[triage.Fixed], tally[triage.Present], tally[triage.Unknown])
}
