package results

import (
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"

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
}

// ReadBaseline reads a run's folder. What that run inherited and did not show to
// be fixed counts too, so that each run can be the baseline of the next.
func ReadBaseline(folder string) (*Baseline, error) {
	file := filepath.Join(folder, resultFile)
	content, err := os.ReadFile(file)
	if err != nil {
		return nil, fmt.Errorf("the baseline must be the folder of an earlier run: %w", err)
	}
	var result struct {
		Version            int
		Findings, Baseline []Earlier
	}
	if err := json.Unmarshal(content, &result); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	if result.Version != Version {
		return nil, fmt.Errorf("%s has version %d, and this rummage reads version %d", file, result.Version, Version)
	}
	baseline := &Baseline{Path: folder, Findings: result.Findings}
	for _, inherited := range result.Baseline {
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
	name := finding.Script
	finding.Script = ""
	if !filepath.IsLocal(name) {
		return nil, fmt.Errorf("its script %q is not in the baseline's folder", name)
	}
	script, err := sequences.ParseFile(filepath.Join(b.Path, name))
	if err != nil {
		return nil, err
	}
	for i, use := range script.Uses {
		if !filepath.IsAbs(use.Path) {
			script.Uses[i].Path = filepath.Join(filepath.Dir(script.Path), use.Path)
		}
	}
	script.Uses = f.relative(baselineFolder, script.Uses)
	finding.Script = path.Join(baselineFolder, path.Base(name))
	return script, f.Write(finding.Script, []byte(script.String()))
}
