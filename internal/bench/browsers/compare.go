package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/actions"
	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/runner/server"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/bench/rig"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/firefox"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/sequences"
)

type score struct{ followed, unrepeatable, lines int }

func compare(ctx context.Context, settings *configs.Settings, seed uint64, scripts int) (score score, err error) {
	scope := gui.NewScope([]string{settings.Target}, nil)
	options := web.Options{Width: settings.Window.Width, Height: settings.Window.Height, Scope: scope, FreezeAfter: settings.FreezeAfter}
	first, errFirst := chromium.New(options)
	second, errSecond := firefox.New(options)
	app, errApp := server.New(settings, func(text string) string { return text })
	if err := errors.Join(errFirst, errSecond, errApp); err != nil {
		return score, err
	}
	defer first.Close()
	defer second.Close()
	defer app.Stop()
	if err := app.Start(ctx); err != nil {
		return score, err
	}
	runnerIn := func(plugin gui.Plugin) *runner.Runner {
		return runner.New(runner.Environment{
			Plugin: plugin, Settings: settings, Scope: scope, Server: app, Scripts: rig.Watcher(nil), Log: slog.New(slog.DiscardHandler),
		})
	}

	for n := range uint64(scripts) { //nolint:gosec // a count
		script, err := walk(ctx, runnerIn(first), rand.New(rand.NewPCG(seed, n))) //nolint:gosec // a seed must repeat
		if err != nil {
			return score, err
		}
		score.lines += len(script.Steps)
		miss := replay(ctx, runnerIn(second), script)
		if miss == nil {
			score.followed++
			continue
		}
		control := replay(ctx, runnerIn(first), script)
		if control != nil {
			score.unrepeatable++
		}
		fmt.Printf("\nScript %d\n%sFirefox: %v\nChromium: %v\n\n", n+1, script, miss, control)
	}
	return score, ctx.Err()
}

// walk returns the script of a random walk, as it is read back from its text.
func walk(ctx context.Context, r *runner.Runner, random *rand.Rand) (*sequences.Script, error) {
	filter, errFilter := actions.NewFilter(r.Settings)
	values, errValues := inputs.New(r.Settings, random, time.Now())
	defer r.Stop(ctx) //nolint:errcheck // the next start says what is wrong
	if err := errors.Join(errFilter, errValues, r.Start(ctx, r.Settings.Target, gui.FastForward)); err != nil {
		return nil, err
	}
	deriver := actions.NewDeriver(r.Settings.Target, r.Scope, filter)
	for tries := 0; r.Steps() < r.Settings.Steps && tries < 5*r.Settings.Steps && !r.Ended(); tries++ {
		choices := deriver.Derive(r.State())
		if len(choices) == 0 {
			break
		}
		action := choices[random.IntN(len(choices))].Action
		switch action.Kind {
		case gui.Enter:
			action.Text = values.Valid(r.State(), action.Target, nil)
		case gui.Select:
			action.Text = action.Target.Field.Options[random.IntN(len(action.Target.Field.Options))]
		case gui.Upload:
			action.Text = gui.SampleFile("")
		}
		if _, err := sequences.Describe(r.State(), action, func(string) bool { return false }); err != nil {
			continue
		}
		if err := r.Perform(ctx, action); err != nil && !errors.Is(err, gui.ErrUnusable) {
			return nil, err
		}
	}
	var script sequences.Script
	for _, move := range r.Trail().Name() {
		if move.Line.Kind == "" {
			break
		}
		script.Steps = append(script.Steps, move.Line)
	}
	return sequences.Parse("walk.seq", []byte(script.String()))
}

// replay returns why a script could not be followed to its end, or nil.
func replay(ctx context.Context, r *runner.Runner, script *sequences.Script) error {
	result, err := r.Replay(ctx, runner.Replay{Address: r.Settings.Target, Lines: script.Steps, Pace: gui.RealPace})
	if err == nil && result.Ending != runner.Passed {
		return fmt.Errorf("line %d: %w", result.Line.Line, result.Why)
	}
	return err
}
