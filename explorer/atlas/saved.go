package atlas

import (
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"
)

// saved is an atlas as JSON has it, where a screen is named by its place in the list.
type saved struct {
	Screens []savedScreen        `json:"screens"`
	Gaps    []savedGap           `json:"gaps"`
	Enabled []string             `json:"enabled"`
	Steps   int                  `json:"steps"`
	Elapsed time.Duration        `json:"elapsed"`
	States  map[uint64]sightings `json:"states"`
}

type savedScreen struct {
	Screen
	Ways []savedWay `json:"ways,omitempty"`
}

type savedWay struct {
	To     uint   `json:"to"`
	Action string `json:"action"`
}

type savedGap struct {
	Gap
	Screen uint `json:"screen"`
	Closed bool `json:"closed,omitempty"`
}

// MarshalJSON writes all that a report or a merge needs.
func (a *Atlas) MarshalJSON() ([]byte, error) {
	s := saved{Enabled: slices.Sorted(maps.Keys(a.gaps.enabled)), Steps: a.Discovery.steps, Elapsed: a.Discovery.elapsed, States: a.Discovery.states}
	for _, screen := range a.Screens {
		each := savedScreen{Screen: *screen}
		for _, way := range screen.Ways {
			each.Ways = append(each.Ways, savedWay{uint(way.To.Number), way.Action})
		}
		s.Screens = append(s.Screens, each)
	}
	for _, gap := range a.gaps.all {
		s.Gaps = append(s.Gaps, savedGap{*gap, uint(gap.Screen.Number), gap.closed})
	}
	return json.Marshal(s)
}

// UnmarshalJSON makes an atlas that can be read and merged, but records nothing.
func (a *Atlas) UnmarshalJSON(content []byte) error {
	var s saved
	if err := json.Unmarshal(content, &s); err != nil {
		return err
	}
	*a = *New(nil, Options{})
	a.Discovery = Discovery{s.Steps, s.Elapsed, s.States}
	for i := range s.Screens {
		s.Screens[i].Number = i
		a.Screens = append(a.Screens, &s.Screens[i].Screen)
	}
	for i, screen := range s.Screens {
		for _, way := range screen.Ways {
			if way.To >= uint(len(a.Screens)) {
				return errors.New("a way leads to no screen")
			}
			a.Screens[i].Ways = append(a.Screens[i].Ways, Way{a.Screens[way.To], way.Action})
		}
	}
	for _, each := range s.Gaps {
		if each.Screen >= uint(len(a.Screens)) {
			return errors.New("a gap is on no screen")
		}
		each.Gap.Screen, each.closed = a.Screens[each.Screen], each.Closed
		a.gaps.all = append(a.gaps.all, &each.Gap)
	}
	for _, label := range s.Enabled {
		a.gaps.enabled[label] = true
	}
	return nil
}
