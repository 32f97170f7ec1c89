package main

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/rummage-gui/rummage/internal/report"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
)

// An outcome is what a run, or a merge of runs, has to tell. Its scripts are in its folder already.
type outcome struct {
	*results.Run
	folder   *results.Folder
	terminal *terminal.Terminal
}

func newOutcome(run *results.Run, folder *results.Folder, out *terminal.Terminal) *outcome {
	o := &outcome{run, folder, out}
	for _, f := range run.Findings {
		if f.Script == "" {
			continue
		}
		detail := run.Details[f.ID]
		detail.Command = replayLine("rummage", o.scriptPath(f), detail.Flags)
		run.Details[f.ID] = detail
	}
	return o
}

func (o *outcome) scriptPath(f results.Finding) string { return filepath.Join(o.folder.Path, f.Script) }

func (o *outcome) write() error {
	page, err := report.Render(o.Run)
	if err == nil {
		err = o.folder.Write(report.FileName, page)
	}
	return errors.Join(err, writeJUnit(o.folder, o.suite()), o.folder.WriteRun(o.Run))
}

func notWritten(err error) error {
	return exit(exitCannotTest, fmt.Errorf("the results could not be written: %w", err))
}

// tell prints the outcome, and returns the command's error, which is err if there is one.
func (o *outcome) tell(out io.Writer, err error) error {
	tellGitHub(o.suite(), out)
	o.printEarlier()
	o.printFindings()
	o.printTotals()
	if err == nil && o.Tally().Errors > 0 {
		return exit(exitFault, nil)
	}
	return err
}

// record gathers all that the run has to tell.
func (r *run) record() *results.Run {
	record := &results.Run{
		Result: r.result(), Model: r.explorer.Model(),
		Evidence: results.Evidence{Details: map[string]results.Detail{}, Atlas: r.explorer.Atlas(), HadBaseline: r.baseline != nil},
	}
	if record.EndedEarly = ""; r.trouble != nil {
		record.EndedEarly = r.Secrets.Mask(r.trouble.Error())
	}
	flags := replayFlags(r.Settings, r.Secrets.Mask)
	for _, f := range r.store.Findings() {
		record.Details[f.ID] = results.Detail{Lines: results.Lines(f.Lines()), Flags: flags, Film: f.Film, Events: f.Events}
	}
	return record
}
