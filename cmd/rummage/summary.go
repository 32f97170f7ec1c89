package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/explorer"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
	"github.com/rummage-gui/rummage/oracle"
)

const (
	mostFindingsShown = 20
	mostLinesShown    = 14
)

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func (r *run) printStart() {
	var limits []string
	if r.Settings.For > 0 {
		limits = append(limits, r.Settings.For.String())
	}
	if r.Settings.Steps > 0 {
		limits = append(limits, count(r.Settings.Steps, "step"))
	}
	limit := "until you press Ctrl-C"
	if len(limits) > 0 {
		limit = "for " + strings.Join(limits, " or ")
	}
	r.terminal.Printf("Exploring %s %s, with seed %d", r.Settings.Target, limit, r.Settings.Seed)
}

func (r *run) showProgress(p explorer.Progress) {
	r.terminal.Status(func() string {
		clock := p.Elapsed.Round(time.Second).String()
		if r.Settings.For > 0 {
			clock = max(0, r.Settings.For-p.Elapsed).Round(time.Second).String() + " left"
		}
		return fmt.Sprintf("%s · %s, %.0f/s · %s · %s",
			clock, count(p.Steps, "step"), float64(p.Steps)/p.Elapsed.Seconds(), count(p.States, "state"), count(len(r.announced), "finding"))
	})
}

func colorOf(severity oracle.Severity) terminal.Color {
	if severity == oracle.Error {
		return terminal.Red
	}
	return terminal.Yellow
}

func (r *run) announce(f *triage.Finding) {
	r.terminal.Headed(colorOf(f.Severity), fmt.Sprintf("%-9s", f.Severity), f.Oracle+": "+f.Message)
}

func (r *run) scriptPath(f *triage.Finding) string {
	return filepath.Join(r.folder.Path, results.ScriptName(f))
}

// printFindings ends with the worst, which is then the nearest to the prompt.
func (r *run) printFindings() {
	findings := r.store.Findings()
	if len(findings) > mostFindingsShown {
		r.terminal.Printf("\n%s in %s, and these:", count(len(findings)-mostFindingsShown, "finding"), r.folder.Path)
		findings = findings[:mostFindingsShown]
	}
	for i := range findings {
		r.printFinding(findings[len(findings)-1-i])
	}
}

func (r *run) printFinding(f *triage.Finding) {
	r.terminal.Println("")
	r.terminal.Headed(colorOf(f.Severity), f.Oracle, ": "+f.Message)
	facts := fmt.Sprintf("  %s, met %s", f.Status, count(f.Count, "time"))
	if f.Steps() < f.OriginalSteps {
		facts += fmt.Sprintf(", shrunk from %s", count(f.OriginalSteps, "step"))
	}
	if f.Note != "" {
		facts += "; " + strings.ReplaceAll(f.Note, "\n", " ")
	}
	r.terminal.Headed(terminal.Dim, facts, "")
	lines := f.Lines()
	lines = lines[:len(lines)-1]
	if hidden := len(lines) - mostLinesShown; hidden > 1 {
		r.terminal.Printf("    %s\n    (%s)", lines[0], count(hidden, "more step"))
		lines = lines[hidden+1:]
	}
	for _, line := range lines {
		r.terminal.Println("    " + line.String())
	}
	command := "rummage replay " + shellWord(r.scriptPath(f))
	if r.Settings.AllowRemote {
		command += " --allow-remote"
	}
	r.terminal.Headed(terminal.Bold, "  "+command, "")
}

func (r *run) printTotals() {
	p, errors := r.explored, r.errors()
	verdict, color := "No faults found", terminal.Green
	if warnings := len(r.announced) - errors; errors > 0 {
		verdict, color = count(errors, "error")+" and "+count(warnings, "warning"), terminal.Red
	} else if warnings > 0 {
		verdict, color = "No errors, and "+count(warnings, "warning"), terminal.Yellow
	}
	r.terminal.Println("")
	r.terminal.Headed(color, verdict, fmt.Sprintf(" in %s (%.0f a second) over %s. Results are in %s",
		count(p.Steps, "step"), float64(p.Steps)/p.Elapsed.Seconds(), count(p.States, "state"), r.folder.Path))
}

var plainWord = regexp.MustCompile(`^[\w./:@%+=,-]+$`)

// shellWord quotes a path so that it can be pasted into a shell.
func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
