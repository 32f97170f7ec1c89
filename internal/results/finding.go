package results

import (
	"fmt"
	"math"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/sequences"
)

const (
	scriptFolder  = "findings"
	stackInHeader = 5
)

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// ScriptName is where a finding's script is, under the run's folder.
func ScriptName(f *triage.Finding) string { return scriptName(scriptFolder, f.ID, f.Oracle) }

func scriptName(subfolder, id, oracle string) string {
	name := notInName.ReplaceAllString(strings.ToLower(oracle), "-")
	return path.Join(subfolder, strings.Trim(id+"-"+name[:min(len(name), 40)], "-")+".seq")
}

// Script returns a finding's script. The paths in uses are made relative to it.
func (f *Folder) Script(finding *triage.Finding, uses []sequences.Use) *sequences.Script {
	script := &sequences.Script{Header: []string{finding.Oracle + ": " + finding.Message}, Steps: finding.Lines()}
	for _, call := range finding.Stack[:min(len(finding.Stack), stackInHeader)] {
		script.Header = append(script.Header, "  at "+call.String())
	}
	status := fmt.Sprintf("Finding %s, %s", finding.ID, finding.Status)
	if finding.Note != "" {
		status += ": " + finding.Note
	}
	script.Header = append(script.Header, status)
	script.Uses = sequences.UsesFrom(filepath.Join(f.Path, scriptFolder), uses)
	return script
}

// adopt writes another run's script into the folder, with its paths made to work from here.
func (f *Folder) adopt(name string, script *sequences.Script) error {
	script.Uses = sequences.UsesFrom(filepath.Join(f.Path, path.Dir(name)), script.Uses)
	return f.Write(name, []byte(script.String()))
}

// Lines returns steps as a script has them.
func Lines(steps []sequences.Step) []string {
	lines := make([]string, len(steps))
	for i, step := range steps {
		lines[i] = step.String()
	}
	return lines
}

// Summarize returns a finding as result.json has it.
func Summarize(f *triage.Finding) Finding {
	return Finding{
		ID: f.ID, Oracle: f.Oracle, Severity: string(f.Severity), Status: string(f.Status), Message: f.Message,
		Count: f.Count, FirstSeenSeconds: math.Round(10*f.FirstSeen.Seconds()) / 10,
		Steps: f.Steps(), OriginalSteps: f.OriginalSteps, Script: ScriptName(f),
		Recurred: f.Recurred, Replays: f.Replays, Note: f.Note, Stack: f.Stack,
	}
}
