package strategy_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/explorer/strategy"
	"github.com/rummage-gui/rummage/gui"
)

func TestOrdersFindWhatChanceDoesNot(t *testing.T) {
	for name, newApp := range map[string]func() app{
		"twice at once": func() app {
			sent := 0
			return func(action gui.Action, label string) string {
				if label == "Send" {
					if sent++; action.Kind == gui.DoubleClick {
						return ""
					}
				}
				return menu + fmt.Sprintf("button \"Send\"\ntext \"%d sent\"", sent)
			}
		},
		"undo past the start": func() app {
			left := 0
			return func(_ gui.Action, label string) string {
				if left--; label != "Undo" {
					left = 40
				}
				if left < 0 {
					return ""
				}
				return menu + fmt.Sprintf("button \"Undo\"\ntext \"%d changes\"", left)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			assertFinds(t, 200, newApp)
			if steps := newPlayer(t, 1, without(strategy.Orders)).play(newApp()); steps < mostSteps {
				t.Errorf("it was met by chance after %d steps, and shows nothing", steps)
			}
		})
	}
}

func TestDeletingARecordOnItsOwnPageIsFollowedByGoingBack(t *testing.T) {
	assertFinds(t, 12, func() app {
		page, deleted := "list", false
		return func(action gui.Action, label string) string {
			if action.Kind == gui.Back && deleted {
				return ""
			}
			if deleted, page = label == "Delete", "list"; label == "Open" {
				page = "record"
			}
			return fmt.Sprintf("window link=http://localhost/%s\n  button %q class=%[1]s\n  button \"Help\"", page, map[string]string{"list": "Open", "record": "Delete"}[page])
		}
	})
}

// shop can check out only with something in the basket, which a visit to the help empties.
// Its wizard wants a courier chosen, and fails at the fifth order.
func shop() app {
	page, basket, courier, orders := "Home", 0, false, 0
	return func(_ gui.Action, label string) string {
		switch {
		case label == "Add to basket":
			basket++
		case label == "Post" || label == "Van":
			courier = true
		case label == "Continue" && !courier:
		case label == "Place order":
			if page, basket, courier, orders = "Home", 0, false, orders+1; orders == 5 {
				return ""
			}
		case label == "Help":
			page, basket = label, 0
		case label != "":
			page = label
		}
		body := map[string]string{
			"News": `button "Add to basket" class=add`, "About": `button "Check out" class=out` + strings.Repeat(" disabled", 1-min(basket, 1)),
			"Check out": "button \"Post\" class=chip\nbutton \"Van\" class=chip\nbutton \"Continue\" class=on",
			"Continue":  `button "Place order" class=place`,
		}[page]
		return menu + fmt.Sprintf("text \"%s %d %v\"\n", page, basket, courier) + body
	}
}

func TestAFlowThatNeedsADeedElsewhereIsReachedAgainAndAgain(t *testing.T) { assertFinds(t, 200, shop) }
