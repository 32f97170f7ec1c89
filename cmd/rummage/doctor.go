package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/internal/terminal"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/desktop"
	"github.com/rummage-gui/rummage/plugins/firefox"
)

func doctorCommand() *cobra.Command {
	return withSettings(&cobra.Command{
		Use:   "doctor",
		Short: "Say what each platform lacks on this machine, and how to install it",
		Long:  "Say what each platform lacks on this machine, and how to install it.\nThe exit code is 3 if no platform can be tested.",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			settings, err := configs.Load(command.Flags())
			if err != nil {
				return err
			}
			return examine(settings, terminal.New(command.OutOrStdout()))
		},
	})
}

func examine(settings *configs.Settings, out *terminal.Terminal) error {
	say := func(name, found string, lack error) (ready bool) {
		const column = "%-9s "
		if lack != nil {
			out.Headed(terminal.Yellow, "lacking  ", fmt.Sprintf(column, name)+strings.ReplaceAll(lack.Error(), "\n", "\n"+fmt.Sprintf(column+column, "", "")[1:]))
		} else {
			out.Headed(terminal.Green, "ok       ", fmt.Sprintf(column, name)+found)
		}
		return lack == nil
	}
	// browser-path is the path of the browser that the settings choose.
	paths := map[string]string{settings.Browser[0]: settings.BrowserPath}
	path, err := chromium.Find(paths["chromium"], false)
	hasChromium := say("Chromium", path, err)
	path, err = firefox.Find(paths["firefox"])
	hasFirefox := say("Firefox", path, err)
	hasDesktop := say("desktop", "Xvfb and dbus-daemon are installed", desktop.Check())
	hasSandbox := say("sandbox", "bubblewrap works", desktop.CheckSandbox())
	if hasChromium || hasFirefox || hasDesktop && (hasSandbox || settings.NoSandbox) {
		return nil
	}
	return exit(exitCannotTest, errors.New("no platform can be tested on this machine"))
}
