package js_test

import (
	"testing"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
)

const (
	spinnerOracle = `oracle("o", ({ state, within }) => {
		if (state.find("progress")) within("1s", "the spinner goes away", ({ state }) => !state.find("progress"));
	});`
	savedOracle = `oracle("o", ({ did, within }) => {
		if (did("click", '"Save"')) within("1s", "it says so", ({ state }) => state.find('"Saved"'));
	});`
	spinnerStays = "not within 1s: the spinner goes away"
)

func (r *rig) spinUntil(span time.Duration) {
	end := r.now.Add(span)
	r.screen = func() string {
		if r.now.Before(end) {
			return "progress"
		}
		return `text "Ready"`
	}
	r.show("progress")
	_, err := r.protocol.MoreActions(r.t.Context(), r)
	r.must(err)
}

func TestTheExplorerKeepsStillUntilAPromiseIsKept(t *testing.T) {
	r := withScript(t, spinnerOracle)
	r.spinUntil(300 * time.Millisecond)
	assertEqual(t, r.done, []string{"wait 50ms", "wait 100ms", "wait 200ms"})
	r.assertSaid()
}

func TestAPromiseKeptAtTheLastMomentIsNotBroken(t *testing.T) {
	r := withScript(t, spinnerOracle)
	r.spinUntil(time.Second)
	r.assertSaid()
}

func TestABrokenPromiseIsWaitedForOnceButStillReplays(t *testing.T) {
	r := withScript(t, spinnerOracle)
	r.spinUntil(time.Hour)
	r.assertSaid(spinnerStays)
	r.show("progress")
	if r.runtime.Waiting() {
		t.Error("it was opened again in the same sequence, so a replay would never end")
	}

	r.must(r.protocol.StartSystem(t.Context(), r))
	r.done = nil
	r.spinUntil(time.Hour)
	assertEqual(t, r.done, []string{})
	began := r.now
	for r.runtime.Waiting() {
		r.now = r.now.Add(10 * time.Millisecond)
		r.show("progress")
	}
	r.assertSaid(spinnerStays)
	assertEqual(t, r.now.Sub(began), time.Second+10*time.Millisecond)
}

func TestAnotherActionWithdrawsAPromise(t *testing.T) {
	r := withScript(t, savedOracle)
	r.show(`button "Save" #save`)
	r.show(`button "Leave" #leave`, r.click("save"))
	assertEqual(t, r.runtime.Waiting(), true)
	r.show(`text "Elsewhere"`, r.click("leave"))
	assertEqual(t, r.runtime.Waiting(), false)
	r.assertSaid()
}

func TestAGlimpseKeepsAPromise(t *testing.T) {
	r := withScript(t, savedOracle)
	r.show(`button "Save" #save`)
	r.must(r.judge(t.Context(), r.click("save"), gui.Outcome{State: r.state, Glimpses: []*gui.State{guitest.Tree(`text "Saved"`)}}))
	assertEqual(t, r.runtime.Waiting(), false)
	r.assertSaid()
}

func TestAGlimpseFromBeforeTheSpinnerDoesNot(t *testing.T) {
	r := withScript(t, spinnerOracle)
	r.show(`text "Ready"`)
	r.must(r.judge(t.Context(), gui.Action{}, gui.Outcome{State: guitest.Tree("progress"), Glimpses: []*gui.State{r.state}}))
	assertEqual(t, r.runtime.Waiting(), true)
}
