package login

import (
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/gui"
)

// given returns the state that the settings give each session, less what is not for the scope.
func (r reader) given(scope *gui.Scope) (storage gui.Storage, err error) {
	if path := r.settings.StorageState; path != "" {
		if storage, err = readStorageState(path); err != nil {
			return storage, r.fail("storage-state", err)
		}
		storage.Cookies = slices.DeleteFunc(storage.Cookies, func(c gui.Cookie) bool { return !isFor(scope, c) })
		storage.Origins = slices.DeleteFunc(storage.Origins, func(o gui.OriginStorage) bool { return !scope.Covers(o.Origin) })
		if len(storage.Cookies)+len(storage.Origins) == 0 {
			return storage, r.fail("storage-state", fmt.Errorf("%s holds nothing for %s", path, strings.Join(scope.Origins(), " or ")))
		}
		if i := slices.IndexFunc(storage.Cookies, isMalformed); i >= 0 {
			return storage, r.fail("storage-state", fmt.Errorf("%s: no browser takes the cookie %q: its name or value has a semicolon, "+
				"a control character or a space at one end", path, storage.Cookies[i].Name))
		}
		hideTokens(storage, r.hidden)
	}
	for _, name := range slices.Sorted(maps.Keys(r.settings.Cookies)) {
		value, err := r.named("cookies", name, r.settings.Cookies[name])
		if err != nil {
			return storage, err
		}
		for _, origin := range scope.Origins() {
			storage.Cookies = append(storage.Cookies, cookieFor(origin, name, value))
		}
	}
	return storage, nil
}

func cookieFor(origin, name, value string) gui.Cookie {
	address, _ := url.Parse(origin)
	cookie := gui.Cookie{Name: name, Value: value, Domain: address.Hostname(), Secure: address.Scheme == "https", Port: 80}
	if port, err := strconv.Atoi(address.Port()); err == nil {
		cookie.Port = port
	} else if cookie.Secure {
		cookie.Port = 443
	}
	return cookie
}

func isFor(scope *gui.Scope, cookie gui.Cookie) bool {
	return slices.ContainsFunc(scope.Origins(), func(origin string) bool {
		address, _ := url.Parse(origin)
		return isForHost(cookie, address.Hostname())
	})
}

var tokenPattern = regexp.MustCompile(`[\w.~+/=%|-]{16,}`)

// hideTokens takes for secrets the parts of a stored state that look as if they would let someone in.
func hideTokens(storage gui.Storage, hidden *secrets.Set) {
	hide := func(name, value string) {
		for _, token := range tokenPattern.FindAllString(value, 4) {
			if strings.ContainsAny(token, "0123456789") {
				hidden.Add(name, token)
			}
		}
	}
	for _, cookie := range storage.Cookies {
		if secretName.MatchString(cookie.Name) && len(cookie.Value) >= shortestPlain {
			hidden.Add(cookie.Name, cookie.Value)
		}
		hide(cookie.Name, cookie.Value)
	}
	for _, origin := range storage.Origins {
		for _, item := range slices.Concat(origin.Local, origin.Session) {
			if secretName.MatchString(item.Name) || strings.Contains(strings.ToLower(item.Value), "token") {
				hide(item.Name, item.Value)
			}
		}
	}
}
