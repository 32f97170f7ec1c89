package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/desktop"
)

func newDesktop(settings *configs.Settings) (gui.Plugin, error) {
	plugin, err := desktop.New(desktop.Options{
		Address: settings.Target, Width: settings.Window.Width, Height: settings.Window.Height,
		FreezeAfter: settings.FreezeAfter, NoSandbox: settings.NoSandbox, Shown: settings.SandboxShow,
	})
	if err != nil {
		return nil, exit(exitCannotTest, err)
	}
	return plugin, nil
}

// targetOf returns the app that a command's arguments name, or else the settings.
func targetOf(settings *configs.Settings, args []string) (string, error) {
	switch {
	case settings.Desktop && len(args) > 0:
		return desktop.Address(args), nil
	case settings.Desktop && !gui.IsCommand(settings.Target):
		return "", fmt.Errorf("%s: name the app's command, as in \"--desktop -- galculator\"", settings.Where("desktop"))
	case len(args) > 1:
		return "", fmt.Errorf("give one address, not %d; for a desktop app's command, write \"--desktop -- COMMAND\"", len(args))
	case len(args) > 0:
		return configs.ParseTarget(args[0])
	default:
		return settings.Target, nil
	}
}

// takeCommand aims a replay at the command after "--desktop --", if there is one, and returns the other arguments.
func takeCommand(command *cobra.Command, args []string) ([]string, error) {
	dash := command.ArgsLenAtDash()
	if asked, _ := command.Flags().GetBool("desktop"); !asked || dash < 0 || dash == len(args) {
		return args, nil
	}
	if dash == 0 {
		return nil, errors.New("name the scripts first, as in \"rummage replay scripts/ --desktop -- galculator\"")
	}
	return args[:dash], command.Flags().Set("url", desktop.Address(args[dash:]))
}
