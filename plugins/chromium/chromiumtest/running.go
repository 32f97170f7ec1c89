package chromiumtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/internal/child"
	"github.com/rummage-gui/rummage/plugins/chromium"
)

// AsElectron makes a browser call itself what an Electron app does.
const AsElectron = "--user-agent=Mozilla/5.0 Chrome/140.0.0.0 Electron/38.0.0"

// Running starts a full browser as its user would, with site isolation on, and returns its debugging port.
func Running(tb testing.TB, arguments ...string) string {
	tb.Helper()
	path, err := chromium.Find("", true)
	if err != nil {
		tb.Fatal(err)
	}
	profile, err := os.MkdirTemp("", "r") //nolint:usetesting // a browser's socket needs a short path
	if err != nil {
		tb.Fatal(err)
	}
	command := exec.Command(path, append([]string{ //nolint:noctx // it is stopped with its helpers
		"--headless", "--no-sandbox", "--no-first-run", "--disable-gpu", "--disable-background-networking", "--disable-component-update",
		"--site-per-process", "--remote-debugging-port=0", "--user-data-dir=" + profile,
	}, arguments...)...)
	command.Env = append(os.Environ(), "TMPDIR="+profile)
	group, err := child.Start(command)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		group.Stop(0)
		_ = os.RemoveAll(profile)
	})
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		told, _ := os.ReadFile(filepath.Join(profile, "DevToolsActivePort")) //nolint:gosec // it is the test's own
		if port, _, whole := strings.Cut(string(told), "\n"); whole {
			return port
		}
	}
	tb.Fatal("the browser opened no debugging port")
	return ""
}
