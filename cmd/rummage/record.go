package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/recorder"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/terminal"
	"github.com/rummage-gui/rummage/internal/wording"
	"github.com/rummage-gui/rummage/sequences"
)

func recordCommand() *cobra.Command {
	return withSettings(&cobra.Command{
		Use:   "record [URL] [FILE]",
		Short: "Write a script from what you do in a browser",
		Long: "Write a script from what you do in a browser. Alt+click on a widget adds a check.\n" +
			"When you close the window or press Ctrl-C, the script goes to FILE, or else to standard output.",
		Example: "  rummage record localhost:3000 checkout.seq",
		Args:    cobra.MaximumNArgs(2),
		RunE: func(command *cobra.Command, args []string) error {
			var path string
			if len(args) == 2 && isScriptName(args[0]) && !isScriptName(args[1]) {
				slices.Reverse(args)
			}
			if n := len(args); n == 2 || n == 1 && isScriptName(args[0]) {
				args, path = args[:n-1], args[n-1]
			}
			settings, err := targetSettings(command, args)
			if err != nil {
				return err
			}
			settings.Headed = true
			rec := recording{settings: settings, terminal: terminal.New(command.ErrOrStderr()), out: command.OutOrStdout()}
			if path != "" {
				return rec.toFile(command.Context(), path)
			}
			return rec.run(command.Context())
		},
	})
}

func isScriptName(argument string) bool { return strings.EqualFold(filepath.Ext(argument), ".seq") }

// A recording is one run of the record command.
type recording struct {
	settings *configs.Settings
	terminal *terminal.Terminal
	out      io.Writer
	// folder is where the script will be.
	folder string
	// script is set once it has been written, and flags to what its replay needs.
	script *sequences.Script
	flags  []string
}

// toFile makes the file first, so that nobody records for nothing.
func (rec *recording) toFile(ctx context.Context, path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644) //nolint:gosec // a script holds no secrets
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists already; name a new file", path)
	} else if err != nil {
		return err
	}
	rec.out, rec.folder = file, filepath.Dir(path)
	err = rec.run(ctx)
	if closeErr := file.Close(); closeErr != nil {
		return closeErr
	}
	if rec.script == nil {
		_ = os.Remove(path)
		return err
	}
	rec.terminal.Printf("Wrote %s to %s. To replay: %s", wording.Count(len(rec.script.Steps), "step"), path, replayLine("rummage", path, rec.flags))
	for _, line := range rec.script.Header {
		rec.terminal.Println(line)
	}
	return err
}

func (rec *recording) run(ctx context.Context) error {
	return visit(ctx, rec.settings, rec.terminal, func(r *runner.Runner) error {
		watch, err := r.Watch(ctx)
		if err != nil {
			return exit(exitCannotTest, err)
		}
		rec.terminal.Headed(terminal.Bold, "Recording. ", "Alt+click adds a check. To finish, close the window or press Ctrl-C.")
		taken := rec.newRecorder(r)
		watchErr := eachInput(ctx, watch, func(input gui.Input) {
			if check := taken.Add(input); check != "" {
				// The line is in the terminal too.
				_ = watch.ShowNote(ctx, input.Mark, check)
			}
		})
		// Whatever ended it, what was recorded is worth keeping.
		script := taken.Script()
		script.Uses = sequences.UsesFrom(rec.folder, usesToGetIn(rec.settings, false))
		if _, err := io.WriteString(rec.out, script.String()); err != nil {
			return err
		}
		rec.script, rec.flags = script, replayFlags(rec.settings, r.Mask)
		return watchErr
	})
}

func (rec *recording) newRecorder(r *runner.Runner) *recorder.Recorder {
	return recorder.New(r.Settings.Target, recorder.Options{
		Mask: r.Mask,
		OnStep: func(number int, step sequences.Step, replaces bool) {
			line := step.String()
			if replaces {
				line += "   # in place of the line above"
			}
			rec.terminal.Headed(terminal.Dim, fmt.Sprintf("%3d  ", number), line)
		},
		OnGap: func(what string) { rec.terminal.Headed(terminal.Yellow, "note     ", what) },
	})
}

// eachInput returns nil when the person closes the last window, or interrupts.
func eachInput(ctx context.Context, watch gui.Watch, take func(gui.Input)) error {
	for {
		input, err := watch.Next(ctx)
		switch {
		case err == nil:
			take(input)
		case errors.Is(err, io.EOF) || ctx.Err() != nil:
			return nil
		default:
			return exit(exitCannotTest, err)
		}
	}
}
