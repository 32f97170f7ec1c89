package main

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"unicode"

	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

type junitFile struct {
	Suite struct {
		Tests    int `xml:"tests,attr"`
		Failures int `xml:"failures,attr"`
		Errors   int `xml:"errors,attr"`
		Skipped  int `xml:"skipped,attr"`
	} `xml:"testsuite"`
}

func (p *project) expectJUnit(folder, want string) {
	p.Helper()
	var file junitFile
	p.must(xml.Unmarshal([]byte(p.read(filepath.Join(folder, "junit.xml"))), &file))
	if got := fmt.Sprintf("%+v", file.Suite); got != want {
		p.Errorf("%s has %s, want %s", folder, got, want)
	}
}

func (p *project) resultIn(folder string) (result results.Result) {
	p.Helper()
	p.must(json.Unmarshal([]byte(p.read(filepath.Join(folder, "result.json"))), &result))
	return result
}

const unrulyPage = `<h1></h1><button></button><button disabled></button><script type=module src=app.js></script>`

const unrulyScript = `const text = "</pre></code></script><img src=x id=planted>]]>&amp;{{.}}\x1b[2J\x1b]0;t\x07\x01\u202e ##[error]x %0A::stop-commands::x";
for (const each of document.querySelectorAll("h1, button")) each.textContent = text;
document.querySelector("[disabled]").append("!");
document.querySelector("button").onclick = () => {
  console.log("line\n::error::planted\r::error::planted\0");
  throw new Error(text + "\r::error::planted\n::error::planted");
};
document.body.append(Object.assign(document.createElement("a"), { href: "#", text: "More", onclick() {
  document.body.append(Object.assign(document.createElement("p"), { textContent: new Error("lost").stack }));
  console.error(new Error("logged").stack);
} }));`

func TestAnUnrulyAppCorruptsNoOutputAndItsReportHasNoFault(t *testing.T) {
	p := newProject(t)
	p.write("index.html", unrulyPage)
	p.write("app.js", unrulyScript)
	address := chromiumtest.Serve(t, http.FileServer(http.Dir(".")))
	t.Setenv("GITHUB_ACTIONS", "true")
	t.Setenv("GITHUB_WORKSPACE", ".")
	t.Setenv("GITHUB_STEP_SUMMARY", "summary.md")

	findings, said := p.explore(exitFault, address, "--steps", "12")
	said += p.rummage(exitFault, "replay", findings["uncaught-error"].Script, "--out", "replayed")
	p.expectJUnit("out1", "{Tests:3 Failures:2 Errors:0 Skipped:0}")
	p.expectJUnit("replayed", "{Tests:1 Failures:1 Errors:0 Skipped:0}")

	commands := regexp.MustCompile(`(?m)^\s*::.*?::`).FindAllString(said, -1)
	want := regexp.MustCompile(`^::error title=uncaught-error \w+,file=app.js,line=6:: ::error title=suspicious-text \w+:: ` +
		`::error title=replay \S+,file=out1/findings/\S+.seq,line=\d+::$`)
	if !want.MatchString(strings.Join(commands, " ")) || strings.Contains(said, "##[") || strings.Contains(said, "%0A::stop") && !strings.Contains(said, "%250A::stop") {
		t.Errorf("the workflow commands are %q in\n%s", commands, said)
	}
	summary, page := p.read("summary.md"), p.read("out1/report.html")
	for name, text := range map[string]string{
		"output": said, "summary": summary, "report": page, "junit": p.read("out1/junit.xml"), "script": p.read(findings["uncaught-error"].Script),
	} {
		if strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && r != '\t' && unicode.IsControl(r) || r == '\u202e' }) {
			t.Errorf("the %s has a control character", name)
		}
	}
	for _, markup := range []string{summary, page} {
		if strings.Contains(markup, "<img src=x") || !strings.Contains(markup, "&lt;img src=x id=planted&gt;") {
			t.Errorf("the app's markup is not shown as text in %.50q", markup)
		}
	}
	if own, said := p.explore(exitClean, "out1/report.html", "--steps", "60"); len(own) > 0 {
		t.Error(said)
	}
}

func TestABaselineTellsNewFromKnownAndFixedFromUnknown(t *testing.T) {
	p := newProject(t)
	var page atomic.Value
	show := func(faults ...string) {
		html := ""
		for _, fault := range faults {
			label, code, _ := strings.Cut(fault, ": ")
			html += fmt.Sprintf("<button onclick=%q>%s</button><script>function %s() { throw Error('%[3]s') }</script>\n", code, label, strings.ToLower(label))
		}
		page.Store(html)
	}
	handler := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, "<!doctype html>"+page.Load().(string))
	})
	fates := func(folder string) string {
		fates := map[string]string{}
		result := p.resultIn(folder)
		for _, f := range result.Findings {
			fates[strings.TrimPrefix(f.Message, "Error: ")] = f.Baseline
		}
		for _, f := range result.Earlier {
			fates[strings.TrimPrefix(f.Message, "Error: ")] = string(f.Fate)
		}
		return fmt.Sprint(fates)
	}
	// Each run has another port.
	run := func(want exitCode, flags ...string) {
		t.Helper()
		p.explore(want, chromiumtest.Serve(t, handler), append(flags, "--steps", "15", "--timeout", "200ms")...)
	}

	show("Stays: stays()", "Mended: mended()", "Gone: gone()", "Shy: shy()")
	run(exitFault)

	show("Stays: stays()", "Mended: 0", "Shy: shy()")
	p.write("shy.yaml", "avoid: {labels: [Shy]}")
	run(exitClean, "--baseline", "out1", "--config", "shy.yaml", "--fail-fast")
	if got := fates("out2"); got != "map[gone:unknown mended:fixed shy:present stays:known]" {
		t.Error(got)
	}
	p.expectJUnit("out2", "{Tests:5 Failures:0 Errors:0 Skipped:3}")

	p.must(os.RemoveAll("out1"))
	show("Mended: mended()", "Gone: 0", "Shy: shy()")
	run(exitFault, "--baseline", "out2")
	if got := fates("out3"); got != "map[gone:fixed mended:new shy:known stays:unknown]" {
		t.Error(got)
	}
	p.rummage(exitUsage, "run", p.serve(""), "--baseline", "out1")

	// Only the baseline's script meets the new error.
	show("Shy: other()", "Other: 0", "Mended: mended()")
	run(exitFault, "--baseline", "out3", "--config", "shy.yaml")
	if got := fates("out4"); got != "map[mended:known other:new shy:unknown stays:unknown]" {
		t.Error(got)
	}
	p.assertHolds(p.read("out4/result.json"), "its script now raises another error, uncaught-error: Error: other", `"recurred": 3`)
}

func TestReplayWritesJUnitOnlyWhenAskedOrFailing(t *testing.T) {
	p := newProject(t)
	address := p.serve(`<button>Here</button>`)
	p.write("passes.seq", `Click on "Here"`)
	p.write("lost.seq", `Click on "Elsewhere"`)
	p.rummage(exitClean, "replay", "passes.seq", "--url", address)
	if _, err := os.Stat("rummage-out"); err == nil {
		t.Error("a passing replay left a folder")
	}
	p.rummage(exitLost, "replay", ".", "--url", address, "--timeout", "100ms")
	folders, _ := filepath.Glob("rummage-out/*")
	p.expectJUnit(strings.Join(folders, ""), "{Tests:2 Failures:0 Errors:1 Skipped:0}")
}
