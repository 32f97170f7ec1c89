package chromium_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

const prelude = `<meta charset="utf-8"><title>Page</title><script>const say = (text) => { top.document.querySelector("output").textContent = text }</script>`

// A site serves the pages of many small tests to one browser.
type site struct {
	*http.ServeMux
	address string
	plugin  gui.Plugin
	pages   int
}

func newSite(t *testing.T, alsoInScope ...string) *site {
	s := &site{ServeMux: http.NewServeMux()}
	s.address = chromiumtest.Serve(t, s)
	s.plugin = chromiumtest.Plugin(t, append(alsoInScope, s.address)...)
	return s
}

func (s *site) page(path, html string) {
	s.Handle(path, chromiumtest.Pages{path: prelude + html + "<p><output></output></p>"})
}

func (s *site) open(t *testing.T, pace gui.Pace, html string) *conformance.App {
	t.Helper()
	s.pages++
	path := fmt.Sprintf("/page%d", s.pages)
	s.page(path, html)
	return conformance.Open(t, s.plugin, pace, s.address+path)
}
