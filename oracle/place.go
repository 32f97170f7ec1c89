package oracle

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

var (
	libraryFile = regexp.MustCompile(`(?i)/(node_modules|bower_components|vendors?|plugins|\.vite/deps)/|` +
		`/(jquery|react|vue|angular|zone|bootstrap|lodash|vendor|polyfills?|chunk-vendors)[^/]*\.js`)
	indexPage = regexp.MustCompile(`/index\.(html?|php)$`)
	buildHash = regexp.MustCompile(`[.-][\w-]*[\dA-Z][\w-]*(\.m?js)$`)
	// A minifier picks other short names in each build, but leaves properties alone.
	mangledName = regexp.MustCompile(`(^|[^\w$.])(?:[\w$]{1,3}\b|\$)\$*`)
)

// ownCall returns the innermost call in the app's own code or, failing that, in
// a library that the app serves. There is none if the stack is all third parties'.
func (j *judge) ownCall(stack []gui.Call) (call gui.Call, ok bool) {
	for _, each := range stack {
		switch {
		case strings.HasPrefix(each.File, "http") && !j.scope.Owns(each.File), isListing(each.File):
		case each.File != "" && !libraryFile.MatchString(each.File):
			return each, true
		case !ok || call.File == "":
			call, ok = each, true
		}
	}
	return call, ok || len(stack) == 0
}

// isListing reports whether an address is a folder's, whose page is the browser's work and not the app's.
func isListing(address string) bool {
	if !strings.HasPrefix(address, "file:") {
		return false
	}
	u, err := url.Parse(address)
	return err == nil && strings.HasSuffix(u.Path, "/")
}

// placeOf names a call in a way that outlives other ports, edits elsewhere in the file, and new builds.
func placeOf(call gui.Call) string {
	switch {
	case call.Minified:
		return fileOf(call) + " " + mangledName.ReplaceAllString(call.Function+" "+call.Code, "${1}_")
	case call.Code != "":
		return fileOf(call) + " " + call.Function + " " + strings.Join(strings.Fields(call.Code), "")
	// A short name is a minifier's, and a handler's is one of many.
	case len(call.Function) > 2 && !strings.HasPrefix(call.Function, "on"):
		return fileOf(call) + " " + call.Function
	default:
		return fmt.Sprintf("%s:%d:%d", fileOf(call), call.Line, call.Column)
	}
}

func fileOf(call gui.Call) string {
	address, err := url.Parse(call.File)
	if err != nil {
		return ""
	}
	return Gist(buildHash.ReplaceAllString(indexPage.ReplaceAllString(address.Path, "/"), "$1"))
}

func kindOf(w *gui.Widget) string {
	if w == nil {
		return ""
	}
	return string(w.Role) + " " + w.Class + " " + Gist(w.Label)
}

// pathOf returns an address without its origin, which differs between deployments.
func pathOf(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return address
	}
	return u.RequestURI()
}
