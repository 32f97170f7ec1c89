package main

import (
	"fmt"
	"net/http"
	"os"
	"testing"

	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

func TestLinksAndScriptsAreFetchedWithTheLogin(t *testing.T) {
	p := newProject(t)
	c := &club{inside: `<a href=/broken onclick="return false">Report</a> <button onclick="pay()">Pay</button> <script src=/pay.js></script>`}
	p.serveClub(c)
	address := chromiumtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch _, err := r.Cookie("sid"); {
		case r.Header.Get("X-Api-Key") != "hush-key":
			http.NotFound(w, r)
		case r.URL.Path == "/pay.js" && err == nil:
			w.Header().Set("Content-Type", "text/javascript")
			fmt.Fprint(w, "function pay() {\n  window.cart.total();\n}")
		default:
			c.ServeHTTP(w, r)
		}
	}))
	p.write("rummage.yaml", "headers: {X-Api-Key: hush-key}\nlibrary: {link-targets: true}")
	findings, _ := p.explore(exitFault, address, "--login", "login.seq", "--steps", "8", "--triage-for", "0")
	p.assertHolds(findings["link-targets"].Message, "leads to 500")
	if stack := findings["uncaught-error"].Stack; len(stack) == 0 || stack[0].Code != "window.cart.total();" || c.count("/exit") > 0 {
		t.Errorf("the stack is %+v, and the server saw %v", stack, c.hits)
	}
}

func TestAUserWhoIsLockedOutGetsInOnRestoredData(t *testing.T) {
	p := newProject(t)
	c := &club{inside: `<a href=/leave>Farewell</a> <a href=/news>News</a>`}
	c.admits = func(*http.Request) bool {
		_, err := os.Stat("restored")
		return c.hits["/leave"] == 0 || err == nil
	}
	_, said := p.explore(exitClean, p.serveClub(c), "--login", "login.seq", "--reset", "touch restored", "--steps", "12", "--timeout", "1s")
	if p.assertHolds(said, "data is restored"); c.count("login") != 2 {
		t.Errorf("the server saw %v", c.hits)
	}
}
