package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/web"
)

// attach points a browser's options at the running one of the settings, if any.
func attach(options *web.Options, settings *configs.Settings) error {
	if options.Connect = settings.Connect; options.Connect == "" {
		return nil
	}
	if options.Watched {
		return fmt.Errorf("%s: a person can be watched only in a browser that rummage starts", settings.Where("connect"))
	}
	_, err := endpointOf(settings)
	return err
}

func endpointOf(settings *configs.Settings) (*chromium.Endpoint, error) {
	endpoint, err := chromium.ParseEndpoint(settings.Connect)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", settings.Where("connect"), err)
	}
	return endpoint, nil
}

// takeWindow makes what an Electron app shows the target, unless there is one.
func takeWindow(ctx context.Context, settings *configs.Settings) error {
	if settings.Connect == "" || settings.Target != "" && settings.Workers <= 1 {
		return nil
	}
	endpoint, err := endpointOf(settings)
	if err != nil {
		return err
	}
	address, err := chromium.WindowAddress(ctx, endpoint)
	switch {
	case errors.Is(err, chromium.ErrNoApp):
		return nil
	case err != nil:
		return exit(exitCannotTest, err)
	case settings.Workers > 1:
		return fmt.Errorf("%s: an Electron app has one window to test, so there can be only one worker", settings.Where("workers"))
	}
	settings.Target = address
	return nil
}

// inAppsOwnScheme reports whether an address is one that only an Electron app can serve, such as app://main/.
func inAppsOwnScheme(settings *configs.Settings, address string) bool {
	u, err := url.Parse(address)
	return settings.Connect != "" && err == nil && u.Host != "" && !slices.Contains([]string{"", "http", "https", "file"}, u.Scheme)
}

// attachFlags are what a replay needs to reach the same browser. A token is left for the user to add.
// An address from a variable or the file gets no flag, which would beat the one that has the token.
func attachFlags(settings *configs.Settings) []string {
	endpoint, err := endpointOf(settings)
	if err != nil || settings.Where("connect") != "--connect" {
		return nil
	}
	return []string{"--connect", endpoint.String()}
}
