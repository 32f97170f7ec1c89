package triage_test

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/demo"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
	"github.com/rummage-gui/rummage/sequences"
)

var replays = flag.Int("replays", 0, "replay each of the demo's shrunk scripts so many more times")

const detour = `Click on "Settings"
Click on "Integrations"
Click on "Customers"
Click on "Products"
Click on "Dashboard"
`

func TestEachDemoFaultIsOneShortConfirmedFinding(t *testing.T) {
	address := chromiumtest.Serve(t, demo.New(demo.Options{})) + "/"
	env := environment(chromiumtest.Plugin(t, address), address)
	env.Settings.Timeout = 2 * time.Second
	paths, _ := filepath.Glob("../../internal/demo/testdata/*.seq")
	if len(paths) == 0 {
		t.Fatal("there are no scripts")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			script, err := sequences.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			shortest := script.Steps[1 : len(script.Steps)-1]
			store := triage.NewStore(env, func(*triage.Finding) {})
			follow(t, env, store, strings.Repeat(detour, 2)+(&sequences.Script{Steps: shortest}).String())
			f := triageOne(t, store)
			if f.Status != triage.Confirmed || f.Steps() > len(shortest) {
				t.Errorf("%s (%s): %s", f.Status, f.Note, scriptOf(f))
			}
			for i := range *replays {
				lines := f.Lines()
				result, err := runner.New(env).Replay(t.Context(), runner.Replay{Address: string(lines[0].Text), Lines: lines[1:], Pace: gui.RealPace})
				if err != nil || result.Fault == nil || result.Fault.ID() != f.ID {
					t.Errorf("replay %d did not show it: %v %v", i+1, err, result.Why)
				}
			}
		})
	}
}
