package main

import (
	"encoding/base64"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

func TestTheIdentityProviderIsVisitedOnlyByTheLoginAndGetsNoSecret(t *testing.T) {
	p := newProject(t)
	var app string
	var visits atomic.Int32
	provider := chromiumtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if sent := fmt.Sprint(r.Header); strings.Contains(sent, "hush") || r.Header.Get("Authorization") != "" {
			t.Errorf("the provider got %s", sent)
		}
		switch r.URL.Path {
		case "/asks":
			w.Header().Set("WWW-Authenticate", "Basic")
			w.WriteHeader(http.StatusUnauthorized)
		case "/done":
			http.Redirect(w, r, app+"/back", http.StatusSeeOther)
		case "/":
			visits.Add(1)
			fmt.Fprint(w, `<!doctype html><iframe src=/asks></iframe><form method=post action=/done><button>Allow</button></form><script>null.x</script>`)
		}
	}))
	app = chromiumtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		sent := fmt.Sprint(r.Header)
		switch _, password, _ := r.BasicAuth(); {
		case password != "hush-basic":
			w.Header().Set("WWW-Authenticate", "Basic")
			w.WriteHeader(http.StatusUnauthorized)
		case !strings.Contains(sent, "hush-header") || !strings.Contains(sent, "hush-cookie"):
			t.Errorf("%s got only %s", r.URL, sent)
		case r.URL.Path == "/back":
			http.SetCookie(w, &http.Cookie{Name: "in", Value: "yes"})
			http.Redirect(w, r, "/", http.StatusSeeOther)
		case !strings.Contains(sent, "in=yes") || r.URL.Path == "/away":
			http.Redirect(w, r, provider, http.StatusSeeOther)
		default:
			fmt.Fprintf(w, `<!doctype html><img src=/logo alt=Logo><img src=%s/logo alt=Theirs><a href=/away>Profile</a>
				<button onclick="throw new Error('sent hush-header, hush-cookie and hush-basic')">Go</button>`, provider)
		}
	}))
	p.write("rummage.yaml", "headers: {X-Key: hush-header}\ncookies: {gate: hush-cookie}")
	p.write("login.seq", `Click on "Allow"`)
	target := strings.Replace(app, "//", "//ann:hush-basic@", 1)
	findings, said := p.explore(exitFault, target, "--login", "login.seq", "--steps", "12", "--sequence-steps", "6", "--triage-for", "0")
	if visits.Load() != 1 || !strings.Contains(findings["uncaught-error"].Message, "sent") || strings.Contains(said, "TypeError") {
		t.Errorf("the provider had %d visits:\n%s", visits.Load(), said)
	}
	said += p.rummage(exitFault, "replay", findings["uncaught-error"].Script, "--url", target)
	p.assertHides(said+p.rummage(exitUsage, "run", "http://ann:hush^basic@localhost:99999"), "hush", "ann:")
}

// tunnel is a proxy that asks for a password, and leads only to one address.
func tunnel(to string, used *atomic.Bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Proxy-Authorization") != "Basic "+base64.StdEncoding.EncodeToString([]byte("bob:hush/proxy")) {
			w.Header().Set("Proxy-Authenticate", "Basic")
			w.WriteHeader(http.StatusProxyAuthRequired)
			return
		}
		server, err := net.Dial("tcp", to)
		if err != nil {
			return
		}
		defer server.Close()
		client, _, _ := http.NewResponseController(w).Hijack()
		defer client.Close()
		used.Store(true)
		fmt.Fprint(client, "HTTP/1.1 200 OK\r\n\r\n")
		go io.Copy(server, client)
		io.Copy(client, server)
	}
}

func TestTheCredentialsOfTheDocsGetIn(t *testing.T) {
	p := newProject(t)
	app := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "hush-basic" {
			w.Header().Set("WWW-Authenticate", "Basic")
			w.WriteHeader(http.StatusUnauthorized)
		}
		fmt.Fprintf(w, `<!doctype html><button id=b>%s %s </button><script>b.append(localStorage.theme)</script>`, r.Header.Get("Cookie"), r.Header.Get("X-Api-Key"))
	}))
	defer app.Close()
	p.assertHolds(p.rummage(exitCannotTest, "spy", app.URL), "--allow-self-signed")

	var proxied atomic.Bool
	proxy := chromiumtest.Serve(t, tunnel(app.Listener.Addr().String(), &proxied))
	for name, value := range map[string]string{
		"SESSION": "hush-cookie", "API_KEY": "hush-key", "PASSWORD": "hush-basic", "PROXY": strings.Replace(proxy, "//", "//bob:hush/proxy@", 1),
	} {
		p.Setenv(name, value)
	}
	p.write("rummage.yaml", p.example("login.md", "yaml", 1))
	p.write("auth.json", fmt.Sprintf(`{"origins": [{"origin": %q, "localStorage": [{"name": "theme", "value": "dark"}]}], "cookies": [
		{"name": "token", "value": "hush-state", "domain": "127.0.0.1", "path": "/", "expires": -1, "httpOnly": true, "secure": true, "sameSite": "Lax"}]}`, app.URL))
	said := p.rummage(exitClean, "spy", app.URL)
	p.assertHolds(said, "session=***SESSION***", "token=***token***", "***API_KEY*** dark")
	if !proxied.Load() {
		t.Error("the proxy was not used")
	}
	p.Setenv("PASSWORD", "hush-wrong")
	refused := p.rummage(exitCannotTest, "spy", app.URL)
	p.assertHolds(refused, "401", "wrong, or have expired")
	p.assertHides(said+refused, "hush")
}
