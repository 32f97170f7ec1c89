package results_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/atlas"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/internal/results"
)

func finding(id, status string, steps int) results.Finding {
	return results.Finding{ID: id, Oracle: "crash", Severity: "error", Status: status, Count: 1, Steps: steps, Script: "findings/" + id + ".seq"}
}

// writeShard writes a run on a port of its own. Each finding's script and film say which shard they are from.
func writeShard(t rapid.TB, path string, index, count int, findings []results.Finding, earlier ...results.Earlier) string {
	t.Helper()
	folder, target := &results.Folder{Path: path}, fmt.Sprintf("http://localhost:%d/", 3000+index)
	run := &results.Run{
		Result: results.Result{
			Version: results.Version, Target: target, Seed: int64(100 + index), Steps: 10, Seconds: float64(index), Findings: findings, Earlier: earlier,
			Shard: results.Shard{Shard: configs.Shard{Index: index, Count: count}, Seed: 7},
		},
		Evidence: results.Evidence{Details: map[string]results.Detail{}, Atlas: &atlas.Atlas{}}, Model: model.New(),
	}
	run.Atlas.Screens = []*atlas.Screen{{Path: fmt.Sprint("/", index%3), Steps: 10}}
	for _, f := range findings {
		run.Details[f.ID] = results.Detail{Film: []triage.Frame{{Caption: target}}}
		must(t, folder.Write(f.Script, fmt.Appendf(nil, "Open %q\n%s", target, strings.Repeat("Press Tab\n", f.Steps))))
	}
	for _, f := range earlier {
		must(t, folder.Write(f.Script, []byte(`Open "/"`)))
	}
	must(t, folder.WriteRun(run))
	return path
}

func merge(t rapid.TB, out string, folders ...string) *results.Run {
	t.Helper()
	m, err := results.ReadMerge(folders)
	must(t, err)
	folder := &results.Folder{Path: out}
	run, err := m.WriteScripts(folder)
	must(t, err)
	must(t, folder.WriteRun(run))
	return run
}

func filesIn(t rapid.TB, folder string) map[string]string {
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			content, _ := os.ReadFile(filepath.Join(folder, path))
			files[path] = string(content)
		}
		return err
	}))
	return files
}

func TestMergingDependsOnNeitherOrderNorGrouping(t *testing.T) {
	anyFinding := rapid.Custom(func(t *rapid.T) results.Finding {
		pick := func(choices ...string) string { return rapid.SampledFrom(choices).Draw(t, "") }
		f := finding(pick("a", "b", "c", "d"), pick("confirmed", "flaky", "blocked", "unconfirmed"), rapid.IntRange(0, 3).Draw(t, "steps"))
		f.Severity, f.Baseline = pick("error", "warning"), pick("", results.New, results.Known)
		f.Count, f.FirstSeenSeconds = rapid.IntRange(1, 9).Draw(t, "count"), float64(rapid.IntRange(0, 3).Draw(t, "first"))
		return f
	})
	rapid.Check(t, func(r *rapid.T) {
		root := t.TempDir()
		in := func(name any) string { return filepath.Join(root, fmt.Sprint(name)) }
		shards, fails := make([]string, rapid.IntRange(2, 5).Draw(r, "shards")), false
		for i := range shards {
			findings := rapid.SliceOfDistinct(anyFinding, func(f results.Finding) string { return f.ID }).Draw(r, "findings")
			shards[i], fails = writeShard(r, in(i), i+1, len(shards), findings), fails || slices.ContainsFunc(findings, results.Finding.Fails)
		}
		whole := merge(r, in("whole"), shards...)
		if (whole.Tally().Errors > 0) != fails || len(whole.Problems) > 0 {
			r.Fatalf("a shard fails: %v; the merge has %+v", fails, whole.Result)
		}

		shuffled := rapid.Permutation(shards).Draw(r, "order")
		merge(r, in("shuffled"), shuffled...)
		if diff := cmp.Diff(filesIn(r, in("whole")), filesIn(r, in("shuffled"))); diff != "" {
			r.Fatal(diff)
		}

		// A run that is both in a merged folder and beside it counts once. Of two equally good scripts, either may be kept.
		split := rapid.IntRange(1, len(shards)-1).Draw(r, "split")
		merge(r, in("some"), shuffled[:split]...)
		again := merge(r, in("again"), append(shuffled[split-1:], in("some"))...)
		alike := cmp.FilterPath(func(path cmp.Path) bool { return path.String() == "Findings.Status" }, cmp.Comparer(func(a, b string) bool {
			return a == b || a != "confirmed" && a != "flaky" && b != "confirmed" && b != "flaky"
		}))
		if diff := cmp.Diff(whole.Result, again.Result, alike); diff != "" {
			r.Fatal(diff)
		}
	})
}

func TestAFindingKeepsItsBestScriptWithItsFilm(t *testing.T) {
	t.Chdir(t.TempDir())
	writeShard(t, "shards/1", 1, 3, []results.Finding{finding("a", "confirmed", 5), finding("b", "unconfirmed", 9)})
	writeShard(t, "shards/2", 2, 3, []results.Finding{finding("a", "confirmed", 3), finding("b", "unconfirmed", 4)})
	writeShard(t, "shards/deeper/3", 3, 3, []results.Finding{finding("a", "unconfirmed", 1), finding("c", "flaky", 2)})
	run := merge(t, "merged", "shards")

	var got []string
	for _, f := range run.Findings {
		got = append(got, fmt.Sprint(f.Script, " ", f.Status, " ", f.Count, f.Steps, " ", run.Details[f.ID].Film[0].Caption))
		if script := filesIn(t, "merged")[f.Script]; !strings.Contains(script, run.Details[f.ID].Film[0].Caption) || strings.Count(script, "Tab") != f.Steps {
			t.Errorf("%s is\n%s", f.Script, script)
		}
	}
	want := []string{
		"findings/a-crash.seq confirmed 3 3 http://localhost:3002/",
		"findings/b-crash.seq unconfirmed 2 4 http://localhost:3002/",
		"findings/c-crash.seq flaky 1 2 http://localhost:3003/",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if run.Steps != 30 || run.Seconds != 3 || run.Seed != 7 || len(run.Atlas.Screens) != 3 {
		t.Errorf("it has %+v", run.Result)
	}
}

func TestWhatABaselineHadIsHandedOnUnlessAShardMetOrClearedIt(t *testing.T) {
	t.Chdir(t.TempDir())
	was := func(id string, fate triage.Fate) results.Earlier {
		return results.Earlier{ID: id, Severity: "error", Status: "confirmed", Script: "baseline/" + id + ".seq", Fate: fate}
	}
	writeShard(t, "1", 1, 2, []results.Finding{finding("met", "confirmed", 1)}, was("fixed", triage.Unknown), was("shy", triage.Fixed))
	writeShard(t, "2", 2, 2, nil, was("met", triage.Fixed), was("fixed", triage.Fixed), was("shy", triage.Present))
	merge(t, "merged", "1", "2")

	baseline, err := results.ReadBaseline("merged")
	must(t, err)
	var ids []string
	for _, f := range baseline.Findings {
		_, err := (&results.Folder{Path: "next"}).Inherit(baseline, &f)
		must(t, err)
		ids = append(ids, f.ID)
	}
	if !slices.Equal(ids, []string{"met", "shy"}) {
		t.Errorf("the baseline has %v", ids)
	}
}

func TestAScriptFindsItsFilesWhereverItsShardWasMoved(t *testing.T) {
	root := t.TempDir()
	must(t, (&results.Folder{Path: root}).Write("theirs/rules.js", nil))
	must(t, (&results.Folder{Path: root}).Write("ours/rules.js", nil))
	t.Chdir(filepath.Join(root, "theirs"))
	for i, id := range []string{"stays", "moves"} {
		folder := &results.Folder{Path: writeShard(t, "out/"+id, i+1, 2, []results.Finding{finding(id, "confirmed", 0)})}
		must(t, folder.Write("findings/"+id+".seq", []byte("Use the oracles in \"../../../rules.js\"\nOpen \"/\"")))
	}
	t.Chdir(filepath.Join(root, "ours"))
	must(t, os.Rename("../theirs/out/moves", "download"))

	run := merge(t, "merged", "download", "../theirs/out/stays")
	files := filesIn(t, "merged/findings")
	if !strings.Contains(files["moves-crash.seq"], `"../../rules.js"`) || !strings.Contains(files["stays-crash.seq"], `"../../../theirs/rules.js"`) || run.Problems != nil {
		t.Errorf("%q, %v", files, run.Problems)
	}
	must(t, os.Remove("rules.js"))
	if run := merge(t, "again", "merged"); len(run.Problems) != 1 || run.Problems[0].What != "rules.js" || run.HasLosses() {
		t.Errorf("without the file: %v", run.Problems)
	}
}

func TestTheCostOfAMergeIsInProportion(t *testing.T) {
	allocated := func(shards, findings int) uint64 {
		t.Chdir(t.TempDir())
		for i := range shards {
			// Each finding is met by two shards.
			var met []results.Finding
			for n := range 2 * findings / shards {
				met = append(met, finding(fmt.Sprint((i*findings/shards+n)%findings), "confirmed", 3))
			}
			writeShard(t, fmt.Sprint("shards/", i), i+1, shards, met)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		run := merge(t, "merged", "shards")
		runtime.ReadMemStats(&after)
		if len(run.Findings) != findings || slices.ContainsFunc(run.Findings, func(f results.Finding) bool { return f.Count != 2 }) {
			t.Errorf("%d of %d findings, such as %+v", len(run.Findings), findings, run.Findings[0])
		}
		return after.TotalAlloc - before.TotalAlloc
	}
	small, large := allocated(10, 100), allocated(100, 1000)
	if t.Logf("%d and %d bytes allocated", small, large); large > 13*small {
		t.Error("ten times the input takes more than 13 times the work")
	}
}

func TestARunThatWasLeftOutIsStillALossInTheNextMerge(t *testing.T) {
	t.Chdir(t.TempDir())
	writeShard(t, "runs/whole", 1, 1, nil)
	must(t, (&results.Folder{Path: "runs/torn"}).Write("result.json", []byte("{")))
	merge(t, "once", "runs")
	if run := merge(t, "twice", "once"); !run.HasLosses() {
		t.Errorf("its problems are %v", run.Problems)
	}
}
