package gui

import (
	"context"
	"net/url"
)

// Access is what a plugin needs to reach an app that is not open to all.
type Access struct {
	// Headers and Basic go to the origins in scope, and to no other.
	Headers map[string]string
	Basic   *url.Userinfo
	// Proxy, if set, takes all requests but those to the hosts in Bypass.
	Proxy  *url.URL
	Bypass []string
	// SelfSigned accepts certificates that cannot be verified.
	SelfSigned bool
	// CookiesByPort keeps a cookie from the other ports of its host.
	CookiesByPort bool
}

// Storage is what a client keeps of a login. Its JSON is Playwright's storageState.
type Storage struct {
	Cookies []Cookie        `json:"cookies"`
	Origins []OriginStorage `json:"origins"`
}

// A Cookie is for one host or, if its Domain starts with a dot, for those under it too.
type Cookie struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Domain string `json:"domain"`
	Path   string `json:"path"`
	// Expires is in seconds since 1970, and not positive for a cookie that ends with the session.
	Expires  float64 `json:"expires"`
	HTTPOnly bool    `json:"httpOnly"`
	Secure   bool    `json:"secure"`
	SameSite string  `json:"sameSite"`
	// Port is that of the server that set it, or 0 for any.
	Port int `json:"sourcePort"`
}

// OriginStorage is one origin's local and session storage.
type OriginStorage struct {
	Origin  string `json:"origin"`
	Local   []Item `json:"localStorage"`
	Session []Item `json:"sessionStorage"`
}

// An Item is one entry of a storage.
type Item struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// A Keeper is a Session whose login can be carried over to another.
type Keeper interface {
	// Stored returns all cookies, and the storage of the page in front.
	Stored(ctx context.Context) (Storage, error)
	// Restore comes before the session's first action. It makes no request.
	Restore(ctx context.Context, storage Storage) error
}

// A Roamer is a Session that can be let out of its scope, to log in somewhere else.
type Roamer interface {
	Roam(allowed bool)
}
