package triage_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestTheFindingsOfOneSequenceShareItsTrail(t *testing.T) {
	live := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc) //nolint:gosec // it is far smaller
	}
	const steps = 400
	met := 0
	app := &toy{react: func(*toySession, string) string {
		met++
		return "Error: " + strings.Repeat("ha ", met/20) + "and" + strings.Repeat(" ho", met%20)
	}}
	before := live()
	store := app.meet(t, slices.Repeat([]string{"Red"}, steps))
	kept := live() - before
	if found := len(store.Findings()); found != steps || kept > steps*10_000 {
		t.Errorf("%d findings keep %d bytes", found, kept)
	}
}
