package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"

	"github.com/rummage-gui/rummage/explorer/atlas"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
)

const (
	modelFile       = "model.json"
	evidenceFile    = "evidence.json"
	evidenceVersion = 1
	// filmBudget is in bytes. It is several reports' worth, since a merge keeps only some of a run's films.
	filmBudget = 32 << 20
)

// A Run is all that is known of one run, or of several that were merged.
type Run struct {
	Result
	Evidence
	Model *model.Model
}

// Evidence is what a report shows and result.json leaves out.
type Evidence struct {
	// Details is by a finding's id.
	Details map[string]Detail `json:"details"`
	Atlas   *atlas.Atlas      `json:"atlas"`
	// HadBaseline tells "no new faults" from "no faults".
	HadBaseline bool `json:"had_baseline,omitempty"`
}

// A Detail is the evidence for one finding.
type Detail struct {
	// Lines are its script's, and Command replays that with Flags.
	Lines   []string       `json:"-"`
	Command string         `json:"-"`
	Flags   []string       `json:"flags,omitempty"`
	Film    []triage.Frame `json:"film,omitempty"`
	Events  []gui.Event    `json:"events,omitempty"`
}

// FilmSize is in bytes.
func (d Detail) FilmSize() (size int) {
	for _, frame := range d.Film {
		size += len(frame.Image)
	}
	return size
}

// savedEvidence is the content of evidence.json.
type savedEvidence struct {
	Version int `json:"version"`
	// Home is the working folder as seen from the run's, which says what a script's paths meant before it was moved.
	Home string `json:"home"`
	Evidence
}

// WriteRun writes all that a later merge or baseline reads, but for the scripts.
func (f *Folder) WriteRun(run *Run) error {
	// The result comes last, since it is what says that the run has finished.
	return errors.Join(f.writeEvidence(run), f.WriteModel(modelFile, run.Model), f.WriteResult(run.Result))
}

// WriteModel replaces a model's file.
func (f *Folder) WriteModel(name string, m *model.Model) error {
	var content bytes.Buffer
	if err := m.Write(&content); err != nil {
		return err
	}
	return f.Write(name, content.Bytes())
}

func (f *Folder) writeEvidence(run *Run) error {
	saved := savedEvidence{Version: evidenceVersion, Home: f.home(), Evidence: run.Evidence}
	saved.Details = map[string]Detail{}
	room := filmBudget
	for _, finding := range run.Findings {
		detail := run.Details[finding.ID]
		if room -= detail.FilmSize(); room < 0 {
			detail.Film = nil
		}
		saved.Details[finding.ID] = detail
	}
	content, err := json.Marshal(saved)
	if err != nil {
		return err
	}
	return f.Write(evidenceFile, content)
}

// home is empty if there is no relative way there, as to another drive.
func (f *Folder) home() string {
	folder, _ := filepath.Abs(f.Path)
	working, _ := os.Getwd()
	home, _ := filepath.Rel(folder, working)
	return filepath.ToSlash(home)
}
