package results_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/internal/results"
)

func TestADamagedShardIsNamedAndCostsOnlyItself(t *testing.T) {
	edit := func(file, from, to string) func() error {
		return func() error {
			content, _ := os.ReadFile(file)
			return os.WriteFile(file, []byte(strings.Replace(string(content), from, to, 1)), 0o600)
		}
	}
	remove := func(path string) func() error { return func() error { return os.RemoveAll(path) } }
	const result, script = "all/2/result.json", "all/2/findings/b.seq"
	for name, c := range map[string]struct {
		damage   func() error
		said     string
		findings int
		loss     bool
	}{
		"not there":          {remove("all/2"), "shard 2/2: missing", 1, true},
		"no result":          {remove(result), `2: left out: "result.json" cannot be read`, 1, true},
		"cut short":          {func() error { return os.Truncate(result, 90) }, "2: left out: result.json is damaged", 1, true},
		"another version":    {edit(result, `"version": 1`, `"version": 2, "steps": []`), "has version 2", 1, true},
		"a path for an id":   {edit(result, `"id": "b"`, `"id": "../../b"`), "is not a finding's id", 1, true},
		"a negative count":   {edit(result, `"count": 1`, `"count": -1`), "out of range", 1, true},
		"too many shards":    {edit(result, `"count": 2`, `"count": 2000000000`), "from 1 to 10000 shards", 1, true},
		"killed":             {edit(result, `"steps"`, `"ended_early": "stopped", "steps"`), "shard 2/2: ended early: stopped", 2, true},
		"no evidence":        {remove("all/2/evidence.json"), "2: merged without its pictures", 2, false},
		"damaged evidence":   {edit("all/2/evidence.json", `"screens"`, `"screens": 1, "x"`), "evidence.json is damaged", 2, false},
		"a damaged model":    {edit("all/2/model.json", "{", "["), "2: merged without its model", 2, false},
		"a garbled script":   {edit(script, "Open", "\x00pen"), "2: merged without 1 script", 2, false},
		"a script elsewhere": {edit(result, "findings/b.seq", "../../private.seq"), "2: merged without 1 script", 2, false},
		"a link for a script": {func() error {
			_ = os.Remove(script)
			return os.Symlink("../../../private.seq", script)
		}, "2: merged without 1 script", 2, false},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			must(t, os.WriteFile("private.seq", []byte(`Open "/private"`), 0o600))
			writeShard(t, "all/1", 1, 2, []results.Finding{finding("a", "confirmed", 2)})
			writeShard(t, "all/2", 2, 2, []results.Finding{finding("a", "unconfirmed", 1), finding("b", "confirmed", 1)})
			must(t, c.damage())
			run := merge(t, "merged", "all")
			if !strings.Contains(fmt.Sprint(run.Problems), c.said) || len(run.Findings) != c.findings || run.HasLosses() != c.loss {
				t.Errorf("%d findings, and %v", len(run.Findings), run.Problems)
			}
			if files := filesIn(t, "merged/findings"); files["a-crash.seq"] == "" || strings.Contains(fmt.Sprint(files), "private") {
				t.Errorf("it wrote %q", files)
			}
		})
	}
}

func TestWithNoRunThereIsNothingToMerge(t *testing.T) {
	if _, err := results.ReadMerge([]string{t.TempDir(), "nowhere"}); err == nil || !strings.Contains(err.Error(), "nowhere: left out") {
		t.Error(err)
	}
}
