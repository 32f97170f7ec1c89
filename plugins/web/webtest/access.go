package webtest

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
)

// A world is a proxy that answers for every host itself, so that it sees all that a browser sends and nothing leaves.
type world struct {
	secure *httptest.Server
	mu     sync.Mutex
	seen   []string
}

const worldPage = Prelude + `<output></output><h1>Home</h1><img src="http://app.test/away"><img src="http://app.test:81/port">
	<button onclick="say(localStorage.kept + ' ' + document.cookie)">Recall</button>
	<button onclick="fetch('http://other.test/write', { method: 'POST', mode: 'no-cors' }).catch(() => say('Refused'))">Write</button>
	<a href="https://app.test/">Secure</a>
	<script>onpagehide = () => {
		navigator.sendBeacon("http://other.test/beacon");
		fetch("http://other.test/last", { method: "POST", mode: "no-cors", keepalive: true });
	}</script>`

func (w *world) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	user, _, _ := r.BasicAuth()
	if r.Header.Get("Proxy-Authorization") == "" {
		out.Header().Set("Proxy-Authenticate", `Basic realm="proxy"`)
		out.WriteHeader(http.StatusProxyAuthRequired)
		return
	}
	w.mu.Lock()
	w.seen = append(w.seen, strings.Join(strings.Fields(fmt.Sprintln(r.Method, r.Host+r.URL.Path, user, r.Header.Get("X-Key"), r.Header.Get("Cookie"))), " "))
	w.mu.Unlock()
	switch {
	case r.Method == http.MethodConnect && r.Host == "app.test:443":
		w.tunnel(out)
	case r.URL.Path == "/away":
		http.Redirect(out, r, "http://other.test/landed", http.StatusFound)
	case user == "":
		out.Header().Set("WWW-Authenticate", `Basic realm="app"`)
		out.WriteHeader(http.StatusUnauthorized)
	default:
		Pages{"/": worldPage}.ServeHTTP(out, r)
	}
}

func (w *world) tunnel(out http.ResponseWriter) {
	browser, _, err := http.NewResponseController(out).Hijack()
	if err != nil {
		return
	}
	defer browser.Close()
	server, err := net.Dial("tcp", w.secure.Listener.Addr().String()) //nolint:noctx // it is on loopback
	if err != nil {
		return
	}
	defer server.Close()
	_, _ = io.WriteString(browser, "HTTP/1.1 200 OK\r\n\r\n")
	go func() { _, _ = io.Copy(browser, server) }()
	_, _ = io.Copy(server, browser)
}

func secretsAndWritesStayInScope(t *testing.T, s *Site) {
	w := &world{secure: httptest.NewTLSServer(Pages{"/": "Self-signed"})}
	t.Cleanup(w.secure.Close)
	proxy, _ := url.Parse(Serve(t, w))
	proxy.User = url.UserPassword("gate", "open")
	options := Options("http://app.test", "https://app.test")
	options.Access = gui.Access{
		Headers: map[string]string{"X-Key": "key"}, Basic: url.UserPassword("ann", "secret"), Proxy: proxy, SelfSigned: true, CookiesByPort: true,
	}
	plugin := s.browser(t, options)
	// The session has closed, and its page has sent its last, when this returns.
	t.Run("visit", func(t *testing.T) { visitWorld(t, plugin) })

	w.mu.Lock()
	defer w.mu.Unlock()
	needed := []string{"GET app.test/ ann key id=7", "GET other.test/landed", "GET app.test:81/port"}
	for _, request := range w.seen {
		if !slices.Contains(needed, request) && !strings.HasPrefix(request, "GET app.test/") && !strings.HasPrefix(request, "CONNECT app.test:443") {
			t.Errorf("the browser sent %q", request)
		}
	}
	for _, request := range needed {
		if !slices.Contains(w.seen, request) {
			t.Errorf("%q is not among %q", request, w.seen)
		}
	}
}

func visitWorld(t *testing.T, plugin gui.Plugin) {
	app := conformance.Start(t, plugin, gui.FastForward)
	keeper, _ := app.Session.(gui.Keeper)
	err := keeper.Restore(t.Context(), gui.Storage{
		Cookies: []gui.Cookie{{Name: "id", Value: "7", Domain: "app.test", Port: 80}},
		Origins: []gui.OriginStorage{{Origin: "http://app.test", Local: []gui.Item{{Name: "kept", Value: "Kept"}}}},
	})
	if err != nil {
		t.Fatal(err)
	}
	app.Do(gui.Open, "", "http://app.test/")
	app.Do(gui.Click, "Recall", "")
	app.Widget("Kept id=7")
	if stored, err := keeper.Stored(t.Context()); err != nil || len(stored.Cookies) != 1 || stored.Cookies[0].Value != "7" || len(stored.Origins[0].Local) != 1 {
		t.Errorf("it has stored %+v: %v", stored, err)
	}
	app.Do(gui.Click, "Write", "")
	app.Event(gui.Blocked)
	app.Widget("Refused")
	app.Do(gui.Click, "Secure", "")
	app.Widget("Self-signed")

	app.Do(gui.Back, "", "")
	app.Widget("Home")
}

func requestsAreReported(t *testing.T, s *Site) {
	s.HandleFunc("/fails", func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "no", http.StatusInternalServerError) })
	s.HandleFunc("/hangs-up", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
	s.HandleFunc("/report", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Disposition", `attachment; filename="report.csv"`)
		_, _ = io.WriteString(w, "a,b")
	})
	s.Handle("/moved", http.RedirectHandler("/nowhere", http.StatusFound))
	app := s.Open(t, gui.FastForward, `<button onclick="fetch('/fails', { method: 'PUT' })">Save</button>
		<form method=post action=/moved><button>Send</button></form>
		<a href=/report>Download</a> <a href=/moved>Moved</a> <a href=/hangs-up>Cut</a>`)
	for _, step := range []struct {
		name  string
		want  gui.Request
		stays bool
	}{
		{"Save", gui.Request{Method: "PUT", URL: "/fails", Purpose: gui.ForData, Status: 500}, true},
		{"Download", gui.Request{Method: "GET", URL: "/report", Purpose: gui.ForPage, Status: 200}, true},
		{"Moved", gui.Request{Method: "GET", URL: "/nowhere", Purpose: gui.ForPage, Status: 404}, false},
		{"Send", gui.Request{Method: "POST", URL: "/moved", Purpose: gui.ForPage, Status: 302}, false},
		{"Cut", gui.Request{Method: "GET", URL: "/hangs-up", Purpose: gui.ForPage}, false},
	} {
		app.Do(gui.Click, step.name, "")
		step.want.URL = s.Address + step.want.URL
		found := slices.ContainsFunc(app.Events, func(e gui.Event) bool {
			r := e.Request
			return r != nil && step.want == gui.Request{Method: r.Method, URL: r.URL, Purpose: r.Purpose, Status: r.Status}
		})
		if !found || app.Cost.Stalls > 0 {
			t.Errorf("%s gave %+v at a cost of %+v", step.name, app.Events, app.Cost)
		}
		if !step.stays {
			app.Do(gui.Back, "", "")
		}
		app.Widget("Save")
	}
}

func leavingFailsNoRequest(t *testing.T, s *Site) {
	s.HandleFunc("/pending", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	app := s.Open(t, gui.FastForward, `<a href="?again">Again</a><script>fetch("/pending")</script>`)
	for _, action := range []struct {
		kind gui.Kind
		name string
	}{{gui.Reload, ""}, {gui.Click, "Again"}, {gui.Back, ""}} {
		app.Do(action.kind, action.name, "")
		if i := slices.IndexFunc(app.Events, func(e gui.Event) bool { return e.Kind == gui.Threw }); i >= 0 {
			t.Errorf("%s threw %q", action.kind, app.Events[i].Message)
		}
	}
}
