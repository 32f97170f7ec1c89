package strategy_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/strategy"
	"github.com/rummage-gui/rummage/gui"
)

const menu = "navigation\n  button \"Home\"\n  button \"News\"\n  button \"Help\"\n  button \"About\"\n"

// corridor has eight rooms in a row, each with one way on and four ways back to the first.
func corridor() app {
	rooms, at := strings.Fields("hall kitchen pantry cellar tunnel cave vault safe"), 0
	return func(_ gui.Action, label string) string {
		if at++; label != rooms[at-1] {
			at = 0
		}
		if at == len(rooms) {
			return ""
		}
		return menu + "button \"" + rooms[at] + "\" class=" + rooms[at]
	}
}

func TestGuidedGetsDeeperThanRandom(t *testing.T) {
	assertFinds(t, 100, corridor)
	if steps := newPlayer(t, 1, func(o *strategy.Options) { o.Settings.Strategy = "random" }).play(corridor()); steps < 1000 {
		t.Errorf("random took only %d steps, so the corridor shows nothing", steps)
	}
}

func TestEachTabOfEachRecordIsLookedAt(t *testing.T) {
	assertFinds(t, 250, func() app {
		record, tab := "", ""
		return func(action gui.Action, label string) string {
			switch {
			case strings.HasPrefix(label, "Patient"):
				record, tab = label, ""
			case action.Target != nil && action.Target.Role == gui.Tab:
				tab = label
			default:
				record = ""
			}
			if record == "Patient 17" && tab == "Bills" {
				return ""
			}
			if record != "" {
				return menu + fmt.Sprintf("heading %q\ntab \"Visits\"\ntab \"Notes\"\ntab \"Bills\"\ntext %q", record, tab)
			}
			var rows strings.Builder
			for i := range 25 {
				fmt.Fprintf(&rows, "\n  row\n    button \"Patient %d\"", i)
			}
			return menu + "table" + rows.String()
		}
	})
}

func TestWhatIsTypedMakesNoNewMoves(t *testing.T) {
	var tags []string
	text := ""
	p := newPlayer(t, 1)
	p.play(func(action gui.Action, _ string) string {
		if action.Kind == gui.Enter {
			text = strings.TrimSpace(action.Text)
		} else if len(text) > 3 {
			tags, text = append(tags[max(0, len(tags)-9):], "\ntext "+strconv.Quote(text)+" click"), ""
		}
		return "form\n  textbox \"Tag\" value=" + strconv.Quote(text) + "\n  button \"Add\" submits" + strings.Join(tags, "")
	})
	if moves := len(p.Model.Moves()); len(tags) == 0 || moves > 6 {
		t.Errorf("%d tags made %d moves", len(tags), moves)
	}
}

func TestShardsFavourDifferentMoves(t *testing.T) {
	var screen strings.Builder
	for _, letter := range "abcdefghijklmnopqrstuvwxyz" {
		fmt.Fprintf(&screen, "button \"%c\"\nbutton \"%[1]c%[1]c\"\n", letter)
	}
	first := func(index int) map[string]bool {
		clicked := map[string]bool{}
		newPlayer(t, 1, func(o *strategy.Options) { o.Settings.Shard = configs.Shard{Index: index, Count: 2} }).play(func(_ gui.Action, label string) string {
			if clicked[label] = true; len(clicked) > 20 {
				return ""
			}
			return screen.String()
		})
		return clicked
	}
	one, shared := first(1), 0
	for label := range first(2) {
		if one[label] {
			shared++
		}
	}
	// With one seed and no shares, all would be.
	if shared > 6 {
		t.Errorf("two shards began with %d of the same 20 buttons", shared)
	}
}

// BenchmarkSelection times a step's choice once 10,000 states are known. Each has 34 controls, three of them its own.
func BenchmarkSelection(b *testing.B) {
	const states = 10_000
	screens := make([]*gui.State, states)
	for n := range screens {
		screen := menu
		for i := range 30 {
			screen += fmt.Sprintf("button \"%s %s\" class=%s\n", wordFor(i), wordFor(n*min(1, max(0, 3-i))), wordFor(n*min(1, max(0, 3-i))))
		}
		screens[n] = draw(screen)
	}
	p, at, action := newPlayer(b, 1), 0, gui.Action{}
	step := func(next int) {
		action, at = p.step(screens[at], screens[next], action), next
	}
	for n := range states {
		step(n)
	}
	if p.Model.States() != states {
		b.Fatalf("%d states", p.Model.States())
	}
	for b.Loop() {
		step((3*at + int(action.Target.ID)) % states)
	}
}

func TestDeletingWaitsUntilTheRestHasBeenSeen(t *testing.T) {
	early := 0
	for seed := range uint64(20) {
		if newPlayer(t, seed).play(func(_ gui.Action, label string) string {
			if label == "Delete database" {
				return ""
			}
			return menu + `button "Delete database" class=danger`
		}) <= 4 {
			early++
		}
	}
	// By chance, four in five would.
	if early > 4 {
		t.Errorf("%d of 20 runs deleted before they had seen the menu", early)
	}
}
