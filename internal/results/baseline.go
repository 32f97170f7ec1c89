package results

import (
	"fmt"

	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
)

const baselineFolder = "baseline"

// An Earlier is a finding of the baseline that a run did not meet.
type Earlier struct {
	ID       string      `json:"id"`
	Oracle   string      `json:"oracle"`
	Severity string      `json:"severity"`
	Status   string      `json:"status"`
	Message  string      `json:"message"`
	Script   string      `json:"script,omitempty"`
	Fate     triage.Fate `json:"fate"`
	// Why says why its fate is unknown.
	Why string `json:"why,omitempty"`
}

// A Baseline is what an earlier run knew to be wrong.
type Baseline struct {
	Path     string
	Findings []Earlier

	home string
}

// ReadBaseline reads a run's folder. What that run inherited and did not show to
// be fixed counts too, so that each run can be the baseline of the next.
func ReadBaseline(folder string) (*Baseline, error) {
	result, _, err := source{folder}.result()
	if err != nil {
		return nil, fmt.Errorf("the baseline must be the folder of an earlier run, and %s is not: %w", folder, err)
	}
	baseline := &Baseline{Path: folder}
	for _, f := range result.Findings {
		baseline.Findings = append(baseline.Findings, Earlier{ID: f.ID, Oracle: f.Oracle, Severity: f.Severity, Status: f.Status, Message: f.Message, Script: f.Script})
	}
	// Without it, the paths in a script are taken as they stand.
	if evidence, err := (source{folder}).evidence(); err == nil {
		baseline.home = evidence.Home
	}
	for _, inherited := range result.Earlier {
		if inherited.Fate != triage.Fixed {
			baseline.Findings = append(baseline.Findings, inherited)
		}
	}
	return baseline, nil
}

// Severities has the severity of each finding, by its id.
func (b *Baseline) Severities() map[string]oracle.Severity {
	severities := map[string]oracle.Severity{}
	for _, finding := range b.Findings {
		severities[finding.ID] = oracle.Severity(finding.Severity)
	}
	return severities
}

// Inherit copies a baseline finding's script into the folder, points the finding at the copy, and returns the script.
func (f *Folder) Inherit(b *Baseline, finding *Earlier) (*sequences.Script, error) {
	script, err := source{b.Path}.script(finding.Script, b.home)
	if finding.Script = ""; err != nil {
		return nil, err
	}
	finding.Script = scriptName(baselineFolder, finding.ID, finding.Oracle)
	return script, f.adopt(finding.Script, script)
}
