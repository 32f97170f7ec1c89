// Package rig sets up an explorer in Chromium, for the benchmarks that need to see inside one.
package rig

import (
	"context"
	"errors"
	"log/slog"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer"
	"github.com/rummage-gui/rummage/explorer/actions"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/runner/server"
	"github.com/rummage-gui/rummage/explorer/strategy"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/protocol"
)

// A Watcher is told of each step before it is judged. It stands in for a user's scripts.
type Watcher func(*gui.Step)

// Waiting implements runner.Scripts.
func (Watcher) Waiting() bool { return false }

// Wrap implements runner.Scripts.
func (watch Watcher) Wrap(p protocol.Protocol) protocol.Protocol {
	judge := p.GetVerdicts
	p.GetVerdicts = func(ctx context.Context, app protocol.App, step *gui.Step) ([]oracle.Verdict, error) {
		watch(step)
		return judge(ctx, app, step)
	}
	return p
}

// A Rig explores without triage.
type Rig struct {
	Without map[strategy.Mechanism]bool
	Watch   Watcher
	// Explorer and Store are set before the first step.
	Explorer *explorer.Explorer
	Store    *triage.Store
}

// Explore runs a new explorer to its end.
func (r *Rig) Explore(ctx context.Context, settings *configs.Settings) (err error) {
	filter, errFilter := actions.NewFilter(settings)
	app, errServer := server.New(settings, func(text string) string { return text })
	if err := errors.Join(errFilter, errServer); err != nil {
		return err
	}
	defer app.Stop()
	scope := gui.NewScope([]string{settings.Target}, nil)
	envs := make([]runner.Environment, settings.Workers)
	for i := range envs {
		plugin, err := chromium.New(web.Options{Width: settings.Window.Width, Height: settings.Window.Height, Scope: scope, FreezeAfter: settings.FreezeAfter})
		if err != nil {
			return err
		}
		defer plugin.Close() //nolint:gocritic // each browser lives until the run is over
		envs[i] = runner.Environment{Plugin: plugin, Server: app, Settings: settings, Scope: scope, Scripts: r.Watch, Log: slog.Default()}
	}
	r.Store = triage.NewStore(envs[0], func(*triage.Finding) {})
	if r.Explorer, err = explorer.New(explorer.Options{Filter: filter, Store: r.Store, Without: r.Without}, envs...); err != nil {
		return err
	}
	if err := app.Start(ctx); err != nil {
		return err
	}
	return r.Explorer.Run(ctx)
}
