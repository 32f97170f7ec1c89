package demo_test

import (
	"log/slog"
	"path/filepath"
	"testing"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/demo"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/sequences"
)

type noScripts struct{}

func (noScripts) Wrap(builtin protocol.Protocol) protocol.Protocol { return builtin }
func (noScripts) Waiting() bool                                    { return false }

// serve starts the app, and returns a function that follows lines from its first page.
func serve(t *testing.T, options demo.Options) func(*testing.T, []sequences.Step) *runner.Result {
	address := chromiumtest.Serve(t, demo.New(options))
	player := runner.New(runner.Environment{
		Plugin: chromiumtest.Plugin(t, address), Settings: configs.Defaults(),
		Scope: gui.NewScope([]string{address}, nil), Scripts: noScripts{}, Log: slog.New(slog.DiscardHandler),
	})
	return func(t *testing.T, lines []sequences.Step) *runner.Result {
		t.Helper()
		result, err := player.Replay(t.Context(), runner.Replay{Address: address, Lines: lines, Pace: gui.RealPace})
		if err != nil {
			t.Fatal(err)
		}
		return result
	}
}

func TestEachScriptShowsOneFaultUntilItIsMended(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.seq")
	if len(paths) == 0 {
		t.Fatal("there are no scripts")
	}
	faulty, mended := serve(t, demo.Options{}), serve(t, demo.Options{Fixed: true})
	shownBy := map[string]string{}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			script, err := sequences.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			lines := script.Steps[1:] // each opens the first page

			if result := mended(t, lines); result.Ending != runner.Passed || len(result.Others) > 0 {
				t.Errorf("mended, it does not pass cleanly: %v %v", result.Why, result.Others)
			}
			result := faulty(t, lines)
			if result.Fault == nil || len(result.Others) > 0 {
				t.Fatalf("it does not fail by its check alone: %v %v", result.Why, result.Others)
			}
			if other, ok := shownBy[result.Fault.ID()]; ok {
				t.Errorf("%s shows the same fault", other)
			}
			shownBy[result.Fault.ID()] = path
		})
	}
}
