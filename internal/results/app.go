package results

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/explorer/atlas"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// controlsOf returns the labels of what a run could click or fill in.
func controlsOf(learned *model.Model) map[string]bool {
	labels := map[string]bool{}
	for _, move := range learned.Moves() {
		if move.Label != "" && (move.Kind == gui.Click || move.Kind.Needs() != 0) {
			labels[move.Label] = true
		}
	}
	return labels
}

// isOfSameApp goes by what the runs saw: an app has many addresses, and many apps have had one.
// Runs of a large app go separate ways, so those that start alike need have little else in common.
func (m *Merge) isOfSameApp(in contents) bool {
	ours, shared := controlsOf(m.run.Model), 0
	for label := range in.controls {
		if ours[label] {
			shared++
		}
	}
	fewer := min(len(ours), len(in.controls))
	if hasStartOf(m.run.Atlas, in.evidence.Atlas) || hasStartOf(in.evidence.Atlas, m.run.Atlas) {
		return 10*shared >= fewer
	}
	return 2*shared >= fewer
}

// hasStartOf gives a run without a map the benefit of the doubt.
func hasStartOf(a, other *atlas.Atlas) bool {
	return len(other.Screens) == 0 || slices.ContainsFunc(a.Screens, func(screen *atlas.Screen) bool {
		return screen.Path == other.Screens[0].Path && screen.Title == other.Screens[0].Title
	})
}

// mainApp returns the merge that has the most runs, and names the others' folders in it.
func mainApp(apps []*Merge) (*Merge, error) {
	if len(apps) == 0 {
		return newMerge(), nil
	}
	slices.SortStableFunc(apps, func(a, b *Merge) int { return cmp.Compare(len(b.parts), len(a.parts)) })
	if len(apps) > 1 && len(apps[0].parts) == len(apps[1].parts) {
		why := []string{"these runs are of different apps, since they saw few of the same controls; merge each app's by themselves"}
		for _, app := range apps {
			why = append(why, fmt.Sprintf("%s: %s", app.target, listed(app.folders)))
		}
		return nil, errors.New(strings.Join(why, "\n  "))
	}
	m := apps[0]
	for _, app := range apps[1:] {
		why := fmt.Sprintf("%s%s is another app than %s, with few of the same controls", leftOut, app.target, m.target)
		m.run.Problems = append(m.run.Problems, Problem{What: listed(app.folders), Why: why, Loss: true})
	}
	return m, nil
}
