package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rummage-gui/rummage/configs"
)

// addCompletions tells a shell what each argument and flag of the commands takes.
func addCompletions(root *cobra.Command) {
	for _, command := range root.Commands() {
		command.ValidArgsFunction = completeArguments(command.Name())
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if complete := completeFlag(flag); complete != nil {
				_ = command.RegisterFlagCompletionFunc(flag.Name, complete) // it fails only for a flag that is not there
			}
		})
	}
}

func completeArguments(command string) cobra.CompletionFunc {
	switch command {
	case "replay", "export":
		return filesEnding("seq")
	case "run", "spy", "record":
		return filesEnding("html", "htm")
	case "merge":
		return folders()
	default:
		return cobra.NoFileCompletions
	}
}

// completeFlag returns nil where the shell's own list of files is right.
func completeFlag(flag *pflag.Flag) cobra.CompletionFunc {
	switch flag.Name {
	case "config":
		return filesEnding("yaml", "yml")
	case "login":
		return filesEnding("seq")
	case "oracles", "protocol":
		return filesEnding("js", "mjs", "cjs", "ts", "mts")
	case "storage-state", "model":
		return filesEnding("json")
	case "out", "baseline":
		return folders()
	case "device":
		return cobra.FixedCompletions(configs.DeviceNames(), cobra.ShellCompDirectiveNoFileComp)
	}
	switch noun := flag.Value.Type(); {
	case noun == "path", noun == "program", noun == "bool":
		return nil
	case strings.Contains(noun, "|"):
		return cobra.FixedCompletions(strings.Split(noun, "|"), cobra.ShellCompDirectiveNoFileComp)
	default:
		return cobra.NoFileCompletions
	}
}

func filesEnding(extensions ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

func folders() cobra.CompletionFunc {
	return cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
}
