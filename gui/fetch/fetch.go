// Package fetch asks for the app's files from outside the browser, with the same credentials and by the same way.
package fetch

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

const patience = 5 * time.Second

// NewClient returns a client that follows no redirect, and gives credentials only
// to origins in scope. cookies, which may be nil, returns those for an address.
func NewClient(scope *gui.Scope, access gui.Access, cookies func(address *url.URL) []gui.Cookie) *http.Client {
	direct := &http.Transport{
		DialContext: Dial, IdleConnTimeout: time.Second,
		Proxy:           func(request *http.Request) (*url.URL, error) { return proxyFor(access, request.URL), nil },
		TLSClientConfig: &tls.Config{InsecureSkipVerify: access.SelfSigned}, //nolint:gosec // only if the user says so
	}
	return &http.Client{
		Timeout:       patience,
		Transport:     &transport{direct, scope, access, cookies},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// Dial takes names under .localhost for this machine, as browsers do and not every resolver does.
func Dial(ctx context.Context, network, address string) (net.Conn, error) {
	if host, port, err := net.SplitHostPort(address); err == nil && gui.IsLoopback(host) && net.ParseIP(host) == nil {
		address = net.JoinHostPort("localhost", port)
	}
	return new(net.Dialer).DialContext(ctx, network, address)
}

func proxyFor(access gui.Access, address *url.URL) *url.URL {
	bypassed := slices.ContainsFunc(access.Bypass, func(pattern string) bool {
		if strings.HasPrefix(pattern, ".") {
			pattern = "*" + pattern
		}
		byName, _ := path.Match(pattern, address.Hostname())
		withPort, _ := path.Match(pattern, address.Host)
		return byName || withPort
	})
	if bypassed {
		return nil
	}
	return access.Proxy
}

type transport struct {
	direct  http.RoundTripper
	scope   *gui.Scope
	access  gui.Access
	cookies func(*url.URL) []gui.Cookie
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if t.scope == nil || !t.scope.Covers(request.URL.String()) {
		return t.direct.RoundTrip(request)
	}
	request = request.Clone(request.Context())
	for name, value := range t.access.Headers {
		request.Header.Set(name, value)
	}
	if t.cookies != nil {
		var pairs []string
		for _, cookie := range t.cookies(request.URL) {
			// AddCookie would drop characters that browsers send.
			pairs = append(pairs, cookie.Name+"="+cookie.Value)
		}
		if len(pairs) > 0 {
			request.Header.Set("Cookie", strings.Join(pairs, "; "))
		}
	}
	response, err := t.direct.RoundTrip(request)
	if err != nil || response.StatusCode != http.StatusUnauthorized || t.access.Basic == nil {
		return response, err
	}
	_ = response.Body.Close()
	password, _ := t.access.Basic.Password()
	request = request.Clone(request.Context())
	request.SetBasicAuth(t.access.Basic.Username(), password)
	return t.direct.RoundTrip(request)
}
