package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const forbiddingOracle = `import { oracle } from "rummage";
oracle("no secrets", ({ state, fail }) => { if (state.find('"Secret <b>"')) fail("a secret <b> is shown") });`

func TestShardsOnTwoPortsMergeIntoAResultThatReplaysAndServesAsABaseline(t *testing.T) {
	p := newProject(t)
	const shared = `<button onclick="shared()">Shared</button><script>function shared() { throw Error("shared") }</script>`
	p.write("rules.js", forbiddingOracle)
	plain, leaky := p.serve(shared), p.serve(shared+`<button onclick="this.textContent = 'Secret <b>'">Show</button>`)
	for shard, address := range map[string]string{"1": plain, "2": leaky} {
		said := p.rummage(exitFault, "run", address, "--shard", shard+"/2", "--seed", "7", "--steps", "8", "--oracles", "rules.js", "--out", "shards/"+shard)
		p.assertHolds(said, "as shard "+shard+"/2, with seed 7")
	}
	one, two := p.resultIn("shards/1"), p.resultIn("shards/2")
	if one.Seed == two.Seed || two.Shard.String() != "2/2" {
		t.Errorf("the shards are %+v and %+v", one, two)
	}

	p.assertHolds(p.rummage(exitFault, "merge", "shards", "--out", "merged"), "2 errors", "16 steps of 2 runs")
	merged := p.resultIn("merged")
	if f := merged.Findings[0]; f.Count != one.Findings[0].Count+two.Findings[0].Count || f.Status != "confirmed" || len(f.Stack) == 0 {
		t.Errorf("the shared finding is %+v", f)
	}
	moves := func(folder string) int {
		learned, err := readModel(filepath.Join(folder, "model.json"))
		p.must(err)
		return len(learned.Moves())
	}
	if moves("merged") <= moves("shards/1") || moves("merged") >= moves("shards/1")+moves("shards/2") {
		t.Errorf("models of %d and %d moves merge to %d", moves("shards/1"), moves("shards/2"), moves("merged"))
	}
	p.expectJUnit("merged", "{Tests:3 Failures:2 Errors:0 Skipped:0}")
	p.rummage(exitUsage, "merge", "shards", "--out", "merged")

	p.must(os.RemoveAll("shards/1"))
	p.assertHolds(p.rummage(exitCannotTest, "merge", "shards", "--out", "partial"), "shard 1/2: missing", "2 errors")
	p.expectJUnit("partial", "{Tests:4 Failures:2 Errors:1 Skipped:0}")
	p.assertHolds(p.read("partial/report.html"), "shard 1/2")

	p.must(os.RemoveAll("shards"))
	p.rummage(exitFault, "merge", "merged", "--out", "a/deeper/folder")
	page := p.read("a/deeper/folder/report.html")
	p.assertHolds(page, "a secret &lt;b&gt; is shown", "rummage replay "+filepath.Join("a/deeper/folder", merged.Findings[0].Script), `class="tile"`, "<h3>Stack")
	if films := strings.Count(page, `class="film"`); films != 2 {
		t.Errorf("the report has %d films", films)
	}
	p.assertHolds(p.rummage(exitFault, "replay", "a/deeper/folder/findings"), "0 passed, 2 failed")
	p.explore(exitClean, leaky, "--baseline", "a/deeper/folder", "--steps", "8", "--oracles", "rules.js", "--triage-for", "0")
}

func TestRunsOfAnotherAppAreNotMerged(t *testing.T) {
	p := newProject(t)
	const shop = `<h1>Shop</h1><button>Cart</button><button>Pay</button><button>Help</button>`
	for _, page := range []string{
		shop,
		`<h1>Mail</h1><button onclick="missing()">Send</button><button>Reply</button><button>Help</button>`,
		strings.Replace(shop, "Shop", "Good morning", 1),
		`<h1>Shop</h1><button>Cart</button><button>Hats</button><button>Shoes</button>`,
	} {
		want := exitClean
		if strings.Contains(page, "missing") {
			want = exitFault
		}
		p.explore(want, p.serve(page), "--steps", "8", "--triage-for", "0")
	}
	p.assertHolds(p.rummage(exitUsage, "merge", "out1", "out2", "--out", "merged"), "different apps", ": out1", ": out2")
	p.assertHolds(p.rummage(exitCannotTest, "merge", "out1", "out2", "out3", "--out", "merged"), "out2: left out: ", "is another app", "No faults found", "2 runs")
	p.assertHolds(p.rummage(exitClean, "merge", "out1", "out4", "--out", "diverged"), "2 runs")
}

func TestTheDocumentedShardsMerge(t *testing.T) {
	p := newProject(t)
	t.Setenv("RUMMAGE_STEPS", "2")
	commands := strings.ReplaceAll(p.example("scaling.md", "sh", 1), "localhost:3000", p.serve("<button>Go</button>"))
	for line := range strings.Lines(commands) {
		p.rummage(exitClean, strings.Fields(line)[1:]...)
	}
	if merged := p.resultIn("merged"); merged.Steps != 4 || merged.Seed != 7 {
		t.Errorf("the merge is %+v", merged)
	}
}
