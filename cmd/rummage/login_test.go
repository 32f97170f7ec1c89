package main

import (
	"fmt"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/pquerna/otp"
	"github.com/pquerna/otp/totp"

	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

func TestALoginRunsOnceAndItsUserIsLeftAlone(t *testing.T) {
	p := newProject(t)
	c := &club{inside: `<a href=/news>News</a> <a href="/account/sign_out">Bye</a> <button onclick="fetch('/delete')">Delete my account</button>
		<form action=/password><input aria-label=Name><input type=password aria-label=New><button>Save</button></form>`}
	address := p.serveClub(c)
	command := strings.Fields(strings.Replace(p.example("login.md", "sh", 0), "localhost:3000", address, 1))
	p.rummage(exitClean, append(command[1:], "--steps", "24", "--sequence-steps", "8")...)
	if c.count("login") != 1 || c.count("/news") == 0 || c.count("/exit")+c.count("/account/sign_out")+c.count("/delete")+c.count("/password") > 0 {
		t.Errorf("the server saw %v", c.hits)
	}
	p.assertHolds(p.rummage(exitClean, "spy", address, "--login", "login.seq"), "News")
}

func TestAMoveThatLogsOutIsMadeOnce(t *testing.T) {
	p := newProject(t)
	c := &club{inside: `<a href=/news>News</a> <a href=/leave>Farewell</a>`}
	_, said := p.explore(exitClean, p.serveClub(c), "--login", "login.seq", "--steps", "30", "--strategy", "random")
	p.assertHolds(said, `Logged out after "Farewell"`)
	if c.count("/leave") != 1 || c.count("login") != 2 {
		t.Errorf("the server saw %v", c.hits)
	}
}

func TestSequencesStartInsideWhenTheTargetIsTheLoginPage(t *testing.T) {
	p := newProject(t)
	c := &club{inside: `<button onclick="null.x">Go</button>`}
	findings, _ := p.explore(exitFault, p.serveClub(c)+"/login", "--login", "login.seq", "--steps", "6", "--sequence-steps", "2", "--triage-for", "0")
	if c.count("login") != 1 {
		t.Errorf("the server saw %v", c.hits)
	}
	p.rummage(exitFault, "replay", findings["uncaught-error"].Script)
}

func TestAnEchoedPasswordIsWrittenNowhere(t *testing.T) {
	p := newProject(t)
	c := &club{inside: `<title>s3same &amp; &lt;open></title><a href="/broken?p=s3same+%26+%3Copen%3E">See</a>
		<button onclick="throw new Error('bad ' + document.title + ' in SESSION')">Forget s3same &amp; &lt;open></button>`}
	address := p.serveClub(c)
	p.write("login.seq", strings.Replace(p.read("login.seq"), "${PASSWORD}", clubPassword, 1))
	findings, said := p.explore(exitFault, address, "--login", "login.seq", "--steps", "10", "--triage-for", "0")
	thrown := findings["uncaught-error"]
	p.assertHolds(thrown.Message, "bad ***password*** in ***sid***")
	p.assertHolds(p.read(thrown.Script), `Use the login in "../../login.seq"`, `"Forget ***password`)
	said += p.rummage(exitFault, "replay", "out1/findings", "--slow-motion", "1ms", "--out", "replayed-out")
	p.assertHolds(said, "0 passed, 2 failed")
	p.write("mine.seq", `Verify that "Forget s3same & <open>" exists`)
	p.rummage(exitClean, "replay", "mine.seq", "--url", address, "--login", "login.seq")
	p.assertHides(said, append(slices.Collect(maps.Keys(c.sessions)), "s3same")...)
	if pictures, _ := filepath.Glob("replayed-out/*.jpg"); len(pictures) > 0 {
		t.Errorf("these show the password: %v", pictures)
	}
}

func TestALoginThatFailsSaysWhereAndWhy(t *testing.T) {
	p := newProject(t)
	address := p.serveClub(&club{})
	for _, c := range []struct {
		script string
		code   exitCode
		want   []string
	}{
		{"Enter \"hunter2\" in \"Password\"\nPress Enter", exitCannotTest, []string{"login.seq:2", "still shows the login form", "is not your password"}},
		{`Enter "hunter2" in "Passphrase"`, exitCannotTest, []string{"login.seq:1", "Passphrase"}},
		{`Enter "hunter2 in "Password"`, exitUsage, []string{"login.seq:1"}},
		{`Enter "${NOT_SET}" in "Password"`, exitUsage, []string{"login.seq:1", "NOT_SET"}},
	} {
		p.write("login.seq", c.script)
		said := p.rummage(c.code, "run", address, "--login", "login.seq", "--timeout", "300ms")
		p.assertHolds(said, c.want...)
		p.assertHides(said, "hunter2")
	}
}

func TestAFaultOfTheLoginPageIsConfirmedAndReplays(t *testing.T) {
	p := newProject(t)
	c := &club{inside: `<button>Go</button>`, door: `<script>document.forms[0].onsubmit = (e) => { throw new Error("weak: " + e.target.password.value) }</script>`}
	findings, said := p.explore(exitFault, p.serveClub(c), "--login", "login.seq", "--steps", "1", "--triage-for", "2m")
	finding := findings["uncaught-error"]
	if finding.Status != "confirmed" || finding.Steps != 0 {
		t.Fatalf("got %+v", finding)
	}
	p.assertHides(said+p.rummage(exitFault, "replay", finding.Script), "s3same")
}

func TestAOneTimeCodeThatIsRefusedIsFollowedByTheNext(t *testing.T) {
	const secret = "JBSWY3DPEHPK3PXP"
	p := newProject(t)
	var first string
	c := &club{inside: "<button>Go</button>", door: "<label>Code <input name=code></label>", admits: func(r *http.Request) bool {
		code := r.FormValue("code")
		if first == "" {
			first = code
		}
		valid, _ := totp.ValidateCustom(code, secret, time.Now(), totp.ValidateOpts{Period: 1, Skew: 60, Digits: otp.DigitsSix})
		return valid && code != first
	}}
	address := p.serveClub(c)
	p.Setenv("TOTP_SECRET", "otpauth://totp/ann?period=1&secret="+secret)
	p.write("rummage.yaml", p.example("login.md", "yaml", 0))
	p.write("login.seq", strings.Replace(p.read("login.seq"), "Click", p.example("login.md", "seq", 1)+"Click", 1))
	p.explore(exitClean, address, "--login", "login.seq", "--steps", "1", "--timeout", "500ms")
}

func TestLoginsThatLiveInThePage(t *testing.T) {
	const app = `<body><script>
		const inside = () => document.body.innerHTML = "<button onclick=fetch('/work')>Work</button>";
		const enter = async () => { await fetch("/login"); %s; inside(); };
		if (%s) inside(); else document.body.innerHTML = "<input type=password aria-label=Password><button onclick=enter()>Enter</button>";
	</script>`
	for name, c := range map[string]struct {
		keep, kept string
		logins     int32
	}{
		"in storage": {"localStorage.a = sessionStorage.b = 1", "localStorage.a && sessionStorage.b", 1},
		"in the tab": {"window.name = 'in'", "window.name", 3},
		"in memory":  {"", "false", 4},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			var logins, works atomic.Int32
			address := chromiumtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if counter := map[string]*atomic.Int32{"/login": &logins, "/work": &works}[r.URL.Path]; counter != nil {
					counter.Add(1)
				}
				fmt.Fprintf(w, app, c.keep, c.kept)
			}))
			p.write("login.seq", "Enter \"hunter2\" in \"Password\"\nClick on \"Enter\"")
			p.explore(exitClean, address, "--login", "login.seq", "--steps", "6", "--sequence-steps", "2")
			if logins.Load() != c.logins || works.Load() == 0 {
				t.Errorf("it logged in %d times, and worked %d times", logins.Load(), works.Load())
			}
		})
	}
}
