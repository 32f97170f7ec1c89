package triage_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
)

func TestAFreezeThatTakesAllTheTimeTakesNoneOfTheOthers(t *testing.T) {
	faults := map[string]string{"Fire": "freeze", "Red": "Error: red", "Blue": "Error: blue"}
	app := &toy{react: func(_ *toySession, button string) string { return faults[button] }}
	store := app.meet(t, []string{"Green", "Fire"}, []string{"Green", "Red", "Blue"})
	ctx, timeIsUp := context.WithCancel(t.Context())
	defer timeIsUp()
	app.react = func(_ *toySession, button string) string {
		if button == "Fire" {
			timeIsUp()
		}
		return faults[button]
	}
	store.Triage(ctx, func(int, int) {})
	var statuses []triage.Status
	for _, f := range store.Findings() {
		statuses = append(statuses, f.Status)
	}
	if !slices.Equal(statuses, []triage.Status{triage.Unconfirmed, triage.Confirmed, triage.Confirmed}) || store.Findings()[0].Note == "" {
		t.Errorf("the statuses are %v", statuses)
	}
}

func TestAHardFindingHoldsUpNoEasyOne(t *testing.T) {
	app := &toy{react: func(s *toySession, button string) string {
		if button == "otherArm" {
			return "Error: easy"
		}
		return armed("Fire")(s, button)
	}}
	hard := slices.Concat([]string{"Arm"}, noise(rand.New(rand.NewPCG(1, 0)), 100), []string{"Fire"})
	store := app.meet(t, hard, []string{"Turn", "Red", "Arm"})
	ctx, timeIsUp := context.WithCancel(t.Context())
	defer timeIsUp()
	store.Triage(ctx, func(int, int) {
		if app.starts[gui.FastForward]+app.starts[gui.RealPace] >= 4 {
			timeIsUp()
		}
	})
	if first, second := store.Findings()[0], store.Findings()[1]; !strings.Contains(first.Note, "time to try") || second.Status != triage.Confirmed || second.Steps() != 1 {
		t.Errorf("%s (%s); %s: %s", first.Status, first.Note, second.Status, scriptOf(second))
	}
}

func TestAReplayThatStallsGetsOnlyItsShare(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		app := &toy{react: func(s *toySession, button string) string {
			if button == "Blue" {
				return "Error: blue"
			}
			if button == "Green" && s.clicked["Arm"] {
				return "Error: green"
			}
			return armed("Fire")(s, button)
		}}
		store := app.meet(t, []string{"Blue"}, []string{"Arm", "Fire"}, []string{"Arm", "Red", "Red", "Green"})
		app.takes = func(button string) time.Duration {
			if button == "Fire" {
				return time.Hour
			}
			return 100 * time.Millisecond
		}
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
		defer cancel()
		store.Triage(ctx, func(int, int) {})
		for _, f := range store.Findings() {
			if f.Message != "Error: boom" && f.Status != triage.Confirmed {
				t.Errorf("%s is %s", f.Message, f.Status)
			}
		}
	})
}

func TestAScriptIsConfirmedBeforeItIsShortestOnceHalfTheTimeIsGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		app := &toy{react: func(s *toySession, button string) string {
			if button == "Fire" && s.clicks > 10 {
				return "Error: boom"
			}
			return ""
		}}
		store := app.meet(t, append(slices.Repeat([]string{"Arm", "Red", "Green", "Blue"}, 3), "Fire"))
		app.takes = func(string) time.Duration { return 200 * time.Millisecond }
		ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
		defer cancel()
		// The run is interrupted, so the time that was kept back never comes.
		time.AfterFunc(21*time.Second, cancel)
		store.Triage(ctx, func(int, int) {})
		if f := store.Findings()[0]; f.Status != triage.Confirmed {
			t.Errorf("it is %s: %s", f.Status, scriptOf(f))
		}
	})
}
