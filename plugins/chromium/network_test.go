package chromium_test

import (
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
)

func TestARequestThatAPolicyRefusesSaysWhy(t *testing.T) {
	app := newSite(t).Open(t, gui.FastForward, `<meta http-equiv="Content-Security-Policy" content="img-src 'none'">
		<button onclick="this.insertAdjacentHTML('afterend', '<img src=/logo.png>')">Go</button>`)
	app.Do(gui.Click, "Go", "")
	if r := app.Event(gui.Requested).Request; !strings.HasSuffix(r.Failure, "csp") {
		t.Errorf("got %+v", r)
	}
}
