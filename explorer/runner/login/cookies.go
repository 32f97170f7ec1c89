package login

import (
	"net/url"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// NoteCookies is told of the session's cookies as the login goes on, since its pages are judged before it is over.
func (l *Login) NoteCookies(cookies []gui.Cookie) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.cookies = cookies
}

// CookiesFor returns the cookies that the latest login left for an address, but
// none for an address that would end it. The login may be nil.
func (l *Login) CookiesFor(address *url.URL) []gui.Cookie {
	if l == nil || lockoutAddress.MatchString(address.RequestURI()) {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	host := address.Hostname()
	return slices.DeleteFunc(slices.Clone(l.cookies), func(c gui.Cookie) bool {
		return !isForHost(c, host) || !strings.HasPrefix(address.Path+"/", strings.TrimSuffix(c.Path, "/")+"/") ||
			c.Secure && address.Scheme != "https" && !gui.IsLoopback(host)
	})
}

func isForHost(cookie gui.Cookie, host string) bool {
	return host == cookie.Domain || strings.HasPrefix(cookie.Domain, ".") && strings.HasSuffix("."+host, cookie.Domain)
}
