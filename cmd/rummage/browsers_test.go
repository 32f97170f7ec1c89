//go:build linux

package main

import (
	"net/http"
	"testing"

	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

func TestScriptsAreReplayedInBothBrowsers(t *testing.T) {
	p := newProject(t)
	address := p.serve(`<button onclick="null.total">Pay</button> <button onclick="(function spin() { for (;;); })()">Sort</button>
		<script>if (/Chrome/.test(navigator.userAgent)) document.write("<h1>Welcome</h1>")</script>`)
	p.write("opens.seq", `Open "/"`+"\n"+`Verify that "Pay" exists`)
	p.write("welcome.seq", `Open "/"`+"\n"+`Verify that "Welcome" exists`)
	p.write("pay.seq", `Open "/"`+"\n"+`Click on "Pay"`+"\n"+
		`Verify that there is no "uncaught-error" like "TypeError: Cannot read properties of null (reading 'total')"`)
	p.write("sort.seq", `Open "/"`+"\n"+`Click on "Sort"`+"\n"+`Verify that there is no "freeze" like "the app stopped answering in spin"`)
	said := p.rummage(exitFault, "replay", "opens.seq", "welcome.seq", "pay.seq", "sort.seq",
		"--browser", "chromium,firefox", "--url", address, "--timeout", "100ms", "--freeze-after", "1s", "--out", "out")
	p.assertHolds(said, p.example("platforms.md", "text", 0))
	p.expectJUnit("out", "{Tests:8 Failures:5 Errors:0 Skipped:0}")
}

func TestWhatABrowserCannotDoIsRefused(t *testing.T) {
	p := newProject(t)
	address := p.serve("Hello")
	p.write("opens.seq", `Open "`+address+`"`)
	p.assertHolds(p.rummage(exitUsage, "run", address, "--browser", "chromium,firefox"), "only replay takes several browsers")
	p.assertHolds(p.rummage(exitUsage, "run", address, "--browser", "safari"), "chromium", "firefox")
	p.assertHolds(p.rummage(exitUsage, "record", address, "--browser", "firefox"), "need Chromium")
	p.assertHolds(p.rummage(exitUsage, "replay", "opens.seq", "--browser", "chromium,firefox", "--browser-path", "sh"), "names one program")
	p.write("phone.seq", "Use the device \"Pixel 7\"\n"+p.read("opens.seq"))
	p.assertHolds(p.rummage(exitUsage, "replay", "phone.seq", "--browser", "firefox"), "no touch screen")
	p.assertHolds(p.rummage(exitCannotTest, "spy", address, "--browser", "firefox", "--browser-path", "false"), "did not start")
}

func TestNoFirefoxOutlivesAKilledRun(t *testing.T) {
	opened := make(chan struct{}, 1)
	address := chromiumtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		chromiumtest.Pages{"/": `<button onclick="const r = new XMLHttpRequest(); r.open('GET', '/hung', false); r.send(); for (;;);">Go</button>`}.ServeHTTP(w, r)
		if r.URL.Path == "/hung" && len(opened) == 0 {
			opened <- struct{}{}
		}
	}))
	r := newProject(t).program("run", address, "--browser", "firefox")
	r.must(r.Start())
	ended := make(chan error, 1)
	go func() { ended <- r.Wait() }()
	select {
	case <-opened:
	case err := <-ended:
		t.Fatalf("%v\n%s", err, &r.said)
	}
	if len(r.browsers()) == 0 {
		t.Error("no browser is running")
	}
	r.must(r.Process.Kill())
	if err := <-ended; err == nil {
		t.Error("the run ended before it was killed")
	}
	r.assertNoBrowserLivesOn()
}
