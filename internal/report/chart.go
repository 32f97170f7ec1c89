package report

import (
	"fmt"
	"strings"

	"github.com/rummage-gui/rummage/explorer/atlas"
	"github.com/rummage-gui/rummage/internal/results"
)

// The size of the plot, as discovery.html has it.
const plotWidth, plotHeight = 640, 180

// A chart plots the states over time, with a mark for each finding.
type chart struct {
	Line  string
	Marks []mark
	atlas.Outlook
	Estimated bool
	// LateFindings counts those first met in the second half of the run.
	LateFindings int
}

type mark struct {
	results.Finding
	X int
}

func chartOf(run *results.Run) chart {
	var c chart
	c.Outlook, c.Estimated = run.Atlas.Discovery.Outlook()
	x := func(seconds float64) int { return min(plotWidth, int(plotWidth*seconds/max(run.Seconds, 0.1))) }
	var line strings.Builder
	fmt.Fprintf(&line, "M0 %d", plotHeight)
	for _, point := range run.Atlas.Discovery.Points() {
		fmt.Fprintf(&line, "H%dV%d", x(point.Elapsed.Seconds()), plotHeight-plotHeight*point.States/c.States)
	}
	c.Line = fmt.Sprintf("%sH%d", &line, plotWidth)

	marked := map[int]bool{}
	for _, f := range run.Findings {
		if 2*f.FirstSeenSeconds > run.Seconds {
			c.LateFindings++
		}
		if at := x(f.FirstSeenSeconds); !marked[at] {
			marked[at] = true
			c.Marks = append(c.Marks, mark{f, at})
		}
	}
	return c
}

// Levelled reports whether a run twice as long would add at most a twentieth to the states.
func (c chart) Levelled() bool { return 20*c.More <= c.States }
