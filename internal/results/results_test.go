package results_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rummage-gui/rummage/internal/results"
)

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTheDocumentedResultIsWhatIsWritten(t *testing.T) {
	page, err := os.ReadFile("../../docs/findings.md")
	must(t, err)
	example := regexp.MustCompile("(?s)```json(.*?)```").FindSubmatch(page)[1]
	var result results.Result
	must(t, json.Unmarshal(example, &result))
	folder, err := results.Create(t.TempDir(), time.Time{})
	must(t, err)
	must(t, folder.WriteResult(result))
	content, err := os.ReadFile(filepath.Join(folder.Path, "result.json"))
	must(t, err)
	var documented, written any
	must(t, json.Unmarshal(example, &documented))
	must(t, json.Unmarshal(content, &written))
	if diff := cmp.Diff(documented, written); diff != "" {
		t.Error(diff)
	}
	if _, err := results.Create(folder.Path, time.Time{}); err == nil {
		t.Error("another run may overwrite it")
	}
}

func TestAnInheritedScriptStillFindsItsFiles(t *testing.T) {
	root := t.TempDir()
	old, now := &results.Folder{Path: filepath.Join(root, "old")}, &results.Folder{Path: filepath.Join(root, "runs", "now")}
	must(t, old.Write("findings/a.seq", []byte("Use the oracles in \"../../rules.js\"\nOpen \"/\"")))
	baseline, finding := &results.Baseline{Path: old.Path}, results.Earlier{ID: "a", Script: "findings/a.seq"}
	script, err := now.Inherit(baseline, &finding)
	must(t, err)
	if finding.Script != "baseline/a.seq" || script.Uses[0].Path != "../../../rules.js" {
		t.Errorf("%s has %v", finding.Script, script.Uses)
	}
	if _, err := now.Inherit(baseline, &results.Earlier{Script: "../old/findings/a.seq"}); err == nil {
		t.Error("a baseline may name a file outside itself")
	}
}

func TestAnUnreadableBaselineIsRefused(t *testing.T) {
	for content, want := range map[string]string{"{": "unexpected end", `{"version": 2}`: "has version 2", "null": "has version 0"} {
		folder := &results.Folder{Path: t.TempDir()}
		must(t, folder.Write("result.json", []byte(content)))
		if _, err := results.ReadBaseline(folder.Path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", content, err)
		}
	}
}
