package chromium_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

func TestABrowserThatDiesAsItStartsIsStartedAgain(t *testing.T) {
	browser, err := chromium.Find("", false)
	if err != nil {
		t.Fatal(err)
	}
	address := chromiumtest.Serve(t, chromiumtest.Pages{"/": "<button>Go</button>"})
	options := webtest.Options(address)
	options.Path = filepath.Join(t.TempDir(), filepath.Base(browser))
	script := fmt.Sprintf("#!/bin/sh\nmkdir \"$0.died\" && kill -SEGV $$\nexec %q \"$@\"\n", browser)
	if err := os.WriteFile(options.Path, []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	chromiumtest.Open(t, webtest.Start(t, chromium.New, options), gui.FastForward, address)
	if _, err := os.Stat(options.Path + ".died"); err != nil {
		t.Error("the first start did not fail:", err)
	}
}
