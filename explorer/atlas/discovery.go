package atlas

import (
	"math"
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
	// Points has a sample of the moments at which a state was new.
	Points []Point

	steps  int
	states map[uint64]sightings
	// thinned counts the times that every second point was dropped.
	thinned int
}

// A Point is how far a run had come at one moment.
type Point struct {
	Elapsed time.Duration
	States  int
}

// sightings counts the stretches in which a state was seen, and has the first and the last.
type sightings struct{ stretches, first, last int }

func (d *Discovery) visit(state uint64, elapsed time.Duration) {
	stretch := d.steps / stretchSteps
	d.steps++
	switch seen, known := d.states[state]; {
	case known && seen.last != stretch:
		d.states[state] = sightings{seen.stretches + 1, seen.first, stretch}
	case !known && len(d.states) < mostStates:
		if d.states == nil {
			d.states = map[uint64]sightings{}
		}
		d.states[state] = sightings{1, stretch, stretch}
		d.plot(Point{elapsed, len(d.states)})
	}
}

func (d *Discovery) plot(point Point) {
	if point.States%(1<<d.thinned) == 0 {
		d.Points = append(d.Points, point)
	}
	if len(d.Points) == mostPoints {
		for i := range mostPoints / 2 {
			d.Points[i] = d.Points[2*i+1]
		}
		d.Points = d.Points[:mostPoints/2]
		d.thinned++
	}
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
		switch seen.stretches {
		case 1:
			outlook.Rare++
		case 2:
			twice++
		}
		if 2*seen.first >= stretches {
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
