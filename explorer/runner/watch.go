package runner

import (
	"context"
	"errors"

	"github.com/rummage-gui/rummage/gui"
)

// Watch hands the app over to a person. The runner can then only be stopped.
func (r *Runner) Watch(ctx context.Context) (gui.Watch, error) {
	if err := r.usable(); err != nil {
		return nil, err
	}
	watcher, ok := r.session.(gui.Watcher)
	if !ok {
		return nil, errors.New("on this platform, rummage cannot see what a person does")
	}
	watch, err := watcher.Watch(ctx)
	return &mannerlyWatch{watch, r}, err
}

// A mannerlyWatch tells the user what was blocked.
type mannerlyWatch struct {
	gui.Watch
	runner *Runner
}

func (w *mannerlyWatch) Next(ctx context.Context) (gui.Input, error) {
	input, err := w.Watch.Next(ctx)
	w.runner.manners.note(gui.Outcome{Events: input.Events}, w.runner.Environment)
	return input, err
}
