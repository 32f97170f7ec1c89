package firefox_test

import (
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/firefox"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

func TestConformance(t *testing.T) {
	webtest.Run(t, webtest.BrowserOf(firefox.New), func(plugin gui.Plugin) { plugin.(*firefox.Plugin).CrashTabs() })
}
