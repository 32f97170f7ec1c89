package triage

import (
	"context"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// mostFrames keeps a long script's film to its last steps.
const mostFrames = 12

// A camera takes a frame before each step of a replay, and at its end.
type camera struct {
	*runner.Runner
	// frames is by the number of steps done.
	frames map[int]Frame
}

func (c *camera) attach(replay *runner.Replay) {
	c.frames = map[int]Frame{}
	c.BeforeAction = func(ctx context.Context, action gui.Action) {
		if c.State() != nil && c.Steps() > len(replay.Lines)-mostFrames {
			c.frames[c.Steps()] = c.take(ctx, action.Target)
		}
	}
	replay.AtEnd = func(ctx context.Context, result *runner.Result) {
		if result.Fault != nil {
			c.frames[c.Steps()] = c.take(ctx, result.Fault.Widget)
		}
	}
}

func (c *camera) take(ctx context.Context, w *gui.Widget) Frame {
	if w != nil && c.State().Widget(w.ID) == nil {
		w = nil
	}
	image, mark := c.Picture(ctx, w)
	return Frame{Image: image, Mark: mark}
}

func (c *camera) film(lines []sequences.Step) []Frame {
	// The replay took steps of its own, such as acknowledging an alert.
	if c.Steps() > len(lines) {
		lines = nil
		for _, move := range c.Trail().Name() {
			lines = append(lines, move.Line)
		}
	}
	var film []Frame
	for i := range len(lines) + 1 {
		frame, ok := c.frames[i]
		if !ok {
			continue
		}
		frame.Caption = "The fault"
		if _, later := c.frames[i+1]; later {
			frame.Caption = lines[i].String()
		}
		film = append(film, frame)
	}
	return film
}
