package gui

import (
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
)

// CommandScheme starts the address of an app that is a program on this machine. The rest is its command.
const CommandScheme = "desktop:"

// IsCommand reports whether an address is a program's.
func IsCommand(address string) bool { return strings.HasPrefix(address, CommandScheme) }

// Scope says which addresses belong to the app under test.
type Scope struct {
	origins  []string
	folders  []string
	commands []string
	avoid    []*regexp.Regexp
}

// NewScope covers the origin of each address, the folder of a file or exactly
// one command, less the addresses that match a pattern in avoid.
func NewScope(addresses []string, avoid []*regexp.Regexp) *Scope {
	scope := &Scope{avoid: avoid}
	for _, address := range addresses {
		switch u, err := url.Parse(address); {
		case err != nil:
		case IsCommand(address):
			scope.commands = append(scope.commands, u.String())
		case u.Scheme == "file":
			folder, _ := path.Split(u.Path)
			scope.folders = append(scope.folders, folder)
		default:
			scope.origins = append(scope.origins, Origin(u))
		}
	}
	return scope
}

// Origins lists the origins that the scope covers.
func (s *Scope) Origins() []string { return s.origins }

// Folders lists the folders that the scope covers, as the paths of file addresses.
func (s *Scope) Folders() []string { return s.folders }

// MayVisit reports whether a window may show the address.
func (s *Scope) MayVisit(address string) bool {
	u, err := url.Parse(address)
	return err == nil && s.covers(u) && !s.Avoids(address)
}

// Covers reports whether the address is on an origin in scope, so that secrets may be sent to it.
func (s *Scope) Covers(address string) bool {
	u, err := url.Parse(address)
	return err == nil && s.covers(u)
}

// Owns reports whether the address is the app's own, so that it may be written
// to and its failures count: it is in scope, or on another port of this machine.
func (s *Scope) Owns(address string) bool {
	u, err := url.Parse(address)
	return err == nil && (s.covers(u) || IsLoopback(u.Hostname()))
}

// Avoids reports whether the user has forbidden the address.
func (s *Scope) Avoids(address string) bool {
	return slices.ContainsFunc(s.avoid, func(pattern *regexp.Regexp) bool { return pattern.MatchString(address) })
}

// AvoidsAny reports whether the user has forbidden any address.
func (s *Scope) AvoidsAny() bool { return len(s.avoid) > 0 }

func (s *Scope) covers(u *url.URL) bool {
	if u.Scheme == "file" {
		// To Windows, a backslash ends a name too.
		file := path.Clean(strings.ReplaceAll(u.Path, `\`, "/")) + "/"
		return u.Host == "" && slices.ContainsFunc(s.folders, func(folder string) bool { return strings.HasPrefix(file, folder) })
	}
	return slices.Contains(s.origins, Origin(u)) || u.Host == "" && slices.Contains(s.commands, u.String())
}

// Origin returns an address's scheme, host and port, spelled as a browser does.
func Origin(u *url.URL) string {
	host := strings.ToLower(u.Host)
	if port := u.Port(); u.Scheme == "http" && port == "80" || u.Scheme == "https" && port == "443" {
		host = strings.TrimSuffix(host, ":"+port)
	}
	return u.Scheme + "://" + host
}

// IsLoopback reports whether a host name or address means this machine.
func IsLoopback(host string) bool {
	host = strings.TrimSuffix(strings.ToLower(host), ".")
	address, err := netip.ParseAddr(host)
	return host == "localhost" || strings.HasSuffix(host, ".localhost") || err == nil && address.IsLoopback()
}
