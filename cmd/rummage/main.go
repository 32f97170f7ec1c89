// Command rummage explores a graphical app by itself, and hands back each fault
// that it finds as a short script. This package is flags in, wiring, and exit code out.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/internal/terminal"
)

// gcPercent keeps the peak of a night's run low: after a large screen, Go's default would double the heap before it collects.
const gcPercent = 40

func main() {
	debug.SetGCPercent(gcPercent)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// A second signal ends the process at once.
	context.AfterFunc(ctx, stop)
	err := rootCommand().ExecuteContext(ctx)
	if err != nil && err.Error() != "" {
		fmt.Fprintln(os.Stderr, terminal.Inert("rummage: "+err.Error()))
	}
	os.Exit(int(codeOf(err)))
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "rummage",
		Short: "Explore an app by itself, and get each fault back as a short script",
		Long: "Rummage explores an app by itself, and hands back each fault as a short script.\n\n" +
			"Exit codes: 0 clean, 1 a fault or a failed check, 2 wrong usage or input,\n3 could not test, 4 a script could not be followed.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(suggestFlag)
	root.AddCommand(demoCommand(), runCommand(), replayCommand(), spyCommand(), recordCommand(), exportCommand(), mergeCommand(), initCommand(), doctorCommand(), versionCommand())
	root.SetVersionTemplate("rummage {{.Version}}\n")
	addCompletions(root)
	return root
}

func suggestFlag(command *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, flag.Name) })
	word := unknown.GetSpecifiedName()
	if letters := unknown.GetSpecifiedShortnames(); letters != "" {
		word, _, _ = strings.Cut(letters, "=")
	}
	if nearest := configs.Nearest(word, names); nearest != "" {
		return fmt.Errorf("%w; did you mean --%s?", err, nearest)
	}
	return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
}

// withSettings returns a command that takes the settings that are meant for it as flags.
func withSettings(command *cobra.Command) *cobra.Command {
	configs.AddFlags(command.Flags(), command.Name())
	command.Flags().SortFlags = false
	return command
}
