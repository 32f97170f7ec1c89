package main

import (
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

const invoices = `<title>Invoices</title><table>
	<tr><td>Invoice 6<td><button onclick="armed = false">Delete</button>
	<tr><td>Invoice 7<td><button onclick="FAULT">Delete</button></table>`

func TestAFaultIsFoundSavedAndReplayedUntilItIsFixed(t *testing.T) {
	p := newProject(t)
	findings, said := p.explore(exitFault, p.serve(strings.Replace(invoices, "FAULT", "null.total", 1)), "--steps", "30")
	finding := findings["uncaught-error"]
	if len(findings) != 1 || finding.Status != "confirmed" || finding.Steps != 1 {
		t.Fatalf("found %+v", findings)
	}
	p.assertHolds(p.read(finding.Script), `Click on "Delete" near "Invoice 7"`)
	p.assertHolds(said, "rummage replay "+finding.Script)
	p.assertHolds(p.rummage(exitFault, "replay", finding.Script), "TypeError")
	p.rummage(exitClean, "replay", finding.Script, "--url", p.serve(strings.Replace(invoices, "FAULT", "", 1)))
	p.assertHolds(p.rummage(exitLost, "replay", finding.Script, "--timeout", "100ms", "--url", p.serve(strings.Replace(invoices, "Invoice 7", "Invoice 8", 1))),
		`"Invoice 7" is not on the screen`, "screenshot: ")
}

func TestEachBuiltInOracleFindsItsFault(t *testing.T) {
	p := newProject(t)
	mux := http.NewServeMux()
	mux.Handle("/", chromiumtest.Pages{"/": `<p id=out>Ready</p><a href=/moved>Help</a>
		<button onclick="(function sort() { for (;;); })()">Sort</button>
		<button onclick="Promise.reject(new Error('refused'))">Send</button>
		<button onclick="console.error('deprecated')">Print</button>
		<button onclick="fetch('/fail')">Sync</button>
		<button onclick="out.textContent = 'Total ' + 0 / 0">Sum</button>
		<button onclick="document.body.replaceChildren()">Clear</button>`})
	mux.HandleFunc("/fail", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
	findings, _ := p.explore(exitFault, chromiumtest.Serve(t, mux), "--steps", "25", "--freeze-after", "1s", "--triage-for", "0")
	for name, message := range map[string]string{
		"freeze": "in sort", "uncaught-error": "refused", "console-error": "deprecated", "server-error": "/fail answered 502",
		"suspicious-text": "Total NaN", "blank-page": "is blank", "broken-link": "/moved answered 404",
	} {
		p.assertHolds(findings[name].Message, message)
		p.rummage(exitFault, "replay", findings[name].Script, "--freeze-after", "1s")
	}
}

func TestOneSeedGivesOneRun(t *testing.T) {
	p := newProject(t)
	var mu sync.Mutex
	var heard []string
	mux := http.NewServeMux()
	mux.Handle("/{$}", chromiumtest.Pages{"/": `<form onsubmit="return false"><input aria-label=Name><select aria-label=Size><option>S<option>L</select>
		<button onclick="list.insertAdjacentHTML('beforeend', '<li><button onclick=parentNode.remove()>Remove</button>')">Add</button></form><ul id=list></ul>
		<button onclick="toast.hidden = false; setTimeout(() => toast.hidden = true, 1500)">Save</button><button id=toast hidden>Undo</button>
		<script>for (const type of ["click", "change"]) addEventListener(type, ({ target }) => fetch("/did/" + type + target.innerText + target.value), true)</script>`})
	mux.HandleFunc("/did/", func(_ http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		heard = append(heard, r.URL.Path)
	})
	address := chromiumtest.Serve(t, mux)
	run := func(flags ...string) []string {
		heard = nil
		p.explore(exitClean, address, append(flags, "--steps", "60")...)
		// Two requests of one step may arrive in either order.
		return slices.Sorted(slices.Values(heard))
	}
	for _, strategy := range []string{"guided", "random"} {
		first := run("--strategy", strategy)
		if again := run("--strategy", strategy); len(first) < 20 || !slices.Equal(first, again) {
			t.Errorf("%s did\n%q\nand then\n%q", strategy, first, again)
		}
		if slices.Equal(first, run("--strategy", strategy, "--seed", "2")) {
			t.Errorf("%s does the same with another seed", strategy)
		}
	}
}

func TestALongListOfFindingsSaysThatItIsCut(t *testing.T) {
	p := newProject(t)
	address := p.serve(`<button onclick="for (const letter of 'ghijklmnopqrstuvwxyzGH') console.error('no ' + letter)">Go</button>`)
	_, said := p.explore(exitClean, address, "--steps", "3", "--triage-for", "0")
	p.assertHolds(said, "The worst 20 of 22 findings follow")
}

func TestFailFastStopsAtTheFirstError(t *testing.T) {
	p := newProject(t)
	findings, _ := p.explore(exitFault, p.serve(`<button onclick="null.x">Go</button>`), "--for", "1h", "--fail-fast", "--triage-for", "0")
	if findings["uncaught-error"].Count != 1 {
		t.Errorf("found %+v", findings)
	}
}

func TestSettingsKeepTheMonkeyOffWidgetsAndAddresses(t *testing.T) {
	p := newProject(t)
	address := chromiumtest.Serve(t, chromiumtest.Pages{
		"/": `<button onclick="null.x">Destroy</button><a href=/admin>Admin</a><button onclick="location = '/admin'">Jump</button>
			<button onclick="console.error('known')">Known</button><input aria-label=Voucher oninput="value == 'SPRING' && console.error('redeemed')">`,
		"/admin": `<script>null.y</script>`,
	})
	p.write("rummage.yaml", `
avoid: {widgets: [Destroy], addresses: [/admin]}
values: [{field: Voucher, enter: [SPRING]}]
ignore: [{message: known}]
severity: {console-error: error}`)
	findings, _ := p.explore(exitFault, address, "--steps", "40", "--triage-for", "0")
	if len(findings) != 1 || findings["console-error"].Message != "redeemed" {
		t.Errorf("found %+v", findings)
	}
}

func TestAnAvoidedScriptOfTheAppIsToldOfOnce(t *testing.T) {
	p := newProject(t)
	p.write("rummage.yaml", "avoid: {addresses: [/admin]}")
	address := p.serve(`<script src=/admin/menu.js></script><button onclick="fetch('/admin/data'); location.reload()">Again</button>`)
	_, said := p.explore(exitClean, address, "--steps", "5")
	if p.assertHolds(said, "its script /admin/menu.js"); strings.Count(said, "Kept the app") != 1 {
		t.Errorf("it said:\n%s", said)
	}
}

func TestWhatCannotBeTestedSaysWhy(t *testing.T) {
	p := newProject(t)
	address := chromiumtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/broken":
			http.Error(w, "no", http.StatusInternalServerError)
		case "/away":
			http.Redirect(w, r, "http://127.0.0.1:9/", http.StatusFound)
		case "/hang-up":
			panic(http.ErrAbortHandler)
		default:
			chromiumtest.Pages{"/prose": "<p>Only words</p>"}.ServeHTTP(w, r)
		}
	}))
	for path, cause := range map[string]string{
		"/missing": "answered 404", "/broken": "answered 500", "/away": "out of scope", "/hang-up": "cannot be reached", "/prose": "nothing to click",
	} {
		p.assertHolds(p.rummage(exitCannotTest, "run", strings.TrimPrefix(address, "http://")+path, "--timeout", "200ms"), cause)
	}
	p.assertHolds(p.rummage(exitCannotTest, "run", address, "--browser-path", "false"), "did not start")
	p.assertHolds(p.rummage(exitCannotTest, "run", address, "--browser-path", "no-such-browser"), "no-such-browser")
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("%s was left behind", left[0].Name())
	}
}

func TestWrongUsageSaysWhatIsRight(t *testing.T) {
	p := newProject(t)
	p.must(os.Mkdir("old", 0o700))
	p.write("old/result.json", "{}")
	p.write("bad.seq", "Open \"/\"\nWiggle \"Hello\"")
	p.write("unknown.seq", "Open \"http://localhost:9\"\nVerify that there is no \"uncaught-eror\"")
	p.write("nowhere.seq", `Open "/"`)
	for command, says := range map[string]string{
		"run localhost:9 --strategie random": "--strategy",
		"run":                                "name the app",
		"run https://example.com":            "--allow-remote",
		"run localhost:9 --out old":          "another run",
		"rnu":                                "run",
		"replay bad.seq":                     "bad.seq:2",
		"replay unknown.seq":                 `did you mean "uncaught-error"`,
		"replay nowhere.seq":                 "--url",
		"replay old":                         "no .seq files",
		"replay absent.seq":                  "absent.seq",
	} {
		p.assertHolds(p.rummage(exitUsage, strings.Fields(command)...), says)
	}
}

func TestAFolderOfScriptsIsSummedUp(t *testing.T) {
	p := newProject(t)
	address := p.serve(`<button onclick="this.textContent = 'Visit ' + (localStorage.n = +(localStorage.n ?? 0) + 1)">Go</button>`)
	p.must(os.Mkdir("scripts", 0o700))
	for name, lines := range map[string]string{
		"a": "Click on \"Go\"\nVerify that \"Visit 1\" exists", "b": "Click on \"Go\"\nVerify that \"Visit 1\" exists", "c": `Click on "Stop"`,
	} {
		p.write("scripts/"+name+".seq", "Open \"/\"\n"+lines)
	}
	p.assertHolds(p.rummage(exitLost, "replay", "scripts", "--url", address, "--timeout", "100ms"), "2 passed, 0 failed, 1 could not be followed")
	p.write("scripts/d.seq", "Open \"/\"\nVerify that \"Stop\" exists")
	p.rummage(exitFault, "replay", "scripts", "--url", address, "--timeout", "100ms")
}

func TestAnAlertMayComeEarlierThanTheScriptSaysButAQuestionMayNot(t *testing.T) {
	p := newProject(t)
	p.write("a.seq", "Open \"/\"\nClick on \"Go\"\nAccept the dialog\nVerify that \"Went\" exists")
	const page = `<button onclick="this.textContent = 'Went'">Go</button><script>setTimeout(() => DIALOG("Welcome"), 50)</script>`
	p.assertHolds(p.rummage(exitClean, "replay", "a.seq", "--url", p.serve(strings.Replace(page, "DIALOG", "alert", 1))), "Acknowledged")
	p.rummage(exitLost, "replay", "a.seq", "--timeout", "100ms", "--url", p.serve(strings.Replace(page, "DIALOG", "confirm", 1)))
}

func TestTheDemoShowsAScriptAndHowToReplayIt(t *testing.T) {
	p := newProject(t)
	p.assertHolds(p.rummage(exitClean, "demo", "--steps", "150", "--seed", "1", "--triage-for", "0", "--window", "1200x900"),
		"Verify that there is no", "demo --serve", " replay rummage-out", ".seq --window 1200x900")
	p.assertHolds(p.rummage(exitClean, "demo", "--steps", "400", "--seed", "1", "--fixed"), "No faults found")
	p.assertHolds(p.rummage(exitClean, "demo", "--help"), "(default 15s)")
}
