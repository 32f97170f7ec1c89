package chromium_test

import (
	"net/http"
	"testing"

	"github.com/rummage-gui/rummage/gui/conformance"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

func TestConformance(t *testing.T) {
	mux := http.NewServeMux()
	address := chromiumtest.Serve(t, mux) + "/specimen.html"
	plugin := chromiumtest.Plugin(t, address)
	mux.Handle("/", http.FileServer(http.Dir("testdata")))
	mux.HandleFunc("/die", func(_ http.ResponseWriter, r *http.Request) {
		plugin.CrashTabs()
		<-r.Context().Done()
	})
	conformance.Run(t, plugin, address)
}
