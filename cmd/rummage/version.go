package main

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		Run: func(command *cobra.Command, _ []string) {
			if info, ok := debug.ReadBuildInfo(); ok {
				fmt.Fprintln(command.OutOrStdout(), "rummage", info.Main.Version, info.GoVersion)
			}
		},
	}
}
