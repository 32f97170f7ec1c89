package desktop

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
)

// Check says what this machine lacks for running a desktop app, and how to get it.
func Check() error {
	if runtime.GOOS != "linux" {
		return errors.New("desktop apps can be tested only on Linux; native Windows and macOS apps have no plugin")
	}
	return errors.Join(need("Xvfb", "xvfb", "xorg-x11-server-Xvfb"), need("dbus-daemon", "dbus-daemon", "dbus-daemon"))
}

// CheckSandbox says why there can be no sandbox on this machine, and how to get one.
func CheckSandbox() error {
	if runtime.GOOS != "linux" {
		return errors.New("the sandbox is for desktop apps, on Linux")
	}
	if err := need("bwrap", "bubblewrap", "bubblewrap"); err != nil {
		return fmt.Errorf("there is no sandbox: %w", err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), startLimit)
	defer cancel()
	command := sandboxed([]string{"/bin/sh", "-c", ":"}, nil)
	if output, err := exec.CommandContext(ctx, command[0], command[1:]...).CombinedOutput(); err != nil { //nolint:gosec // the command is ours
		return fmt.Errorf(`there is no sandbox, as bwrap fails here (%w): %s
  It needs user namespaces. Ubuntu allows them only with an AppArmor profile for bwrap,
  and Docker only with --privileged`, err, bytes.TrimSpace(output))
	}
	return nil
}

func need(program, onDebian, onFedora string) error {
	if _, err := exec.LookPath(program); err != nil {
		return fmt.Errorf("%s was not found. Install it:\n  Debian: sudo apt-get install %s\n  Fedora: sudo dnf install %s", program, onDebian, onFedora)
	}
	return nil
}
