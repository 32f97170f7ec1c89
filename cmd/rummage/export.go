package main

import (
	"io"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/sequences"
	"github.com/rummage-gui/rummage/sequences/playwright"
)

func exportCommand() *cobra.Command {
	return withSettings(&cobra.Command{
		Use:     "export FILE",
		Short:   "Print a script as a Playwright test",
		Example: "  rummage export checkout.seq > tests/checkout.spec.js",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			settings, err := configs.Load(command.Flags())
			if err != nil {
				return err
			}
			script, err := sequences.ParseFile(args[0])
			if err != nil {
				return err
			}
			test, err := playwright.Export(script, settings.URL)
			if err != nil {
				return err
			}
			_, err = io.WriteString(command.OutOrStdout(), test)
			return err
		},
	})
}
