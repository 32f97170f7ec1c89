package chromium_test

import (
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

// chromiumWith is the browser with other options.
func chromiumWith(adjust func(*web.Options)) webtest.Browser {
	return func(t *testing.T, options web.Options) gui.Plugin {
		adjust(&options)
		return webtest.Start(t, chromium.New, options)
	}
}

func newSite(t *testing.T, alsoInScope ...string) *webtest.Site {
	return webtest.NewSite(t, webtest.BrowserOf(chromium.New), alsoInScope...)
}
