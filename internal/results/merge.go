package results

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/explorer/atlas"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/internal/wording"
	"github.com/rummage-gui/rummage/sequences"
)

// A Merge is several runs as one. It holds the pictures of only one input at a time, besides those that it keeps.
type Merge struct {
	run       Run
	parts     map[string]Part
	findings  map[string]candidate
	heirlooms map[string]heirloom
	// folders has the inputs, and target the address of the first.
	folders []string
	target  string
}

// ReadMerge merges the runs in and under the folders, in whatever order they are named.
// What is missing, damaged or of another app is among the result's Problems.
// It is an error only if nothing else is left, or no app has more runs than the others.
func ReadMerge(folders []string) (*Merge, error) {
	inputs, problems := readInputs(folders)
	if len(inputs) == 0 {
		why := []string{"there is no run to merge"}
		for _, problem := range problems {
			why = append(why, problem.String())
		}
		return nil, errors.New(strings.Join(why, "\n  "))
	}
	var apps []*Merge
	// undecided has the runs that do not show which app they are of, such as those that were killed.
	var undecided []input
	for _, in := range inputs {
		held := in.contents()
		if len(held.controls) == 0 {
			undecided = append(undecided, in)
			continue
		}
		i := slices.IndexFunc(apps, func(m *Merge) bool { return m.isOfSameApp(held) })
		if i < 0 {
			i, apps = len(apps), append(apps, newMerge())
		}
		apps[i].add(held)
	}
	m, err := mainApp(apps)
	if err != nil {
		return nil, err
	}
	for _, in := range undecided {
		m.add(in.contents())
	}
	m.sumUp(problems)
	return m, nil
}

func newMerge() *Merge {
	return &Merge{
		parts: map[string]Part{}, findings: map[string]candidate{}, heirlooms: map[string]heirloom{},
		run: Run{
			Result:   Result{Version: Version, Findings: []Finding{}},
			Evidence: Evidence{Details: map[string]Detail{}, Atlas: atlas.New(nil, atlas.Options{})}, Model: model.New(),
		},
	}
}

func (m *Merge) note(what, why string) {
	m.run.Problems = append(m.run.Problems, Problem{What: what, Why: why})
}

// admit reports whether the input has a run that is not merged yet.
func (m *Merge) admit(in input) bool {
	before := len(m.parts)
	for _, part := range in.Parts {
		m.parts[part.ID] = part
	}
	added := len(m.parts) - before
	if repeated := len(in.Parts) - added; added > 0 && repeated > 0 {
		m.note(in.path, fmt.Sprintf("shares %s with another merged folder, so some counts are too high", wording.Count(repeated, "run")))
	}
	return added > 0
}

func (m *Merge) add(in contents) {
	if !m.admit(in.input) {
		return
	}
	m.folders, m.target = append(m.folders, in.path), cmp.Or(m.target, in.Target)
	lacks := func(what string, err error) {
		// A run that was killed has neither file, and is named for that.
		if err != nil && in.EndedEarly != Unfinished {
			m.note(in.path, fmt.Sprintf("merged without its %s: %v", what, err))
		}
	}
	run := &m.run
	// Other losses are found again among the parts.
	for _, problem := range in.Problems {
		if strings.HasPrefix(problem.Why, leftOut) {
			run.Problems = append(run.Problems, problem)
		}
	}
	lacks("pictures and map", in.noEvidence)
	if lacks("model", in.noModel); in.noModel == nil {
		run.Model.Merge(in.model)
	}
	run.Steps, run.Sequences, run.Troubles = run.Steps+in.Steps, run.Sequences+in.Sequences, run.Troubles+in.Troubles
	run.Seconds, run.States = max(run.Seconds, in.Seconds), max(run.States, in.States)
	run.HadBaseline = run.HadBaseline || in.evidence.HadBaseline
	run.Atlas.Merge(in.evidence.Atlas)
	m.addFindings(in.input, in.evidence)
}

func (m *Merge) addFindings(in input, evidence savedEvidence) {
	var unread []error
	script := func(name string) *sequences.Script {
		script, err := in.script(name, evidence.Home)
		if err != nil && name != "" {
			unread = append(unread, err)
		}
		return script
	}
	for _, finding := range in.Findings {
		join(m.findings, finding.ID, candidate.joined, candidate{finding, evidence.Details[finding.ID], script(finding.Script)})
	}
	for _, earlier := range in.Earlier {
		join(m.heirlooms, earlier.ID, heirloom.joined, heirloom{earlier, script(earlier.Script)})
	}
	if len(unread) > 0 {
		m.note(in.path, fmt.Sprintf("merged without %s: %v", wording.Count(len(unread), "script"), unread[0]))
	}
}

func join[T any](all map[string]T, id string, joined func(T, T) T, next T) {
	if known, ok := all[id]; ok {
		next = joined(known, next)
	}
	all[id] = next
}

func (m *Merge) sumUp(unread []Problem) {
	run := &m.run
	run.Parts = slices.SortedFunc(maps.Values(m.parts), compareParts)
	problems := lossesAmong(run.Parts)
	for _, problem := range slices.Concat(unread, run.Problems) {
		if !slices.Contains(problems, problem) {
			problems = append(problems, problem)
		}
	}
	run.Problems = problems
	run.Target, run.Seed = run.Parts[0].Target, run.Parts[0].GivenSeed()
	if slices.ContainsFunc(run.Parts, func(part Part) bool { return part.GivenSeed() != run.Seed }) {
		run.Seed = 0
	}
	outlook, _ := run.Atlas.Discovery.Outlook()
	run.States = max(run.States, outlook.States, run.Model.States())
	maps.DeleteFunc(m.heirlooms, func(id string, _ heirloom) bool { return m.findings[id].ID != "" })
}

// WriteScripts puts each finding's script into the folder, and returns the run that they belong to. It may be called once.
func (m *Merge) WriteScripts(folder *Folder) (*Run, error) {
	run, absent := &m.run, map[string]bool{}
	var failure error
	write := func(name string, script *sequences.Script) string {
		if script == nil || failure != nil {
			return ""
		}
		for _, use := range script.Uses {
			if !exists(use.Path) {
				absent[use.Path] = true
			}
		}
		failure = folder.adopt(name, script)
		return name
	}
	for _, c := range slices.SortedFunc(maps.Values(m.findings), compareCandidates) {
		if c.Script = write(scriptName(scriptFolder, c.ID, c.Oracle), c.script); c.script != nil {
			c.detail.Lines = Lines(c.script.Steps)
		}
		run.Findings, run.Details[c.ID] = append(run.Findings, c.Finding), c.detail
	}
	for _, id := range slices.Sorted(maps.Keys(m.heirlooms)) {
		h := m.heirlooms[id]
		h.Script = write(scriptName(baselineFolder, id, h.Oracle), h.script)
		run.Earlier = append(run.Earlier, h.Earlier)
	}
	if len(absent) > 0 {
		m.note(listed(slices.Sorted(maps.Keys(absent))), "needed by scripts, and not here; merge in the project's folder")
	}
	return run, failure
}
