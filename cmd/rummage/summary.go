package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/internal/report"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
	"github.com/rummage-gui/rummage/internal/wording"
	"github.com/rummage-gui/rummage/oracle"
)

const (
	mostFindingsShown = 20
	mostLinesShown    = 14
	mostCallsShown    = 5
)

// printFindings ends with the worst, which is then the nearest to the prompt.
func (o *outcome) printFindings() {
	findings := slices.DeleteFunc(slices.Clone(o.Findings), func(f results.Finding) bool { return f.Baseline == results.Known })
	if len(findings) > mostFindingsShown {
		o.terminal.Printf("\nThe worst %d of %d findings follow; the report has them all.", mostFindingsShown, len(findings))
		findings = findings[:mostFindingsShown]
	}
	for _, f := range slices.Backward(findings) {
		o.printFinding(f)
	}
}

func (o *outcome) printFinding(f results.Finding) {
	detail := o.Details[f.ID]
	o.terminal.Println("")
	o.terminal.Headed(colorOf(oracle.Severity(f.Severity)), f.Oracle, ": "+f.Message)
	o.terminal.Headed(terminal.Dim, "  "+factsOf(f), "")
	for _, line := range shortScript(detail.Lines) {
		o.terminal.Println("    " + line)
	}
	o.terminal.Headed(terminal.Bold, "  "+cmp.Or(detail.Command, "Its script was lost."), "")
}

func factsOf(f results.Finding) string {
	facts := fmt.Sprintf("%s, met %s", f.Status, wording.Count(f.Count, "time"))
	if f.Steps < f.OriginalSteps {
		facts += ", shrunk from " + wording.Count(f.OriginalSteps, "step")
	}
	if f.Note != "" {
		facts += "; " + strings.ReplaceAll(f.Note, "\n", " ")
	}
	return facts
}

// shortScript leaves out the check, and the early steps of a long script.
func shortScript(lines []string) []string {
	lines = lines[:max(0, len(lines)-1)]
	if hidden := len(lines) - mostLinesShown; hidden > 1 {
		return slices.Concat(lines[:1], []string{"(" + wording.Count(hidden, "more step") + ")"}, lines[hidden+1:])
	}
	return lines
}

func (o *outcome) printTotals() {
	verdict, color := o.verdict()
	o.terminal.Println("")
	for _, problem := range o.Problems {
		o.terminal.Headed(terminal.Yellow, problem.What, ": "+problem.Why)
	}
	o.terminal.Headed(color, verdict, o.extent()+o.fates())
	o.terminal.Println("Report: " + filepath.Join(o.folder.Path, report.FileName))
}

func (o *outcome) verdict() (string, terminal.Color) {
	tally, adjective, known := o.Tally(), "", ""
	if o.HadBaseline {
		adjective, known = "new ", fmt.Sprintf(" (%d known)", tally.Known)
	}
	switch warnings := wording.Count(tally.Warnings, adjective+"warning"); {
	case tally.Errors > 0:
		return wording.Count(tally.Errors, adjective+"error") + " and " + warnings + known, terminal.Red
	case tally.Warnings > 0:
		return "No " + adjective + "errors, and " + warnings + known, terminal.Yellow
	default:
		return "No " + adjective + "faults found" + known, terminal.Green
	}
}

func (o *outcome) extent() string {
	steps, states := wording.Count(o.Steps, "step"), wording.Count(o.States, "state")
	if len(o.Parts) > 0 {
		return fmt.Sprintf(" in %s of %s over %s.", steps, wording.Count(len(o.Parts), "run"), states)
	}
	return fmt.Sprintf(" in %s (%.0f a second) over %s.", steps, float64(o.Steps)/max(o.Seconds, 0.1), states)
}
