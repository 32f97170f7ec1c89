package source_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

// edit moves every line down, and changes the names that a minifier picks.
const edit = "let zz = 0;\nfunction quizzically() {\n  zz += 1;\n}\nglobalThis.jjjjjjjjqqqqqqqqzzzzzzzz = [quizzically, () => zz];\n"

type edition struct {
	bundled bool
	maps    api.SourceMap
}

// serve builds the shop with a text before each file, and serves it on a port of its own.
func (e edition) serve(t *testing.T, before string) string {
	t.Helper()
	root, entry := t.TempDir(), "main.js"
	files, _ := filepath.Glob("testdata/shop/*.js")
	for _, file := range files {
		write(t, filepath.Join(root, filepath.Base(file)), before+read(t, file))
	}
	if e.bundled {
		built := api.Build(api.BuildOptions{
			AbsWorkingDir: root, EntryPoints: []string{entry}, Outdir: "assets", EntryNames: "[name]-[hash]", Bundle: true, Write: true,
			MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, Sourcemap: e.maps, Charset: api.CharsetUTF8,
		})
		if len(built.Errors) > 0 {
			t.Fatal(built.Errors)
		}
		entry = "assets/" + strings.TrimSuffix(filepath.Base(built.OutputFiles[0].Path), ".map")
	}
	write(t, filepath.Join(root, "index.html"), `<!doctype html><meta charset=utf-8><body><script type=module src="`+entry+`"></script>`)
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(root)))
	mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) })
	return chromiumtest.Serve(t, mux)
}

func read(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

// open returns a function that clicks on a button, which must show one fault.
func open(t *testing.T, plugin gui.Plugin, address string) func(button string) oracle.Verdict {
	t.Helper()
	r := runner.New(runner.Environment{
		Plugin: plugin, Settings: configs.Defaults(), Scope: gui.NewScope([]string{address}, nil), Log: slog.New(slog.DiscardHandler),
	})
	var causes []oracle.Verdict
	r.OnStep = func(_ *gui.Step, verdicts []oracle.Verdict) { causes = append(causes, oracle.Causes(verdicts)...) }
	if err := r.Start(t.Context(), address, gui.FastForward); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = r.Stop(t.Context()) })
	return func(button string) oracle.Verdict {
		causes = nil
		if err := r.Do(t.Context(), fmt.Sprintf("Click on %q", button)); err != nil || len(causes) != 1 {
			t.Fatalf("%s: %v %v", button, err, causes)
		}
		return causes[0]
	}
}

func TestOneCauseIsOneIDInEveryBuild(t *testing.T) {
	for name, e := range map[string]edition{
		"modules":         {},
		"linked map":      {true, api.SourceMapLinked},
		"inline map":      {true, api.SourceMapInline},
		"minified no map": {true, api.SourceMapNone},
	} {
		t.Run(name, e.testGroups)
	}
}

func (e edition) testGroups(t *testing.T) {
	first, second := e.serve(t, ""), e.serve(t, edit)
	plugin := chromiumtest.Plugin(t, first, second)
	click, clickEdited := open(t, plugin, first), open(t, plugin, second)
	causeOf := map[string]string{}
	for line := range strings.Lines(read(t, "testdata/groups.txt")) {
		place, buttons, found := strings.Cut(strings.TrimSpace(line), ": ")
		if !found || strings.HasPrefix(line, "#") {
			continue
		}
		ids := map[string]string{}
		for button := range strings.SplitSeq(buttons, ", ") {
			v, edited := click(button), clickEdited(button)
			ids[v.ID()], ids[edited.ID()] = v.Place, edited.Place
			if other, taken := causeOf[v.ID()]; taken && other != line {
				t.Errorf("%s is taken for %s", button, other)
			}
			causeOf[v.ID()] = line
			if place != "-" && (!e.bundled || e.maps != api.SourceMapNone) {
				if top := v.Stack[0]; fmt.Sprintf("%s %s:%d", top.Function, path.Base(top.File), top.Line) != place {
					t.Errorf("%s: the stack starts at %s, want %s", button, top, place)
				}
			}
		}
		if len(ids) != 1 {
			t.Errorf("%s: one cause has the places %q", buttons, ids)
		}
	}
}
