package chromium

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// A session is a web.Session that is also a gui.Keeper and a gui.Roamer.
type session struct {
	*web.Session
	driver *driver
}

const (
	readStorage = `(() => {
		const items = (store) => Object.keys(store).map((name) => ({ name, value: store.getItem(name) }));
		return { origin: location.origin, localStorage: items(localStorage), sessionStorage: items(sessionStorage) };
	})()`
	writeStorage = `((stored) => {
		for (const store of ["localStorage", "sessionStorage"])
			for (const { name, value } of stored[store] ?? []) window[store].setItem(name, value);
	})(%s)`
)

// Roam implements gui.Roamer.
func (s *session) Roam(allowed bool) { s.driver.gate.roaming.Store(allowed) }

// Stored implements gui.Keeper.
func (s *session) Stored(ctx context.Context) (storage gui.Storage, err error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	if err := s.driver.call(ctx, "", proto.StorageGetCookies{BrowserContextID: s.driver.context}, &storage); err != nil {
		return storage, err
	}
	value, err := s.Evaluate(ctx, readStorage)
	if err != nil {
		return storage, err
	}
	storage.Origins = make([]gui.OriginStorage, 1)
	return storage, json.Unmarshal(value, &storage.Origins[0])
}

// Restore implements gui.Keeper.
func (s *session) Restore(ctx context.Context, storage gui.Storage) error {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	if err := s.setCookies(ctx, storage.Cookies); err != nil {
		return fmt.Errorf("set the cookies: %w", err)
	}
	// Storage can only be written from a page of its origin, so an empty one stands in for the app's.
	s.driver.gate.standingIn.Store(true)
	defer s.driver.gate.standingIn.Store(false)
	left := false
	for _, origin := range storage.Origins {
		if len(origin.Local)+len(origin.Session) == 0 {
			continue
		}
		left = true
		if err := s.fill(ctx, origin); err != nil {
			return fmt.Errorf("fill the storage of %s: %w", origin.Origin, err)
		}
	}
	if !left {
		return nil
	}
	_, err := s.Perform(ctx, gui.Action{Kind: gui.Open, Text: "about:blank"})
	return err
}

func (s *session) fill(ctx context.Context, origin gui.OriginStorage) error {
	encoded, err := json.Marshal(origin)
	if err != nil {
		return err
	}
	if _, err := s.Perform(ctx, gui.Action{Kind: gui.Open, Text: origin.Origin + "/"}); err != nil {
		return err
	}
	_, err = s.Evaluate(ctx, fmt.Sprintf(writeStorage, encoded))
	return err
}

func (s *session) setCookies(ctx context.Context, cookies []gui.Cookie) error {
	if len(cookies) == 0 {
		return nil
	}
	const anyPort = -1
	command := proto.StorageSetCookies{BrowserContextID: s.driver.context}
	for _, c := range cookies {
		command.Cookies = append(command.Cookies, &proto.NetworkCookieParam{
			Name: c.Name, Value: c.Value, Domain: c.Domain, Path: cmp.Or(c.Path, "/"), Secure: c.Secure, HTTPOnly: c.HTTPOnly,
			SameSite: proto.NetworkCookieSameSite(c.SameSite), Expires: proto.TimeSinceEpoch(max(c.Expires, 0)), SourcePort: new(cmp.Or(c.Port, anyPort)),
		})
	}
	return s.driver.browser.call(ctx, "", command, nil)
}
