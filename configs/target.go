package configs

import (
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// ParseTarget turns what a user typed into an absolute http, https or file
// address. An existing path becomes a file address. A bare host gains http://,
// or https:// if it is a name on the internet and has no port. A desktop app's address stays as it is.
func ParseTarget(text string) (string, error) { return parseTarget(text, "") }

func parseTarget(text, folder string) (string, error) {
	if PortOf(text) == PortMark {
		// A number stands in for the mark, which no parser of addresses takes.
		address, err := parseTarget(WithPortOf(text, "1"), folder)
		return WithPortOf(address, PortMark), err
	}
	address, err := parseAddress(text, folder)
	if at := strings.LastIndex(text, "@"); err != nil && at >= 0 {
		// The usual messages quote the text, which may hold a password.
		return "", fmt.Errorf("the address ending in %q cannot be read; write http://user:password@host, or set basic-auth", text[at:])
	}
	return address, err
}

func parseAddress(text, folder string) (string, error) {
	if gui.IsCommand(text) {
		if _, err := url.Parse(text); err != nil || text == gui.CommandScheme {
			return "", fmt.Errorf("%q names no command; write one as in %sgalculator", text, gui.CommandScheme)
		}
		return text, nil
	}
	text = strings.TrimSpace(text)
	if text == "" {
		return "", errors.New("the address is empty; give one such as http://localhost:3000")
	}
	path := resolvePath(text, folder)
	if _, err := os.Stat(path); err == nil {
		return fileAddress(path)
	}
	if regexp.MustCompile(`(?i)^([.~/\\]|[a-z]:[/\\]|[^:]*\.x?html?$)`).MatchString(text) && !startsWithHost(text) {
		return "", fmt.Errorf("there is no file %s", path)
	}

	// In "localhost:3000" the colon is followed by a port; in "mailto:ann" it ends a scheme.
	bare := !regexp.MustCompile(`(?i)^[a-z][a-z0-9+.-]*:(\D|$)`).MatchString(text)
	full := text
	if bare {
		full = "http://" + text
	}
	address, err := url.Parse(full)
	if err != nil {
		return "", fmt.Errorf("%q is not an address: %w", text, errors.Unwrap(err))
	}
	if err := checkAddress(address); err != nil {
		return "", fmt.Errorf("%q %w", text, err)
	}
	if bare && isPublicName(address) {
		address.Scheme = "https"
	}
	// A browser writes a drive letter as a capital, and the scope must match it.
	if drive := filepath.VolumeName(gui.FilePath(address)); address.Scheme == "file" {
		address.Path = strings.Replace(address.Path, drive, strings.ToUpper(drive), 1)
	}
	return address.String(), nil
}

// startsWithHost tells localhost/a.html and example.com/a.html from site/a.html.
func startsWithHost(text string) bool {
	host, _, hasPath := strings.Cut(text, "/")
	return hasPath && (gui.IsLoopback(host) || strings.Index(host, ".") > 0)
}

func checkAddress(address *url.URL) error {
	switch address.Scheme {
	case "file":
		if !strings.HasPrefix(address.Path, "/") {
			return errors.New("is not a whole file address; give the plain path, or one such as file:///srv/app/index.html")
		}
	case "http", "https":
		if address.Hostname() == "" {
			return errors.New("names no host; give an address such as http://localhost:3000")
		}
		if _, err := strconv.ParseUint(address.Hostname(), 10, 16); err == nil {
			return fmt.Errorf("names no host; did you mean localhost:%s?", address.Hostname())
		}
		if _, err := strconv.ParseUint(address.Port(), 10, 16); address.Port() != "" && err != nil {
			return errors.New("has a port above 65535")
		}
	default:
		return fmt.Errorf("has the scheme %s; only http, https and file can be tested", address.Scheme)
	}
	return nil
}

func isPublicName(address *url.URL) bool {
	host := address.Hostname()
	_, notNumeric := netip.ParseAddr(host)
	return address.Port() == "" && notNumeric != nil && strings.Contains(host, ".") && !gui.IsLoopback(host)
}

// fileAddress names a file, or the index.html of a folder.
func fileAddress(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		index := filepath.Join(path, "index.html")
		if _, err := os.Stat(index); err != nil {
			return "", fmt.Errorf("the folder %s has no index.html; name the page to open", path)
		}
		path = index
	}
	return gui.FileAddress(path)
}

// resolvePath reads a path as meant in a file in folder. No shell has expanded its ~.
func resolvePath(path, folder string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return filepath.Join(home, rest)
		}
	}
	if folder == "" || folder == "." || path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}
