package chromium

import (
	"cmp"
	"context"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
)

func (d *driver) Cookies(ctx context.Context) ([]gui.Cookie, error) {
	var storage gui.Storage
	err := d.call(ctx, "", proto.StorageGetCookies{BrowserContextID: d.context}, &storage)
	return storage.Cookies, err
}

func (d *driver) SetCookies(ctx context.Context, cookies []gui.Cookie) error {
	if len(cookies) == 0 {
		return nil
	}
	const anyPort = -1
	command := proto.StorageSetCookies{BrowserContextID: d.context}
	for _, c := range cookies {
		command.Cookies = append(command.Cookies, &proto.NetworkCookieParam{
			Name: c.Name, Value: c.Value, Domain: c.Domain, Path: cmp.Or(c.Path, "/"), Secure: c.Secure, HTTPOnly: c.HTTPOnly,
			SameSite: proto.NetworkCookieSameSite(c.SameSite), Expires: proto.TimeSinceEpoch(max(c.Expires, 0)), SourcePort: new(cmp.Or(c.Port, anyPort)),
		})
	}
	return d.browser.call(ctx, "", command, nil)
}
