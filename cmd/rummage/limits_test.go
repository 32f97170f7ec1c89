package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

func TestAPagePastALimitSaysWhich(t *testing.T) {
	nested := func(depth int) string {
		return fmt.Sprintf(`<body><script>let e = document.body; for (let i = 0; i < %d; i++) e = e.appendChild(document.createElement("div"));
			e.innerHTML = "<button>Deep</button>"</script>`, depth)
	}
	p := newProject(t)
	p.assertHolds(p.rummage(exitClean, "spy", p.serve(nested(590))), `"Deep"`)
	p.assertHolds(p.rummage(exitCannotTest, "run", p.serve(nested(610))), "nests elements more than 600 deep")
	p.assertHolds(p.rummage(exitCannotTest, "spy", p.serve("<button>Go</button>"+strings.Repeat("<hr>", 200_001))), "more than 200000 elements")
}

func TestALimitThatAStepPassesCostsOneSequence(t *testing.T) {
	p := newProject(t)
	address := p.serve(`<button onclick="null.x">Fail</button>
		<button onclick="let e = document.body; for (let i = 0; i < 700; i++) e = e.appendChild(document.createElement('div'))">Dig</button>`)
	findings, said := p.explore(exitFault, address, "--steps", "12", "--triage-for", "0")
	if p.assertHolds(said, "more than 600 deep"); len(findings) != 1 {
		t.Errorf("got %+v", findings)
	}
}

func TestALongTextIsCut(t *testing.T) {
	p := newProject(t)
	said := p.rummage(exitClean, "spy", "--json", p.serve("<textarea aria-label=Essay>"+strings.Repeat("a😀 ", 100_000)+"</textarea>"))
	var seen []sighting
	p.must(json.NewDecoder(strings.NewReader(said)).Decode(&seen))
	if n := len([]rune(seen[0].Value)); n < 5_000 || n > 10_000 || strings.ContainsRune(seen[0].Value, '\uFFFD') {
		t.Errorf("the value has %d characters, and ends %q", n, seen[0].Value[len(seen[0].Value)-10:])
	}
}

func TestAFloodOfLinesHidesNoFault(t *testing.T) {
	p := newProject(t)
	address := p.serve(`<button onclick="for (let i = 0; i < 3000; i++) console.log(i); console.error('the last')">Chatter</button>`)
	findings, _ := p.explore(exitClean, address, "--steps", "2", "--triage-for", "0")
	p.assertHolds(findings["console-error"].Message, "the last")

	findings, _ = p.explore(exitFault, p.installServer("flood"), "--start", "exec node server.js", "--steps", "2", "--triage-for", "0")
	p.assertHolds(findings["server-log"].Message, "TypeError: amid the flood")
}

func TestEndlessDialogsEndTheSequence(t *testing.T) {
	p := newProject(t)
	p.explore(exitClean, p.serve(`<button onclick="for (;;) confirm('Sure?')">Nag</button>`), "--steps", "30", "--triage-for", "0")
	if result := p.resultIn("out1"); result.Sequences < 2 {
		t.Errorf("got %+v", result)
	}
}

func TestARemoteAppIsPaced(t *testing.T) {
	// The proxy on this machine answers in its place, so the name is never looked up.
	const remote = "http://shop.example.test/"
	var mu sync.Mutex
	var calls []time.Time
	proxy := chromiumtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		switch r.RequestURI {
		case remote:
			fmt.Fprint(w, `<!doctype html><button onclick="fetch('/order')">Order</button>`)
		case remote + "order":
			calls = append(calls, time.Now())
		default:
			http.NotFound(w, r)
		}
	}))
	p := newProject(t)
	p.assertHolds(p.rummage(exitUsage, "run", remote, "--proxy", proxy), "--allow-remote")
	p.write("order.seq", strings.Repeat("Click on \"Order\"\n", 4))
	p.rummage(exitClean, "replay", "order.seq", "--url", remote, "--proxy", proxy, "--allow-remote")
	mu.Lock()
	defer mu.Unlock()
	// Load can only widen the gaps.
	if len(calls) != 4 || calls[3].Sub(calls[0]) < 600*time.Millisecond {
		t.Errorf("it was called at %v", calls)
	}
}
