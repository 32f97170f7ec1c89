package chromium

import (
	"slices"
	"testing"

	"github.com/rummage-gui/rummage/plugins/web"
)

func TestAFullBrowserHasRoomForThePage(t *testing.T) {
	for path, size := range map[string]string{"/usr/bin/chromium-headless-shell": "16,16", "/usr/bin/chromium": "16,216"} {
		if got := arguments(path, t.TempDir(), web.Options{}); !slices.Contains(got, "--window-size="+size) {
			t.Errorf("%s gets no window of %s: %q", path, size, got)
		}
	}
}
