package configs_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/spf13/pflag"

	"github.com/rummage-gui/rummage/configs"
)

// load reads settings in a new folder that holds the file. Words that start
// with RUMMAGE are variables; the others are arguments of the run command.
func load(t *testing.T, file string, words ...string) (*configs.Settings, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); strings.HasPrefix(name, "RUMMAGE_") {
			t.Setenv(name, "")
		}
	}
	if file != "" {
		write(t, configs.FileName, file)
	}
	flags := pflag.NewFlagSet("run", pflag.ContinueOnError)
	configs.AddFlags(flags, "run")
	var arguments []string
	for _, word := range words {
		if name, value, _ := strings.Cut(word, "="); strings.HasPrefix(name, "RUMMAGE") {
			t.Setenv(name, value)
		} else {
			arguments = append(arguments, word)
		}
	}
	if err := flags.Parse(arguments); err != nil {
		t.Fatal(err)
	}
	return configs.Load(flags)
}

func mustLoad(t *testing.T, file string, words ...string) *configs.Settings {
	t.Helper()
	settings, err := load(t, file, words...)
	if err != nil {
		t.Fatal(err)
	}
	return settings
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func assertEqual[T any](t *testing.T, got, want T) {
	t.Helper()
	source := cmp.Transformer("source", configs.Pattern.String)
	if diff := cmp.Diff(want, got, source, cmpopts.IgnoreUnexported(configs.Settings{})); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func TestDefaults(t *testing.T) {
	got := mustLoad(t, "", "RUMMAGE=bin/rummage", "RUMMAGE_FLAGS=--headed", "RUMMAGE_PASSWORD=x")
	assertEqual(t, got, configs.Defaults())
	assertEqual(t,
		[]any{got.For, got.TriageFor, got.Strategy, got.Window, got.SequenceSteps, got.File},
		[]any{time.Minute, 30 * time.Second, "guided", configs.Size{Width: 1280, Height: 800}, 400, ""})
}

func TestFlagBeatsVariableBeatsFile(t *testing.T) {
	got := mustLoad(t, "seed: 1\nsteps: 1\nsequence-steps: 1\nheaded: true\noracles: [a.js]",
		"RUMMAGE_SEED=2", "RUMMAGE_STEPS=2", "--seed=3", "--headed=false", "--oracles=b,c.js", "--oracles=[d].js")
	assertEqual(t, []any{got.Seed, got.Steps, got.SequenceSteps, got.Headed}, []any{int64(3), 2, 1, false})
	assertEqual(t, got.Oracles, []string{"b,c.js", "[d].js"})
	assertEqual(t,
		[]string{got.Where("seed"), got.Where("steps"), got.Where("sequence-steps"), got.Where("oracles.1"), got.Where("window")},
		[]string{"--seed", "RUMMAGE_STEPS", "rummage.yaml:3", "--oracles", "window"})
}

func TestTimes(t *testing.T) {
	for arguments, want := range map[string][]time.Duration{
		"--for=10m":           {10 * time.Minute, 5 * time.Minute},
		"--for=5s":            {5 * time.Second, 30 * time.Second},
		"--steps=9":           {0, 30 * time.Second},
		"--steps=9 --for=60s": {time.Minute, 30 * time.Second},
		"--triage-for=0":      {time.Minute, 0},
	} {
		got := mustLoad(t, "", strings.Fields(arguments)...)
		assertEqual(t, []time.Duration{got.For, got.TriageFor}, want)
	}
}

func TestListsAndNamesInVariables(t *testing.T) {
	got := mustLoad(t, "", "RUMMAGE_SCOPE=localhost:1, localhost:2", "RUMMAGE_ORACLES=[a.js, b.js]",
		"RUMMAGE_AVOID_LABELS=[lL]og{1,2}", "RUMMAGE_SEVERITY={console-error: error}")
	assertEqual(t, got.Scope, []string{"http://localhost:1", "http://localhost:2"})
	assertEqual(t, got.Oracles, []string{"a.js", "b.js"})
	assertEqual(t, got.Severity, map[string]string{"console-error": "error"})
	if len(got.Avoid.Labels) != 1 || !got.Avoid.Labels[0].MatchString("LOGG") {
		t.Errorf("labels are %v", got.Avoid.Labels)
	}
}

func TestUsersOwnWordsSurvive(t *testing.T) {
	got := mustLoad(t, `library:
  contrast: true
  names: false
  Labels v1.2:
    minSize: 12
    a.b: {Deep: [x]}
severity: {Total is 1.00: OFF}
ignore: [{id: 12e34567}]
values: [{field: Code, enter: [007, true, ""]}]
avoid:
  widgets:
    - first
    - second`)
	assertEqual(t, got.Library, map[string]map[string]any{
		"contrast":    {},
		"Labels v1.2": {"minSize": 12, "a.b": map[string]any{"Deep": []any{"x"}}},
	})
	assertEqual(t, got.Severity, map[string]string{"Total is 1.00": "off"})
	assertEqual(t, got.Ignore, []configs.Ignore{{ID: "12e34567"}})
	assertEqual(t, got.Values, []configs.FieldValues{{Field: "Code", Enter: []string{"007", "true", ""}}})
	assertEqual(t,
		[]string{got.Where("library.contrast.level"), got.Where("library.Labels v1.2"), got.Where("library.Labels v1.2.minSize"), got.Where("avoid.widgets.1")},
		[]string{"rummage.yaml:2", "rummage.yaml:4", "rummage.yaml:5", "rummage.yaml:13"})
}

func TestPathsAreRelativeToTheFile(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "night.yaml")
	write(t, filepath.Join(folder, "app.html"), "")
	write(t, file, "target: app.html\noracles: checks\nbrowser-path: chromium")
	got := mustLoad(t, "seed: 1", "--config="+file, "--protocol=here.js")
	assertEqual(t,
		[]any{got.File, got.Seed, got.Target, got.Oracles, got.BrowserPath, got.Protocol},
		[]any{file, int64(0), "file://" + folder + "/app.html", []string{filepath.Join(folder, "checks")}, "chromium", "here.js"})
}

func TestCommandsTakeOnlyTheirFlags(t *testing.T) {
	flags := pflag.NewFlagSet("export", pflag.ContinueOnError)
	configs.AddFlags(flags, "export")
	if flags.Lookup("url") == nil || flags.Lookup("config") == nil || flags.Lookup("for") != nil {
		t.Errorf("export has the flags\n%s", flags.FlagUsages())
	}
}
