package atlas

import (
	"math"
	"slices"
	"time"
)

const (
	// One step is much like the one before, so a sample is a stretch of so many.
	stretchSteps = 25
	// With fewer samples, nothing is estimated.
	leastStretches = 10
	mostStates     = 200_000
	mostPoints     = 512
)

// Discovery follows how the count of states grows.
type Discovery struct {
	steps   int
	elapsed time.Duration
	states  map[uint64]sightings
}

// A Point is how far a run had come at one moment.
type Point struct {
	Elapsed time.Duration
	States  int
}

// sightings says when a state was first seen, and in how many stretches.
type sightings struct {
	First     time.Duration `json:"first"`
	Stretches int           `json:"stretches"`

	lastStretch int
}

func (d *Discovery) visit(state uint64, elapsed time.Duration) {
	stretch := d.steps / stretchSteps
	d.steps, d.elapsed = d.steps+1, elapsed
	if seen, known := d.states[state]; !known || seen.lastStretch != stretch {
		d.add(state, sightings{elapsed, 1, stretch})
	}
}

func (d *Discovery) add(state uint64, more sightings) {
	if d.states == nil {
		d.states = map[uint64]sightings{}
	}
	if seen, known := d.states[state]; known {
		d.states[state] = sightings{min(seen.First, more.First), seen.Stretches + more.Stretches, more.lastStretch}
	} else if len(d.states) < mostStates {
		d.states[state] = more
	}
}

// Points has an even sample of the moments at which a state was new, ending with the last.
func (d *Discovery) Points() []Point {
	moments := make([]time.Duration, 0, len(d.states))
	for _, seen := range d.states {
		moments = append(moments, seen.First)
	}
	slices.Sort(moments)
	points := make([]Point, min(len(moments), mostPoints))
	for i := range points {
		states := (i + 1) * len(moments) / len(points)
		points[i] = Point{moments[states-1], states}
	}
	return points
}

// An Outlook says whether a longer run would see more.
type Outlook struct {
	// Late counts the states first seen in the second half of the run, and Rare those seen in only one stretch of it.
	States, Late, Rare int
	// More estimates how many new states as many steps again would bring.
	More int
}

// Outlook extrapolates from the states seen once and twice, by Chao's estimator
// for incidence samples. It reports false if the run was too short for that.
func (d *Discovery) Outlook() (Outlook, bool) {
	stretches := (d.steps + stretchSteps - 1) / stretchSteps
	outlook, twice := Outlook{States: len(d.states)}, 0
	for _, seen := range d.states {
		switch seen.Stretches {
		case 1:
			outlook.Rare++
		case 2:
			twice++
		}
		if seen.First > d.elapsed/2 {
			outlook.Late++
		}
	}
	if outlook.Rare > 1 {
		n, once := float64(stretches), float64(outlook.Rare)
		unseen := (n - 1) / n * once * (once - 1) / float64(2*(twice+1))
		outlook.More = int(math.Round(unseen * (1 - math.Pow(1-once/(n*unseen+once), n))))
	}
	return outlook, stretches >= leastStretches
}
