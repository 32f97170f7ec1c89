package chromium_test

import (
	"testing"

	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

func newSite(t *testing.T, alsoInScope ...string) *webtest.Site {
	return webtest.NewSite(t, webtest.BrowserOf(chromium.New), alsoInScope...)
}
