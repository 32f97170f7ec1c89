package web

import (
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"

	"github.com/rummage-gui/rummage/gui"
)

// Allows reports whether a request may leave the browser. Only the scope may be
// shown, and only the app's own servers written to; other hosts may be read from.
func Allows(scope *gui.Scope, r gui.Request) bool {
	switch {
	case strings.HasPrefix(r.URL, "blob:") || strings.HasPrefix(r.URL, "data:"):
		return true
	case r.Purpose == gui.ForPage || r.Purpose == gui.ForFrame:
		return scope.MayVisit(r.URL)
	case scope.Avoids(r.URL):
		return false
	default:
		return r.Method == http.MethodGet || r.Method == http.MethodHead || r.Method == http.MethodOptions || scope.Owns(r.URL)
	}
}

// A Gate holds the exceptions that a login makes to how a session's requests are guarded.
type Gate struct {
	roaming, standingIn atomic.Bool
	// answered has the challenges that were met. It belongs to the goroutine that handles events.
	answered map[challenge]bool
}

type challenge struct {
	request string
	byProxy bool
}

// mostAnswered bounds Gate.answered; a refused password is asked for again at once.
const mostAnswered = 1000

// StandsIn reports whether every request is to be answered with an empty page.
func (g *Gate) StandsIn() bool { return g.standingIn.Load() }

// Admits is Allows, but for a login that may go anywhere on the web.
func (g *Gate) Admits(scope *gui.Scope, r gui.Request) bool {
	return Allows(scope, r) || g.roaming.Load() && strings.HasPrefix(r.URL, "http")
}

// Password answers a challenge from the one that a password is for, once for each request, and else returns nil.
func (g *Gate) Password(options Options, request, address string, byProxy bool) (user *url.Userinfo) {
	switch access := options.Access; {
	case g.answered[challenge{request, byProxy}]:
	case byProxy && access.Proxy != nil:
		user = access.Proxy.User
	case !byProxy && options.Scope.Covers(address):
		user = access.Basic
	}
	if g.answered == nil || len(g.answered) > mostAnswered {
		g.answered = map[challenge]bool{}
	}
	g.answered[challenge{request, byProxy}] = true
	return user
}
