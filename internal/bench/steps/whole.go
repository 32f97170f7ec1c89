package main

import (
	"context"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/bench/rig"
)

// wholeSteps times clicks of the default explorer, from one verdict to the next:
// deriving, selecting, performing, reading, judging and recording.
func wholeSteps(ctx context.Context, address string, steps int) (times []time.Duration, err error) {
	settings := configs.Defaults()
	settings.Target, settings.Steps, settings.For, settings.Seed = address, steps, 0, 1
	var last time.Time
	r := rig.Rig{Watch: func(step *gui.Step) {
		if step.Action.Kind == gui.Click {
			times = append(times, time.Since(last))
		}
		last = time.Now()
	}}
	err = r.Explore(ctx, settings)
	return times, err
}
