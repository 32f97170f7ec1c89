// Package chromiumtest gives tests a real browser and pages to point it at.
package chromiumtest

import (
	"net/http"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

// Pages has the HTML at each path. It is an http.Handler.
type Pages = webtest.Pages

// Serve serves the handler on loopback until the test ends, and returns its address.
func Serve(tb testing.TB, handler http.Handler) string {
	tb.Helper()
	return webtest.Serve(tb, handler)
}

// Plugin returns a plugin whose scope is the addresses. Without a browser the test fails.
func Plugin(tb testing.TB, addresses ...string) *chromium.Plugin {
	tb.Helper()
	return webtest.Start(tb, chromium.New, webtest.Options(addresses...))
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
