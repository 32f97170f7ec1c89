package web

import (
	"net/http"
	"strings"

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
