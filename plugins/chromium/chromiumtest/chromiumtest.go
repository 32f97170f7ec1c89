// Package chromiumtest gives tests a real browser and pages to point it at.
package chromiumtest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/chromium"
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

// Plugin returns a plugin whose scope is the addresses. Without a browser the test fails.
func Plugin(tb testing.TB, addresses ...string) *chromium.Plugin {
	tb.Helper()
	plugin, err := chromium.New(web.Options{Width: 1280, Height: 800, FreezeAfter: 2 * time.Second, Scope: gui.NewScope(addresses, nil)})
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

// Open starts a session at the address, and returns it with its first outcome.
func Open(tb testing.TB, plugin gui.Plugin, pace gui.Pace, address string) (gui.Session, gui.Outcome) {
	tb.Helper()
	session, err := plugin.Start(tb.Context(), pace)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = session.Close() })
	outcome, err := session.Perform(tb.Context(), gui.Action{Kind: gui.Open, Text: address})
	if err != nil {
		tb.Fatal(err)
	}
	return session, outcome
}
