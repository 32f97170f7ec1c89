package strategy_test

import (
	"math/rand/v2"
	"slices"
	"strings"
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

// play lets a strategy act on an app that is a function from an action to the
// next screen, and returns how many steps it took until that gave no screen.
func play(t *testing.T, name string, seed uint64, app func(gui.Action) string) int {
	t.Helper()
	const mostSteps = 2000
	settings, random := configs.Defaults(), rand.New(rand.NewPCG(seed, 0))
	values, err := inputs.New(settings, random, time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC))
	if err != nil {
		t.Fatal(err)
	}
	m := model.New()
	settings.Strategy = name
	walker, deriver := m.Walker(), actions.NewDeriver("", gui.NewScope(nil, nil), &actions.Filter{})
	chooser := strategy.New(strategy.Options{Model: m, Values: values, Random: random, Settings: settings}).Begin(walker)
	see := func(before *gui.State, action gui.Action, screen string) *model.View {
		state := guitest.Tree(screen)
		state.Windows = 1
		step := &gui.Step{Before: before, Action: action, Outcome: gui.Outcome{State: state}}
		return walker.See(state, slices.Clone(deriver.Derive(state)), model.Effect{Steps: []*gui.Step{step}})
	}
	view := see(nil, gui.Action{}, app(gui.Action{}))
	for step := range mostSteps {
		pick := chooser.Choose(view)
		walker.Take(pick.Index)
		action := view.Choices[pick.Index].Action
		if pick.Text != nil {
			action.Text = *pick.Text
		}
		if pick.Twice {
			action.Kind = gui.DoubleClick
		}
		screen := app(action)
		if screen == "" {
			return step + 1
		}
		view = see(view.State, action, screen)
	}
	return mostSteps
}

// corridor has eight rooms in a row, each with one way on and four ways back to the first.
func corridor() func(gui.Action) string {
	rooms, at := strings.Fields("hall kitchen pantry cellar tunnel cave vault safe"), 0
	return func(action gui.Action) string {
		if at++; action.Target == nil || action.Target.Label != rooms[at-1] {
			at = 0
		}
		if at == len(rooms) {
			return ""
		}
		return "navigation\n  button \"Home\"\n  button \"News\"\n  button \"Help\"\n  button \"About\"\nbutton \"" + rooms[at] + "\" class=" + rooms[at]
	}
}

func TestGuidedGetsDeeperThanRandom(t *testing.T) {
	for seed := range uint64(5) {
		if guided, random := play(t, "guided", seed, corridor()), play(t, "random", seed, corridor()); guided > 100 || random < 1000 {
			t.Errorf("with seed %d, guided took %d steps and random %d", seed, guided, random)
		}
	}
}

func TestAFormIsFilledValidlyAndThenSpoiledInOneField(t *testing.T) {
	var mail, seats string
	var sent [][2]string
	steps := play(t, "guided", 1, func(action gui.Action) string {
		switch {
		case action.Kind == gui.Enter && action.Target.Label == "Mail":
			mail = action.Text
		case action.Kind == gui.Enter:
			seats = action.Text
		case action.Kind != "":
			if sent = append(sent, [2]string{mail, seats}); strings.HasSuffix(mail, "@example.com") && seats == "0" {
				return ""
			}
			mail, seats = "", ""
		}
		return "form\n  textbox \"Mail\" type=email value=\"" + strings.ReplaceAll(mail, `"`, "") +
			"\"\n  textbox \"Seats\" type=number min=2 max=2 value=\"" + seats + "\"\n  button \"Book\" submits"
	})
	if first := sent[0]; !strings.HasSuffix(first[0], "@example.com") || first[1] != "2" || steps > 100 {
		t.Errorf("in %d steps it sent %q", steps, sent)
	}
}
