package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/explorer"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/internal/report"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
	"github.com/rummage-gui/rummage/oracle"
)

const (
	mostFindingsShown = 20
	mostLinesShown    = 14
	mostCallsShown    = 5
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
	if r.Settings.Shard.Count > 0 {
		limit += ", as shard " + r.Settings.Shard.String()
	}
	r.terminal.Printf("Exploring %s %s, with seed %d", r.Secrets.Mask(r.Settings.Target), limit, r.givenSeed)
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
	color, word := colorOf(f.Severity), string(f.Severity)
	if f.Known {
		color, word = terminal.Dim, results.Known
	}
	r.terminal.Headed(color, fmt.Sprintf("%-9s", word), f.Oracle+": "+f.Message)
}

func (r *run) scriptPath(f *triage.Finding) string {
	return filepath.Join(r.folder.Path, results.ScriptName(f))
}

// printFindings ends with the worst, which is then the nearest to the prompt.
func (r *run) printFindings() {
	findings := r.newFindings()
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
	r.terminal.Headed(terminal.Dim, "  "+factsOf(f), "")
	for _, line := range shortScript(f) {
		r.terminal.Println("    " + line)
	}
	r.terminal.Headed(terminal.Bold, "  "+r.replayCommand(f), "")
}

func factsOf(f *triage.Finding) string {
	facts := fmt.Sprintf("%s, met %s", f.Status, count(f.Count, "time"))
	if f.Steps() < f.OriginalSteps {
		facts += ", shrunk from " + count(f.OriginalSteps, "step")
	}
	if f.Note != "" {
		facts += "; " + strings.ReplaceAll(f.Note, "\n", " ")
	}
	return facts
}

// shortScript leaves out the check, and the early steps of a long script.
func shortScript(f *triage.Finding) []string {
	lines := linesOf(f)
	lines = lines[:len(lines)-1]
	if hidden := len(lines) - mostLinesShown; hidden > 1 {
		return slices.Replace(lines, 1, hidden+1, "("+count(hidden, "more step")+")")
	}
	return lines
}

func (r *run) replayCommand(f *triage.Finding) string {
	words := []string{"rummage replay", shellWord(r.scriptPath(f))}
	if r.Settings.AllowRemote {
		words = append(words, "--allow-remote")
	}
	for _, origin := range r.Settings.Marked().Scope {
		words = append(words, "--scope", shellWord(origin))
	}
	if r.Settings.Start != "" {
		words = append(words, "--start", shellWord(r.Settings.Marked().Start))
	}
	if r.Settings.Reset != "" {
		words = append(words, "--reset", shellWord(r.Settings.Marked().Reset))
	}
	return r.Secrets.Mask(strings.Join(words, " "))
}

func (r *run) printTotals() {
	verdict, color := r.verdict()
	r.terminal.Println("")
	r.terminal.Headed(color, verdict, r.extent()+r.fates())
	r.terminal.Println("Report: " + filepath.Join(r.folder.Path, report.FileName))
}

func (r *run) verdict() (string, terminal.Color) {
	errors, fresh := r.errors(), len(r.newFindings())
	adjective, known := "", ""
	if r.baseline != nil {
		adjective = "new "
		known = fmt.Sprintf(" (%d known)", len(r.announced)-fresh)
	}
	switch warnings := count(fresh-errors, adjective+"warning"); {
	case errors > 0:
		return count(errors, adjective+"error") + " and " + warnings + known, terminal.Red
	case fresh > 0:
		return "No " + adjective + "errors, and " + warnings + known, terminal.Yellow
	default:
		return "No " + adjective + "faults found" + known, terminal.Green
	}
}

func (r *run) extent() string {
	p := r.explored
	return fmt.Sprintf(" in %s (%.0f a second) over %s.", count(p.Steps, "step"), float64(p.Steps)/p.Elapsed.Seconds(), count(p.States, "state"))
}

func (r *run) newFindings() []*triage.Finding {
	return slices.DeleteFunc(r.store.Findings(), func(f *triage.Finding) bool { return f.Known })
}

var plainWord = regexp.MustCompile(`^[\w./:@%+=,-]+$`)

// shellWord quotes a path so that it can be pasted into a shell.
func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
