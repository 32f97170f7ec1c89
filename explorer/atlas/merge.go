package atlas

import (
	"cmp"
	"maps"
	"slices"
)

// mostMergedPictures is more than one run's, since each run has drawn other screens.
const mostMergedPictures = 3 * mostPictures

// Merge adds what another run saw at the same time. The atlas must be one that is only merged into.
func (a *Atlas) Merge(other *Atlas) {
	twins := map[*Screen]*Screen{}
	for _, screen := range other.Screens {
		if twin := a.twinOf(screen); twin != nil {
			twins[screen] = twin
			a.mergeScreen(twin, screen)
		}
	}
	for _, screen := range other.Screens {
		for _, way := range screen.Ways {
			if from, to := twins[screen], twins[way.To]; from != nil && to != nil && from.lacksWayTo(to) {
				from.Ways = append(from.Ways, Way{to, way.Action})
			}
		}
	}
	for _, gap := range other.gaps.all {
		if screen := twins[gap.Screen]; screen != nil {
			a.gaps.merge(gap, screen)
		}
	}
	maps.Copy(a.gaps.enabled, other.gaps.enabled)
	a.Discovery.merge(&other.Discovery)
}

// twinOf returns this atlas's own copy of a screen, or nil if there is no room for it.
func (a *Atlas) twinOf(screen *Screen) *Screen {
	n := nameFor(screen.Path, screen.Title, screen.Dialog)
	if a.byName[n] == nil && len(a.Screens) < mostScreens {
		a.add(n, screen.Title, screen.Path)
	}
	return a.byName[n]
}

func (a *Atlas) mergeScreen(into, screen *Screen) {
	into.Steps += screen.Steps
	into.Findings = slices.Compact(slices.Sorted(slices.Values(slices.Concat(into.Findings, screen.Findings))))
	if into.Picture == nil && screen.Picture != nil && a.pictures < mostMergedPictures {
		into.Picture = screen.Picture
		a.pictures++
	}
}

// merge takes a gap for closed if any run got through it.
func (g *gaps) merge(gap *Gap, screen *Screen) {
	key := gapKey{reason: gap.Reason, what: gap.What}
	if gap.Reason == SignIn || gap.Reason == Refused {
		key.screen = screen
	}
	twin := g.byKey[key]
	if twin == nil {
		twin = g.add(key, &Gap{Reason: gap.Reason, What: gap.What, Screen: screen})
	}
	twin.Tries, twin.Field, twin.closed = twin.Tries+gap.Tries, cmp.Or(twin.Field, gap.Field), twin.closed || gap.closed
}

func (d *Discovery) merge(other *Discovery) {
	d.steps, d.elapsed = d.steps+other.steps, max(d.elapsed, other.elapsed)
	// In order, so that the same states are kept when there are too many.
	for _, state := range slices.Sorted(maps.Keys(other.states)) {
		d.add(state, other.states[state])
	}
}
