package webtest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
	"github.com/rummage-gui/rummage/plugins/web"
)

// Pages has the HTML at each path. It is an http.Handler.
type Pages map[string]string

func (p Pages) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	page, ok := p[r.URL.Path]
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_, _ = io.WriteString(w, "<!doctype html>"+page)
}

// Serve serves the handler on loopback until the test ends, and returns its address.
func Serve(tb testing.TB, handler http.Handler) string {
	tb.Helper()
	server := httptest.NewServer(handler)
	tb.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

// Options returns the options of a browser whose scope is the addresses.
func Options(addresses ...string) web.Options {
	return web.Options{Width: 1280, Height: 800, FreezeAfter: 2 * time.Second, Scope: gui.NewScope(addresses, nil)}
}

// Start returns a plugin that lasts as long as the test. Without its browser the test fails.
func Start[P gui.Plugin](tb testing.TB, newPlugin func(web.Options) (P, error), options web.Options) P {
	tb.Helper()
	plugin, err := newPlugin(options)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		if err := plugin.Close(); err != nil {
			tb.Error(err)
		}
	})
	return plugin
}

// A Browser starts a plugin for a test.
type Browser func(*testing.T, web.Options) gui.Plugin

// BrowserOf returns the Browser that starts a kind of plugin.
func BrowserOf[P gui.Plugin](newPlugin func(web.Options) (P, error)) Browser {
	return func(t *testing.T, options web.Options) gui.Plugin { return Start(t, newPlugin, options) }
}

// Prelude starts each page of a Site.
const Prelude = `<meta charset="utf-8"><title>Page</title><script>const say = (text) => { top.document.querySelector("output").textContent = text }</script>`

// A Site serves the pages of many small tests to one browser.
type Site struct {
	*http.ServeMux
	// Address and Second are two origins in scope that serve the same.
	Address, Second string
	Plugin          gui.Plugin

	browser Browser
	pages   int
}

// NewSite starts a server and a browser.
func NewSite(t *testing.T, browser Browser, alsoInScope ...string) *Site {
	s := &Site{ServeMux: http.NewServeMux(), browser: browser}
	s.Address, s.Second = Serve(t, s), Serve(t, s)
	s.Plugin = browser(t, Options(append(alsoInScope, s.Address, s.Second)...))
	return s
}

// Page serves HTML that can call say(text), which shows the text.
func (s *Site) Page(path, html string) {
	s.Handle(path, Pages{path: Prelude + html + "<p><output></output></p>"})
}

// Open starts a session on a new Page.
func (s *Site) Open(t *testing.T, pace gui.Pace, html string) *conformance.App {
	t.Helper()
	s.pages++
	path := fmt.Sprintf("/page%d", s.pages)
	s.Page(path, html)
	return conformance.Open(t, s.Plugin, pace, s.Address+path)
}
