package strategy_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/strategy"
	"github.com/rummage-gui/rummage/gui"
)

// wordFor spells a number in letters, since digits do not tell labels apart.
func wordFor(n int) string {
	return strings.Map(func(r rune) rune { return r - '0' + 'g' }, strconv.Itoa(n))
}

func buttons(class string, count int) string {
	var all strings.Builder
	for i := range count {
		fmt.Fprintf(&all, "button \"%s %s\" class=%[1]s\n", class, wordFor(i))
	}
	return all.String()
}

// counting reports when so many different labels with a prefix have been acted on.
func counting(prefix string, count int) func(label string) bool {
	seen := map[string]bool{}
	return func(label string) bool {
		if strings.HasPrefix(label, prefix) {
			seen[label] = true
		}
		return len(seen) == count
	}
}

// outline has sections four deep, and is done when all 81 at the bottom have been opened.
func outline(*player) app {
	at, isDone := "", counting("", 81)
	return func(_ gui.Action, label string) string {
		if at = strings.TrimPrefix(label, "Section "); at == label {
			at = ""
		}
		if len(at) == 4 {
			if isDone(at) {
				return ""
			}
			return menu
		}
		return menu + fmt.Sprintf("button \"Section %sa\" class=%[1]sa\nbutton \"Section %[1]sb\" class=%[1]sb\nbutton \"Section %[1]sc\" class=%[1]sc\n", at)
	}
}

// toolbar is the same over twelve views, and is done when its Export has been used on each.
func toolbar(*player) app {
	view, isDone := "", counting("view", 12)
	return func(_ gui.Action, label string) string {
		if strings.HasPrefix(label, "view") {
			view = label
		}
		if label == "Export" && isDone(view) {
			return ""
		}
		return buttons("view", 12) + buttons("tool", 3) + "button \"Export\"\n" + buttons("own"+strings.ReplaceAll(view, " ", ""), 1)
	}
}

// slowPages has 30 buttons that load a page, and is done when its 30 others have been clicked.
func slowPages(p *player) app {
	p.affect = func(label string, effect *model.Effect) {
		if strings.HasPrefix(label, "slow") {
			effect.Steps[0].Cost = gui.Cost{Loads: 1, Requests: 30}
		}
	}
	isDone := counting("quick", 30)
	return func(_ gui.Action, label string) string {
		if isDone(label) {
			return ""
		}
		return buttons("slow", 30) + buttons("quick", 30)
	}
}

// fragile is done when its 20 tools have been clicked. Logging out hides them for 40 steps.
func fragile(*player) app {
	out, isDone := 0, counting("tool", 20)
	return func(_ gui.Action, label string) string {
		if out--; label == "Log out" {
			out = 40
		}
		switch {
		case isDone(label):
			return ""
		case out > 0:
			return menu
		default:
			return buttons("tool", 20) + "button \"Log out\" class=out\n"
		}
	}
}

// lookAlikes has 60 buttons that each run code of their own, and 60 that share theirs. None changes the screen.
func lookAlikes(p *player) app {
	ran, isDone := map[string]bool{}, counting("own", 40)
	p.affect = func(label string, effect *model.Effect) {
		if p.Without[strategy.Feedback] {
			return
		}
		if effect.OldCode = ran[label] || !strings.HasPrefix(label, "own"); !effect.OldCode {
			effect.NewCode, ran[label] = 3, true
		}
	}
	return func(_ gui.Action, label string) string {
		if isDone(label) {
			return ""
		}
		return buttons("own", 60) + buttons("shared", 60)
	}
}

// hoverCards has 60 cards, each of its own sort. Only hovering shows anything, and it is done when 40 have been hovered.
func hoverCards(*player) app {
	isDone := counting("card", 40)
	var cards strings.Builder
	for i := range 60 {
		fmt.Fprintf(&cards, "text \"card %s\" class=%[1]s click hover rightclick doubleclick\n", wordFor(i))
	}
	return func(action gui.Action, label string) string {
		switch {
		case action.Kind != gui.Hover:
			return cards.String()
		case isDone(label):
			return ""
		default:
			return cards.String() + fmt.Sprintf("button \"Open %s\" class=open%s\n", label, strings.TrimPrefix(label, "card "))
		}
	}
}

func TestEachMechanismPaysOnTheSortOfAppThatItIsFor(t *testing.T) {
	const seeds = 9
	for mechanism, newApp := range map[strategy.Mechanism]func(*player) app{
		strategy.Routes: outline, strategy.Circumstances: toolbar, strategy.Costs: slowPages,
		strategy.Traps: fragile, strategy.Feedback: lookAlikes, strategy.Bandit: hoverCards,
	} {
		t.Run(string(mechanism), func(t *testing.T) {
			median := func(adjust ...func(*strategy.Options)) float64 {
				var costs []float64
				for seed := range uint64(seeds) {
					p := newPlayer(t, seed, adjust...)
					steps := p.play(newApp(p))
					costs = append(costs, float64(steps)+p.extra)
				}
				return slices.Sorted(slices.Values(costs))[seeds/2]
			}
			with, lacking := median(), median(without(mechanism))
			if t.Logf("%s: %.0f with it, %.0f without", mechanism, with, lacking); lacking < 1.15*with {
				t.Error("it gains too little")
			}
		})
	}
}
