package web

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/rummage-gui/rummage/gui"
)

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
func (s *Session) Roam(allowed bool) { s.driver.Gate().roaming.Store(allowed) }

// Stored implements gui.Keeper.
func (s *Session) Stored(ctx context.Context) (storage gui.Storage, err error) {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	if storage.Cookies, err = s.driver.Cookies(ctx); err != nil {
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
func (s *Session) Restore(ctx context.Context, storage gui.Storage) error {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	if err := s.driver.SetCookies(ctx, storage.Cookies); err != nil {
		return fmt.Errorf("set the cookies: %w", err)
	}
	// Storage can only be written from a page of its origin, so an empty one stands in for the app's.
	s.driver.Gate().standingIn.Store(true)
	defer s.driver.Gate().standingIn.Store(false)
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

func (s *Session) fill(ctx context.Context, origin gui.OriginStorage) error {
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
