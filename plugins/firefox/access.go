package firefox

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// A text is the protocol's BytesValue.
type text struct {
	Type  string `json:"type"`
	Value string `json:"value"`
}

func textOf(value string) text { return text{"string", value} }

type header struct {
	Name  string `json:"name"`
	Value text   `json:"value"`
}

// headersFor returns a request's headers, with the user's if it is in scope, or nil to leave them.
func (d *driver) headersFor(r request) []header {
	added := d.options.Access.Headers
	if len(added)+len(d.boundCookies) == 0 {
		return nil
	}
	headers := []header{}
	_ = json.Unmarshal(r.Headers, &headers)
	inScope := d.options.Scope.Covers(r.URL)
	for name, value := range added {
		// A redirect takes the headers of the hop before it along, wherever it leads.
		headers = slices.DeleteFunc(headers, func(h header) bool { return strings.EqualFold(h.Name, name) && (inScope || h.Value.Value == value) })
		if inScope {
			headers = append(headers, header{name, textOf(value)})
		}
	}
	for i, h := range headers {
		if strings.EqualFold(h.Name, "Cookie") {
			headers[i].Value.Value = d.withoutOtherPorts(h.Value.Value, r.URL)
		}
	}
	return headers
}

// withoutOtherPorts takes from a Cookie header what is for other ports of the host. Firefox knows no such cookies.
func (d *driver) withoutOtherPorts(cookies, address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	port := cmp.Or(u.Port(), map[string]string{"http": "80", "https": "443"}[u.Scheme])
	return strings.Join(slices.DeleteFunc(strings.Split(cookies, "; "), func(pair string) bool {
		var bound, here bool
		for _, c := range d.boundCookies {
			if pair == c.Name+"="+c.Value {
				bound, here = true, here || strconv.Itoa(c.Port) == port
			}
		}
		return bound && !here
	}), "; ")
}

func (d *driver) challenged(e *event) {
	answer := object{"request": e.Request.ID, "action": "cancel"}
	// For a request's second challenge, the event still has the status of the first.
	byProxy := cmp.Or(d.challenges[e.Request.ID], e.Response.Status) == http.StatusProxyAuthRequired
	if user := d.gate.Password(d.options, e.Request.ID, e.Request.URL, byProxy); user != nil {
		password, _ := user.Password()
		answer["action"], answer["credentials"] = "provideCredentials", object{"type": "password", "username": user.Username(), "password": password}
	}
	d.browser.post("network.continueWithAuth", answer)
}

func emptyPage(id string) object {
	return object{
		"request": id, "statusCode": http.StatusOK, "body": textOf("<!doctype html>"),
		"headers": []header{{"Content-Type", textOf("text/html")}, {"Cache-Control", textOf("no-store")}},
	}
}

type cookie struct {
	Name     string `json:"name"`
	Value    text   `json:"value"`
	Domain   string `json:"domain"`
	Path     string `json:"path"`
	Expiry   int64  `json:"expiry,omitempty"`
	HTTPOnly bool   `json:"httpOnly"`
	Secure   bool   `json:"secure"`
	SameSite string `json:"sameSite,omitempty"`
}

func (d *driver) partition() object {
	return object{"type": "storageKey", "userContext": d.userContext}
}

func (d *driver) Cookies(ctx context.Context) ([]gui.Cookie, error) {
	var jar struct{ Cookies []cookie }
	err := d.browser.call(ctx, "storage.getCookies", object{"partition": d.partition()}, &jar)
	d.browser.mu.Lock()
	defer d.browser.mu.Unlock()
	var cookies []gui.Cookie
	for _, c := range jar.Cookies {
		each := gui.Cookie{
			Name: c.Name, Value: c.Value.Value, Domain: c.Domain, Path: c.Path, Expires: float64(c.Expiry), HTTPOnly: c.HTTPOnly, Secure: c.Secure,
			SameSite: map[string]string{"strict": "Strict", "lax": "Lax", "none": "None"}[c.SameSite],
		}
		cookies = append(cookies, each)
		// One cookie here may stand for several, one for each port.
		for _, bound := range d.boundCookies {
			if bound.Name == each.Name && bound.Value == each.Value {
				cookies = slices.DeleteFunc(cookies, func(c gui.Cookie) bool { return c == each })
				cookies = append(cookies, bound)
			}
		}
	}
	return cookies, err
}

func (d *driver) SetCookies(ctx context.Context, cookies []gui.Cookie) error {
	for _, c := range cookies {
		if c.Port > 0 && d.options.Access.CookiesByPort {
			d.browser.mu.Lock()
			d.boundCookies = append(d.boundCookies, c)
			d.browser.mu.Unlock()
		}
		err := d.browser.call(ctx, "storage.setCookie", object{"partition": d.partition(), "cookie": cookie{
			Name: c.Name, Value: textOf(c.Value), Domain: c.Domain, Path: cmp.Or(c.Path, "/"), Expiry: int64(max(c.Expires, 0)),
			HTTPOnly: c.HTTPOnly, Secure: c.Secure, SameSite: strings.ToLower(c.SameSite),
		}}, nil)
		if err != nil {
			return err
		}
	}
	return nil
}
