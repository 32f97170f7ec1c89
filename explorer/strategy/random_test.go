package strategy_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/strategy"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
)

func oneOf(random *rand.Rand, texts ...string) string { return texts[random.IntN(len(texts))] }

// randomWidgets draws a few controls and containers, in any mix.
func randomWidgets(random *rand.Rand, depth int) (lines []string) {
	for range 1 + random.IntN(4) {
		indent := strings.Repeat("  ", depth)
		if depth < 3 && random.IntN(3) == 0 {
			lines = append(lines, indent+oneOf(random, "form", "form", "group", "dialog", "table", "row", "listitem"))
			lines = append(lines, randomWidgets(random, depth+1)...)
			continue
		}
		button := fmt.Sprintf("%q", oneOf(random, "Save", "Next", "Cancel", "Delete", "Search", "Add", "Choose one ▾", "Log out", ""))
		field := fmt.Sprintf("%q value=%q", oneOf(random, "Name", "Email", "Due date", "Amount", ""), oneOf(random, "", "a"))
		lines = append(lines, indent+oneOf(random,
			"button "+button, "button "+button+" submits", "option "+button, "tab "+button, "link "+button+" link=http://app.test/a",
			"textbox "+field, "textbox "+field+" type="+oneOf(random, "number", "date", "password", "search"), "filechooser "+field,
			"combobox "+field+" options=a|b|c", "combobox "+field+" click options=a", "checkbox "+button, "radio "+button,
			`text "Name is required"`,
		)+oneOf(random, "", "", "", "", "", " disabled", " covered", " invalid", " required", " checked"))
	}
	return lines
}

// wander lists what is done in an app that shows any of its screens after any action, and whose hook adds and removes choices.
func wander(t *testing.T, seed uint64) (done []string) {
	t.Helper()
	const steps, sequenceSteps = 400, 100
	random, p := rand.New(rand.NewPCG(seed, 1)), newPlayer(t, seed)
	screens := []*gui.State{draw(`dialog native text="Sure?"`)}
	for range 5 {
		state := draw(strings.Join(randomWidgets(random, 0), "\n"))
		state.Address, state.CanGoBack = oneOf(random, "http://app.test/", "http://app.test/a"), random.IntN(2) == 0
		screens = append(screens, state)
	}
	guided, state, effect := strategy.New(p.Options), screens[1], model.Effect{}
	for step := range steps {
		if step%sequenceSteps == 0 {
			p.pilot.End()
			p.walker = p.Model.Walker()
			p.pilot, effect = guided.Begin(p.walker), model.Effect{}
		}
		choices := slices.DeleteFunc(slices.Clone(p.deriver.Derive(state)), func(protocol.Choice) bool { return random.IntN(30) == 0 })
		choices = append(choices, protocol.Choice{Flow: &protocol.Flow{Name: "Next order"}})
		pick := p.pilot.Choose(p.walker.See(state, choices, effect))
		p.walker.Take(pick.Index)
		action := choices[pick.Index].Action
		if pick.Text != nil {
			action.Text = *pick.Text
		}
		done = append(done, fmt.Sprint(pick.Index, pick.Twice, action.Text))
		before := state
		if random.IntN(4) == 0 {
			state = screens[random.IntN(len(screens))]
		}
		effect = model.Effect{Steps: []*gui.Step{{Before: before, Action: action, Outcome: gui.Outcome{State: state}}}}
		switch random.IntN(30) {
		case 0:
			effect.Steps = nil
		case 1:
			effect.Faults = 1
		}
	}
	return done
}

func TestOneSeedGivesOneRunOnAnyScreens(t *testing.T) {
	for seed := range uint64(60) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			if !slices.Equal(wander(t, seed), wander(t, seed)) {
				t.Error("two runs differ")
			}
		})
	}
}
