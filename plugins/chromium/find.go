package chromium

import (
	"errors"
	"fmt"
	"os/exec"

	"github.com/go-rod/rod/lib/launcher"
)

// Find returns the browser at path or, without one, the fastest on this machine.
func Find(path string, headed bool) (string, error) {
	if path != "" {
		found, err := exec.LookPath(path)
		if err != nil {
			return "", fmt.Errorf("the browser in browser-path cannot be run: %w", err)
		}
		return found, nil
	}
	// The headless shell starts a session several times faster, but has no window to show.
	for _, name := range []string{"chromium-headless-shell", "chrome-headless-shell", "headless_shell"} {
		if found, err := exec.LookPath(name); err == nil && !headed {
			return found, nil
		}
	}
	if found, ok := launcher.LookPath(); ok {
		return found, nil
	}
	return "", errors.New(`no Chrome, Chromium or Edge was found. Install one, or name yours with --browser-path:
  Debian:    sudo apt-get install chromium-headless-shell   (and chromium, for --headed)
  macOS:     brew install --cask google-chrome
  elsewhere: https://www.google.com/chrome`)
}
