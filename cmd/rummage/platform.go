package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner/login"
	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/firefox"
	"github.com/rummage-gui/rummage/plugins/web"
)

// newPlugin returns the plugin that the settings ask for, if it can do all else that they ask.
func newPlugin(ctx context.Context, settings *configs.Settings, scope *gui.Scope, adjust ...func(*web.Options)) (gui.Plugin, error) {
	var plugin gui.Plugin
	var err error
	if gui.IsCommand(settings.Target) {
		plugin, err = newDesktop(settings)
	} else {
		plugin, err = newBrowser(settings, scope, adjust...)
	}
	if err != nil {
		return nil, err
	}
	if err := checkFeatures(settings, plugin); err != nil {
		return nil, errors.Join(err, plugin.Close())
	}
	if slow, ok := plugin.(*firefox.Plugin); ok {
		if err := slow.WarmUp(ctx); ctx.Err() != nil {
			return nil, errors.Join(exit(exitCannotTest, errors.New("interrupted")), plugin.Close())
		} else if err != nil {
			return nil, exit(exitCannotTest, err)
		}
	}
	return plugin, nil
}

func newBrowser(settings *configs.Settings, scope *gui.Scope, adjust ...func(*web.Options)) (gui.Plugin, error) {
	access, err := login.Access(settings, &secrets.Set{})
	if err != nil {
		return nil, err
	}
	options := web.Options{
		Path: settings.BrowserPath, Headed: settings.Headed, Width: settings.Window.Width, Height: settings.Window.Height,
		Scope: scope, Access: access, FreezeAfter: settings.FreezeAfter,
	}
	for _, change := range adjust {
		change(&options)
	}
	if err := errors.Join(equip(&options, settings), attach(&options, settings)); err != nil {
		return nil, err
	}
	var plugin gui.Plugin
	switch browsers := browsersOf(settings); {
	case len(browsers) > 1:
		return nil, fmt.Errorf("%s: only replay takes several browsers; choose one with --browser", settings.Where("browser"))
	case browsers[0] == "firefox":
		plugin, err = firefox.New(options)
	default:
		plugin, err = chromium.New(options)
	}
	if err != nil {
		return nil, exit(exitCannotTest, err)
	}
	// A script names its device without any setting.
	if options.Device != nil && !settings.IsSet("device") && slices.Contains(plugin.Lacks(), gui.Touch) {
		return nil, fmt.Errorf("%s: a script for the %s needs Chromium, as this platform has no %s", settings.Where("browser"), settings.Device, gui.Touch)
	}
	if options.Watched && slices.Contains(plugin.Lacks(), gui.Watching) {
		return nil, fmt.Errorf("%s: record and spy --headed need Chromium, as this platform has no %s; a script made there replays here",
			settings.Where("browser"), gui.Watching)
	}
	return plugin, nil
}

// checkFeatures refuses a setting that would do nothing on this platform.
func checkFeatures(settings *configs.Settings, plugin gui.Plugin) error {
	neededBy := map[gui.Feature][]string{
		gui.Addresses:  {"scope", "avoid.addresses", "login"},
		gui.Network:    {"storage-state", "cookies", "headers", "basic-auth", "proxy", "allow-self-signed", "start", "reset"},
		gui.Styles:     {"library.contrast", "library.same-colors"},
		gui.Browser:    {"headed", "browser", "device", "connect", "microphone"},
		gui.Touch:      {"device"},
		gui.Microphone: {"microphone"},
		gui.Attaching:  {"connect"},
	}
	var problems []error
	for _, feature := range plugin.Lacks() {
		for _, key := range neededBy[feature] {
			if settings.IsSet(key) {
				problems = append(problems, fmt.Errorf("%s: %s cannot be used, as this platform has no %s", settings.Where(key), key, feature))
			}
		}
	}
	return errors.Join(problems...)
}
