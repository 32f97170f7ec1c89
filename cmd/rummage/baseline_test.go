package main

import (
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
)

func TestEachLineOfAReasonStandsUnderItsFinding(t *testing.T) {
	run := &results.Run{}
	run.Earlier = []results.Earlier{{Oracle: "crash", Message: "it died", Fate: triage.Unknown, Why: "no such button\n  on the screen: another"}}
	var said strings.Builder
	newOutcome(run, nil, terminal.New(&said)).printEarlier()
	if want := "unknown  crash: it died\n         no such button\n           on the screen: another\n"; said.String() != want {
		t.Errorf("it said:\n%s", &said)
	}
}
