package main

import (
	"fmt"
	"io"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/ci"
	"github.com/rummage-gui/rummage/internal/results"
)

func writeJUnit(folder *results.Folder, suite ci.Suite) error {
	content, err := suite.JUnit()
	if err != nil {
		return err
	}
	return folder.Write(ci.JUnitName, content)
}

// tellGitHub never fails the command, whose results are on disk.
func tellGitHub(suite ci.Suite, out io.Writer) {
	if err := suite.TellGitHub(out, os.Getenv); err != nil {
		fmt.Fprintln(out, "The job summary could not be written:", err)
	}
}

// suite has a case for the exploring itself, so that a clean run is not an empty one.
func (o *outcome) suite() ci.Suite {
	verdict, _ := o.verdict()
	exploring := ci.Case{Group: "rummage", Name: "explore", Outcome: ci.Passed, Seconds: o.Seconds}
	if o.EndedEarly != "" {
		exploring.Outcome, exploring.Message = ci.Broken, o.EndedEarly
	}
	suite := ci.Suite{Name: "rummage run " + o.Target, Summary: verdict + o.extent() + o.fates(), Seconds: o.Seconds, Cases: []ci.Case{exploring}}
	for _, problem := range o.Problems {
		c := ci.Case{Group: "merge", Name: problem.What, Outcome: ci.Warned, Message: problem.String()}
		if problem.Loss {
			c.Outcome = ci.Broken
		}
		suite.Cases = append(suite.Cases, c)
	}
	for _, f := range o.Findings {
		c, detail := ci.Case{Group: f.Oracle, Name: f.ID, Outcome: ci.Warned, Message: f.Message}, o.Details[f.ID]
		if f.Baseline == results.Known {
			c.Outcome = ci.Known
		} else if f.Fails() {
			c.Outcome = ci.Failed
		}
		c.File, c.Line = sourceOf(f.Stack)
		c.Detail = strings.Join(shortScript(detail.Lines), "\n") + "\n\n" + stackLines(f.Stack) + factsOf(f) + "\n" + detail.Command
		suite.Cases = append(suite.Cases, c)
	}
	for _, earlier := range o.Earlier {
		c := ci.Case{Group: earlier.Oracle, Name: earlier.ID, Outcome: ci.Passed, Message: earlier.Message}
		if earlier.Fate != triage.Fixed {
			c.Outcome, c.Detail = ci.Known, strings.TrimSpace("Not met in this run: "+string(earlier.Fate)+"\n"+earlier.Why)
		}
		suite.Cases = append(suite.Cases, c)
	}
	return suite
}

func stackLines(stack []gui.Call) string {
	var lines strings.Builder
	for _, call := range stack[:min(len(stack), mostCallsShown)] {
		lines.WriteString("  at " + call.String() + "\n")
	}
	return lines.String()
}

// sourceOf finds the innermost call whose file is under the working folder, and has that line of code there.
func sourceOf(stack []gui.Call) (file string, line int) {
	for _, call := range stack {
		address, err := url.Parse(call.File)
		if err != nil || call.Code == "" || call.Line < 1 || strings.Contains(call.File, "node_modules") {
			continue
		}
		// An app is often served from under a prefix.
		for rest, more := path.Clean("/"+address.Path), true; more; _, rest, more = strings.Cut(rest, "/") {
			if !filepath.IsLocal(rest) {
				continue
			}
			content, _ := os.ReadFile(rest)
			if lines := strings.Split(string(content), "\n"); call.Line <= len(lines) && strings.Contains(lines[call.Line-1], call.Code) {
				return rest, call.Line
			}
		}
	}
	return "", 0
}
