package login

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

var (
	headerName = regexp.MustCompile("^[\\w!#$%&'*+.^`|~-]+$")
	// A header such as Accept-Language is no secret, and its value may be any word on the screen.
	secretName = regexp.MustCompile(`(?i)auth|pass|pwd|secret|token|key|sess|cookie|jwt|cred|sid$|pin$`)
)

// TakeUser moves user:password@ out of the settings' addresses, which are written down, into BasicAuth.
func TakeUser(settings *configs.Settings) {
	var addresses []*string
	settings.Scope = slices.Clone(settings.Scope)
	for i := range settings.Scope {
		addresses = append(addresses, &settings.Scope[i])
	}
	for _, text := range append(addresses, &settings.Target, &settings.URL) {
		if address, err := url.Parse(*text); err == nil && address.User != nil {
			password, _ := address.User.Password()
			settings.BasicAuth = string(sequences.Literal(address.User.Username() + ":" + password))
			address.User = nil
			*text = address.String()
		}
	}
}

// Access reads what the settings say of reaching the app, and adds its secrets to hidden.
func Access(settings *configs.Settings, hidden *secrets.Set) (gui.Access, error) {
	r := reader{settings, hidden}
	access := gui.Access{
		Headers: map[string]string{}, Bypass: settings.ProxyBypass,
		SelfSigned: settings.AllowSelfSigned, CookiesByPort: len(settings.Cookies) > 0,
	}
	var problems [3]error
	access.Basic, problems[0] = r.basic()
	access.Proxy, problems[1] = r.proxy()
	for name := range settings.Headers {
		value, err := r.named("headers", name, settings.Headers[name])
		if slices.Contains([]string{"cookie", "host", "content-length", "connection"}, strings.ToLower(name)) {
			err = r.fail("headers."+name, errors.New("the browser sets this header itself; cookies have a setting of their own"))
		}
		access.Headers[name], problems[2] = value, errors.Join(problems[2], err)
	}
	return access, errors.Join(problems[:]...)
}

// A reader expands the settings that hold secrets. Its errors never quote a value.
type reader struct {
	settings *configs.Settings
	hidden   *secrets.Set
}

func (r reader) fail(key string, cause error) error {
	return fmt.Errorf("%s: %s: %w", r.settings.Where(key), key, cause)
}

func (r reader) expand(key, text string) (string, error) {
	value, err := sequences.NewVariables(func(name string) (string, bool) {
		value, ok := os.LookupEnv(name)
		hideVariable(r.hidden, name, value)
		return value, ok
	}).Expand(sequences.Text(text))
	if err != nil {
		return "", r.fail(key, err)
	}
	return value, nil
}

// named reads a header or a cookie.
func (r reader) named(group, name, text string) (string, error) {
	key := group + "." + name
	value, err := r.expand(key, text)
	value = strings.TrimSpace(value)
	if !headerName.MatchString(name) || strings.ContainsAny(value, "\r\n\x00") {
		return "", r.fail(key, errors.New("the name must be one word, and the value one line"))
	}
	if secretName.MatchString(name) {
		// In "Bearer abc" the token may be echoed without its scheme.
		r.hidden.Add(name, value[strings.LastIndex(value, " ")+1:])
	}
	if secretName.MatchString(name) || len(value) >= shortestPlain {
		r.hidden.Add(name, value)
	}
	return value, err
}

// shortestPlain is the length from which a header's or cookie's value is masked whatever its name.
const shortestPlain = 8

func (r reader) basic() (*url.Userinfo, error) {
	text, err := r.expand("basic-auth", r.settings.BasicAuth)
	if text == "" {
		return nil, err
	}
	if !strings.Contains(text, ":") {
		return nil, r.fail("basic-auth", errors.New("write it as user:password"))
	}
	return r.user("basic-auth", text), nil
}

func (r reader) user(name, text string) *url.Userinfo {
	user, password, _ := strings.Cut(text, ":")
	r.hidden.Add(name, password)
	r.hidden.Add(name+"-header", base64.StdEncoding.EncodeToString([]byte(text)))
	if password == "" {
		// A token is often given as the user.
		r.hidden.Add(name, user)
	}
	return url.UserPassword(user, password)
}

func (r reader) proxy() (*url.URL, error) {
	text, err := r.expand("proxy", r.settings.Proxy)
	if text == "" {
		return nil, err
	}
	scheme, rest, found := strings.Cut(text, "://")
	if !found {
		scheme, rest = "http", text
	}
	// The password is cut out first, so that it needs no escaping.
	at := strings.LastIndex(rest, "@")
	proxy, err := url.Parse(scheme + "://" + rest[at+1:])
	if err != nil || proxy.Hostname() == "" || !slices.Contains([]string{"http", "https", "socks5"}, proxy.Scheme) {
		return nil, r.fail("proxy", errors.New("write it as http://host:port, with https or socks5 in place of http if need be"))
	}
	if at >= 0 && proxy.Scheme == "socks5" {
		return nil, r.fail("proxy", errors.New("browsers give no password to a socks5 proxy"))
	} else if at >= 0 {
		proxy.User = r.user("proxy", rest[:at])
	}
	return proxy, nil
}

var plainVariable = regexp.MustCompile(`(?i)user|mail|name|login|account|tenant|url|host|port`)

// hideVariable makes a secret of a variable, unless it says who or where: "admin" may be in any address.
// An address may yet hold one, as a link that logs in does.
func hideVariable(hidden *secrets.Set, name, value string) {
	if secretName.MatchString(name) || !plainVariable.MatchString(name) {
		hidden.Add(name, value)
		return
	}
	address, err := url.Parse(value)
	if err != nil || address.Host == "" {
		return
	}
	password, _ := address.User.Password()
	hidden.Add(name+"-password", password)
	for key, values := range address.Query() {
		if secretName.MatchString(key) || strings.EqualFold(key, "code") {
			hidden.Add(name+"-"+key, values[0])
		}
	}
}
