package desktop_test

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
	"github.com/rummage-gui/rummage/plugins/desktop"
	"github.com/rummage-gui/rummage/plugins/desktop/desktoptest"
)

// Without the sandbox the same attempts succeed, which shows that they are real.
func TestTheSandboxKeepsTheAppFromWhatIsTheUsers(t *testing.T) {
	desktoptest.Need(t)
	for _, noSandbox := range []bool{false, true} {
		home, shown := t.TempDir(), t.TempDir()
		t.Setenv("HOME", home)
		t.Setenv("API_TOKEN", "secret")
		file := func(folder string) string {
			path := filepath.Join(folder, "diary")
			if err := os.WriteFile(path, []byte("mine"), 0o600); err != nil {
				t.Fatal(err)
			}
			return path
		}
		listen := func(network, address string) net.Addr {
			listener, err := new(net.ListenConfig).Listen(t.Context(), network, address)
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { listener.Close() })
			return listener.Addr()
		}
		attempts := map[string]bool{
			"read=" + file(shown):  true,
			"write=~/new":          true,
			"read=~/diary":         false,
			"variable=API_TOKEN":   false,
			"read=" + file(home):   noSandbox,
			"write=" + file(shown): noSandbox,
			fmt.Sprint("socket=", listen("unix", home+"/s")):                      noSandbox,
			fmt.Sprint("socket=", listen("unix", shown+"/s")):                     noSandbox,
			fmt.Sprint("socket=", listen("unix", "@"+rand.Text())):                noSandbox,
			fmt.Sprint("port=", listen("tcp", "127.0.0.1:0").(*net.TCPAddr).Port): noSandbox,
		}
		command := []string{desktoptest.Python, "testdata/reach.py"}
		for attempt := range attempts {
			command = append(command, attempt)
		}
		plugin, address := desktoptest.Plugin(t, command, func(o *desktop.Options) { o.NoSandbox, o.Shown = noSandbox, []string{shown} })
		app := conformance.Open(t, plugin, gui.FastForward, address)
		for attempt, can := range attempts {
			app.Widget(map[bool]string{true: "can ", false: "cannot "}[can] + attempt)
		}
		if left, _ := os.ReadDir(home); len(left) != 2 {
			t.Errorf("the real home has %v", left)
		}
	}
}

func TestAPathToShowMustExist(t *testing.T) {
	desktoptest.Need(t)
	_, err := desktop.New(desktop.Options{Address: desktop.Address([]string{"true"}), Shown: []string{filepath.Join(t.TempDir(), "typo")}})
	if !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the error is %v", err)
	}
}
