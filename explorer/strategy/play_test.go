package strategy_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/actions"
	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/strategy"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
)

const mostSteps = 2000

// An app is a function from an action to the next screen. It gives none once its fault is met.
type app func(action gui.Action, label string) string

// A player lets a strategy act on an app.
type player struct {
	strategy.Options
	walker  *model.Walker
	pilot   strategy.Pilot
	deriver *actions.Deriver
	// affect, if set, adds what a screen does not show of a step. extra sums what steps have cost beyond a click.
	affect func(label string, effect *model.Effect)
	extra  float64
}

func newPlayer(tb testing.TB, seed uint64, adjust ...func(*strategy.Options)) *player {
	tb.Helper()
	options := strategy.Options{Model: model.New(), Settings: configs.Defaults(), Random: rand.New(rand.NewPCG(seed, 0))}
	var err error
	if options.Values, err = inputs.New(options.Settings, options.Random, time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)); err != nil {
		tb.Fatal(err)
	}
	for _, change := range adjust {
		change(&options)
	}
	walker := options.Model.Walker()
	return &player{Options: options, walker: walker, pilot: strategy.New(options).Begin(walker), deriver: actions.NewDeriver("", gui.NewScope([]string{"http://localhost/"}, nil), &actions.Filter{})}
}

func without(mechanism strategy.Mechanism) func(*strategy.Options) {
	return func(o *strategy.Options) { o.Without = map[strategy.Mechanism]bool{mechanism: true} }
}

func draw(screen string) *gui.State {
	state := guitest.Tree(screen)
	state.Windows, state.CanGoBack = 1, state.Address != ""
	return state
}

func (p *player) step(before, state *gui.State, last gui.Action) gui.Action {
	effect := model.Effect{Steps: []*gui.Step{{Before: before, Action: last, Outcome: gui.Outcome{State: state}}}}
	if p.affect != nil && last.Target != nil {
		p.affect(last.Target.Name(), &effect)
		p.extra += model.CostOf(effect.Steps[0])
	}
	view := p.walker.See(state, slices.Clone(p.deriver.Derive(state)), effect)
	pick := p.pilot.Choose(view)
	p.walker.Take(pick.Index)
	action := view.Choices[pick.Index].Action
	if pick.Text != nil {
		action.Text = *pick.Text
	}
	if pick.Twice {
		action.Kind = gui.DoubleClick
	}
	return action
}

// play returns how many steps it took to meet the app's fault.
func (p *player) play(react app) int {
	var before *gui.State
	var action gui.Action
	for step := range mostSteps {
		label := ""
		if action.Target != nil {
			label = action.Target.Name()
		}
		screen := react(action, label)
		if screen == "" {
			return step
		}
		state := draw(screen)
		before, action = state, p.step(before, state, action)
	}
	return mostSteps
}

// assertFinds holds five seeds to a budget.
func assertFinds(t *testing.T, budget int, newApp func() app) {
	t.Helper()
	for seed := range uint64(5) {
		if steps := newPlayer(t, seed).play(newApp()); steps > budget {
			t.Errorf("with seed %d it took %d steps, not at most %d", seed, steps, budget)
		}
	}
}
