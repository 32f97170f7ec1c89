package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

// A project is a user's folder, made the current one, in which commands run with a real browser.
type project struct {
	*testing.T
	repository string
	runs       int
}

func newProject(t *testing.T) *project {
	t.Helper()
	repository, err := filepath.Abs("../..")
	p := &project{T: t, repository: repository}
	p.must(err)
	t.Chdir(t.TempDir())
	return p
}

func (p *project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *project) write(path, text string) {
	p.Helper()
	p.must(os.MkdirAll(filepath.Dir(path), 0o700))
	p.must(os.WriteFile(path, []byte(text), 0o600))
}

func (p *project) read(path string) string {
	p.Helper()
	text, err := os.ReadFile(path)
	p.must(err)
	return string(text)
}

func (p *project) copyExample(name string) {
	p.write(name, p.read(filepath.Join(p.repository, "configs", "examples", name)))
}

func (p *project) serve(html string) string {
	return chromiumtest.Serve(p, chromiumtest.Pages{"/": html})
}

// rummage runs a command, which must end with the code, and returns all that it said.
func (p *project) rummage(want exitCode, args ...string) string {
	p.Helper()
	var said strings.Builder
	command := rootCommand()
	command.SetArgs(args)
	command.SetOut(&said)
	err := command.ExecuteContext(p.Context())
	if fmt.Fprint(&said, err); codeOf(err) != want {
		p.Fatalf("%v: exit %d, want %d\n%s", args, codeOf(err), want, &said)
	}
	return said.String()
}

// explore runs rummage on an app, and returns its findings by oracle, and what it said.
func (p *project) explore(want exitCode, address string, flags ...string) (map[string]results.Finding, string) {
	p.Helper()
	p.runs++
	out := fmt.Sprint("out", p.runs)
	said := p.rummage(want, slices.Concat([]string{"run", address, "--seed", "1", "--out", out}, flags)...)
	var result results.Result
	p.must(json.Unmarshal([]byte(p.read(filepath.Join(out, "result.json"))), &result))
	findings := map[string]results.Finding{}
	for _, finding := range result.Findings {
		finding.Script = filepath.Join(out, finding.Script)
		findings[finding.Oracle] = finding
	}
	return findings, said
}

func (p *project) assertHolds(text string, parts ...string) {
	p.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			p.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func TestInitOverwritesNothing(t *testing.T) {
	p := newProject(t)
	p.write("rummage.yml", "for: 5s")
	p.rummage(exitClean, "init")
	p.write("oracles/example.js", "mine")
	p.assertHolds(p.rummage(exitClean, "init"), "kept   rummage.yml", "kept   oracles/example.js")
	if _, err := os.Stat("rummage.yaml"); err == nil || p.read("rummage.yml")+p.read("oracles/example.js") != "for: 5smine" {
		t.Error("the user's files were replaced")
	}
}

func TestTheOraclesOfInitFindFaultsThatReplay(t *testing.T) {
	const cart = `<title>Cart</title><p>Total</p><input id=total value=0.10 disabled><p id=note></p>
		<button onclick="total.value = %s">Add</button><button onclick="%s">Empty the cart</button>`
	p := newProject(t)
	p.rummage(exitClean, "init")
	findings, _ := p.explore(exitFault, p.serve(fmt.Sprintf(cart, "0.1 + 0.2", "")), "--oracles", "oracles", "--steps", "25", "--triage-for", "1m")
	mended := p.serve(fmt.Sprintf(cart, "'0.30'", "note.textContent = 'Your cart is empty'"))
	for _, name := range []string{"the total is a price", "the cart can be emptied"} {
		finding := findings[name]
		if finding.Status != "confirmed" || finding.Steps != 1 {
			t.Fatalf("%s: got %+v", name, finding)
		}
		p.rummage(exitFault, "replay", finding.Script)
		p.rummage(exitClean, "replay", finding.Script, "--url", mended)
	}
	p.must(os.Remove("oracles/example.js"))
	p.assertHolds(p.rummage(exitUsage, "replay", findings["the total is a price"].Script), "example.js")
}

func TestTheLibraryIsSwitchedOnAsTheDocsSay(t *testing.T) {
	p := newProject(t)
	docs := p.read(filepath.Join(p.repository, "docs", "oracles.md"))
	p.write("rummage.yaml", regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(docs)[1])
	address := p.serve(`<img src="data:," width=9 height=9><button style="color:#666">Go</button>`)
	findings, _ := p.explore(exitFault, address, "--steps", "2", "--triage-for", "0")
	if findings["alt-text"].Severity != "error" || findings["contrast"].Severity != "warning" {
		t.Errorf("got %+v", findings)
	}
	p.rummage(exitFault, "replay", findings["contrast"].Script)
}

func TestTheExplorerTypesTheMarkupThatTheLibraryLooksFor(t *testing.T) {
	p := newProject(t)
	p.write("rummage.yaml", "library: {injected-markup: true}")
	// Only the library's own text gets past this filter.
	address := p.serve(`<input aria-label=Name oninput="out.innerHTML = value.includes('alt=') ? value : ''"><p id=out></p>`)
	findings, _ := p.explore(exitFault, address, "--steps", "400", "--fail-fast", "--triage-for", "0")
	p.rummage(exitFault, "replay", findings["injected-markup"].Script)
}

func TestABrokenOracleEndsTheRunWithExit2AndHidesNoFault(t *testing.T) {
	p := newProject(t)
	p.write("rules.ts", `import { oracle } from "rummage";
		type Unused = string;
		oracle("mine", ({ app }) => app.evaluate(() => document.querySelector("main")!.id));`)
	findings, said := p.explore(exitUsage, p.serve(`<button onclick="null.x">Go</button>`), "--oracles", "rules.ts", "--steps", "5", "--triage-for", "0")
	p.assertHolds(said, "rules.ts:3:", "in the page: TypeError", `oracle "mine" is switched off`)
	if _, found := findings["uncaught-error"]; !found || len(findings) != 1 {
		t.Errorf("got %+v", findings)
	}
}

func TestTheExampleProtocolGetsPastTwoGates(t *testing.T) {
	p := newProject(t)
	p.copyExample("protocol.js")
	address := p.serve(`<dialog><button onclick="parentNode.close()">Accept cookies</button></dialog>
		<label>Voucher <input id=code></label><button onclick="if (code.value === 'SPRING10') null.x">Redeem</button>
		<button onclick="console.error('signed out')">Sign out</button><script>document.querySelector("dialog").showModal()</script>`)
	findings, _ := p.explore(exitFault, address, "--protocol", "protocol.js", "--steps", "60", "--triage-for", "0")
	if len(findings) != 1 {
		t.Fatalf("got %+v", findings)
	}
	script := findings["uncaught-error"].Script
	p.assertHolds(p.read(script), address+"\"\nClick on \"Accept cookies\"\n", `Enter "SPRING10" in "Voucher"`)
	p.rummage(exitFault, "replay", script)
}

func TestEveryHookIsCalledInTheOrderOfTheLoop(t *testing.T) {
	p := newProject(t)
	var source strings.Builder
	for name := range strings.FieldsSeq("startSystem beginSequence getState deriveActions selectAction executeAction moreActions finishSequence stopSystem") {
		fmt.Fprintf(&source, "export function %s({ builtin }) { console.log('<%[1]s>', ++calls); return builtin(); }\n", name)
	}
	p.write("protocol.js", source.String()+`let calls = 0; export const getVerdicts = ({ did }) => (did("click") ? [{ message: "clicked" }] : []);`)
	findings, said := p.explore(exitFault, p.serve(`<button>Go</button>`), "--protocol", "protocol.js", "--fail-fast", "--triage-for", "0")
	calls := strings.Join(regexp.MustCompile(`<\w+>`).FindAllString(said, -1), "")
	p.assertHolds(calls, "<startSystem><beginSequence>", "<moreActions><getState><deriveActions><selectAction><executeAction><finishSequence><stopSystem>")
	p.rummage(exitFault, "replay", findings["protocol"].Script)
}

func TestWatchPicksUpAnOracleDuringTheRun(t *testing.T) {
	p := newProject(t)
	const rules = `import { oracle } from "rummage"; oracle("mine", ({ fail }) => { %s });`
	p.write("rules.js", fmt.Sprintf(rules, ""))
	var edit sync.Once
	address := chromiumtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/clicked" {
			edit.Do(func() { _ = os.WriteFile("rules.js", fmt.Appendf(nil, rules, `fail("picked up")`), 0o600) })
		}
		fmt.Fprint(w, `<!doctype html><button onclick="fetch('/clicked')">Go</button>`)
	}))
	findings, _ := p.explore(exitFault, address, "--oracles", "rules.js", "--watch", "--fail-fast", "--triage-for", "0")
	if findings["mine"].Message != "picked up" {
		t.Errorf("got %+v", findings)
	}
}

func TestAxeCorePlugsIn(t *testing.T) {
	p := newProject(t)
	p.copyExample("axe.js")
	p.must(os.Symlink(filepath.Join(p.repository, "node_modules"), "node_modules"))
	address := p.serve(`<meta http-equiv=Content-Security-Policy content="script-src 'none'"><title>Shop</title><main><h1>Shop</h1><button>Go</button></main>`)
	findings, _ := p.explore(exitClean, address, "--oracles", "axe.js", "--steps", "2", "--triage-for", "0")
	p.assertHolds(findings["axe"].Message, "html-has-lang")
	p.rummage(exitFault, "replay", findings["axe"].Script)
}
