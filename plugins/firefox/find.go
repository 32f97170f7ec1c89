package firefox

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// Find returns the Firefox at path or, without one, this machine's.
func Find(path string) (string, error) {
	if path != "" {
		found, err := exec.LookPath(path)
		if err != nil {
			return "", fmt.Errorf("the browser in browser-path cannot be run: %w", err)
		}
		return found, nil
	}
	for _, name := range []string{
		"firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox",
		filepath.Join(os.Getenv("ProgramFiles"), "Mozilla Firefox", "firefox.exe"),
	} {
		if found, err := exec.LookPath(name); err == nil {
			return found, nil
		}
	}
	return "", errors.New(`no Firefox was found. Install it, or name yours with --browser-path:
  Debian:    sudo apt-get install firefox-esr
  macOS:     brew install --cask firefox
  elsewhere: https://www.firefox.com`)
}
