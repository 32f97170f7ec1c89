package chromium_test

import (
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

func crash(plugin gui.Plugin) { plugin.(*chromium.Plugin).CrashTabs() }

func TestConformance(t *testing.T) {
	webtest.Run(t, webtest.BrowserOf(chromium.New), crash)
}
