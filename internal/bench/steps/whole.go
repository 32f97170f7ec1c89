package main

import (
	"context"
	"log/slog"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer"
	"github.com/rummage-gui/rummage/explorer/actions"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/protocol"
)

// A stopwatch times the explorer's own loop, from one verdict to the next, and keeps the clicks.
type stopwatch struct {
	times []time.Duration
	last  time.Time
}

func (s *stopwatch) Waiting() bool { return false }

func (s *stopwatch) Wrap(p protocol.Protocol) protocol.Protocol {
	judge := p.GetVerdicts
	p.GetVerdicts = func(ctx context.Context, app protocol.App, step *gui.Step) ([]oracle.Verdict, error) {
		if step.Action.Kind == gui.Click {
			s.times = append(s.times, time.Since(s.last))
		}
		s.last = time.Now()
		return judge(ctx, app, step)
	}
	return p
}

// wholeSteps times clicks of the default explorer: deriving, selecting, performing, reading, judging and recording.
func wholeSteps(ctx context.Context, address string, steps int) ([]time.Duration, error) {
	settings := configs.Defaults()
	settings.Target, settings.Steps, settings.For, settings.Seed = address, steps, 0, 1
	watch := &stopwatch{}
	env := runner.Environment{Settings: settings, Scope: gui.NewScope([]string{address}, nil), Scripts: watch, Log: slog.Default()}
	plugin, err := chromium.New(web.Options{
		Width: settings.Window.Width, Height: settings.Window.Height, Scope: env.Scope, FreezeAfter: settings.FreezeAfter,
	})
	if err != nil {
		return nil, err
	}
	defer plugin.Close()
	env.Plugin = plugin
	filter, err := actions.NewFilter(settings)
	if err != nil {
		return nil, err
	}
	e, err := explorer.New(env, filter, triage.NewStore(env, func(*triage.Finding) {}))
	if err != nil {
		return nil, err
	}
	err = e.Run(ctx)
	return watch.times, err
}
