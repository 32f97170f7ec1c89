// Package desktoptest runs GTK programs that are written in Python, for tests.
package desktoptest

import (
	"errors"
	"os/exec"
	"runtime"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/plugins/desktop"
)

// Python is the one that the system's GTK bindings are for.
const Python = "/usr/bin/python3"

// Need fails the test if this machine cannot run such programs in a sandbox, and skips it if this is not Linux.
func Need(tb testing.TB) {
	tb.Helper()
	if runtime.GOOS != "linux" {
		tb.Skip(desktop.Check())
	}
	err := errors.Join(desktop.Check(), desktop.CheckSandbox())
	if exec.CommandContext(tb.Context(), Python, "-c", `import gi; gi.require_version("Gtk", "3.0")`).Run() != nil {
		err = errors.Join(err, errors.New("there are no GTK 3 bindings for Python; run .ci/need desktop"))
	}
	if err != nil {
		tb.Fatal(err)
	}
}

// Plugin returns a plugin for a program, and the program's address.
func Plugin(tb testing.TB, command []string, adjust ...func(*desktop.Options)) (*desktop.Plugin, string) {
	tb.Helper()
	Need(tb)
	options := desktop.Options{Address: desktop.Address(command), Width: 1024, Height: 800, FreezeAfter: 2 * time.Second}
	for _, change := range adjust {
		change(&options)
	}
	plugin, err := desktop.New(options)
	if err != nil {
		tb.Fatal(err)
	}
	return plugin, options.Address
}
