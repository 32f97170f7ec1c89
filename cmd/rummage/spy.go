package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/terminal"
	"github.com/rummage-gui/rummage/internal/wording"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/sequences"
)

func spyCommand() *cobra.Command {
	var asJSON bool
	command := withSettings(&cobra.Command{
		Use:   "spy [URL | --desktop -- COMMAND]",
		Short: "List the widgets that rummage sees, and how a script names each",
		Long:  "List the widgets that rummage sees, and how a script names each.\nWith --headed, the window stays open and shows the clue of the widget that you point at.",
		RunE: func(command *cobra.Command, args []string) error {
			settings, err := targetSettings(command, args)
			if err != nil {
				return err
			}
			ctx, messages := command.Context(), terminal.New(command.ErrOrStderr())
			return visit(ctx, settings, messages, func(r *runner.Runner) error {
				if err := dismissDialogs(ctx, r, messages); err != nil {
					return exit(exitCannotTest, err)
				}
				if err := printSightings(command.OutOrStdout(), sight(r.State(), r.Mask), asJSON); err != nil || !settings.Headed {
					return err
				}
				return showClues(ctx, r, messages)
			})
		},
	})
	command.Flags().BoolVar(&asJSON, "json", false, "Print JSON")
	return command
}

// visit opens the app for as long as stay takes. In a window, a person may take it over.
func visit(ctx context.Context, settings *configs.Settings, messages *terminal.Terminal, stay func(*runner.Runner) error) error {
	env, err := newEnvironment(ctx, settings, messages.Logger(), func(options *web.Options) { options.Watched = options.Headed })
	if err != nil {
		return err
	}
	defer env.close()
	r := runner.New(env.Environment)
	r.Protocol = env.Scripts.Wrap(r.Protocol)
	defer r.Stop(context.WithoutCancel(ctx)) //nolint:errcheck // the browser is closed next
	if err := r.Start(ctx, r.Settings.Target, gui.RealPace); err != nil {
		return exit(exitCannotTest, err)
	}
	return stay(r)
}

// dismissDialogs gets past the browser's own dialogs, which hide the whole page.
func dismissDialogs(ctx context.Context, r *runner.Runner, messages *terminal.Terminal) error {
	const most = 10
	for i := 0; i < most && r.State().NativeDialog() != nil; i++ {
		messages.Headed(terminal.Dim, "note     ", r.Mask("Dismissed the dialog that the app opens with: "+r.State().NativeDialog().Text))
		if err := r.Perform(ctx, gui.Action{Kind: gui.Dismiss}); err != nil {
			return err
		}
	}
	return nil
}

// showClues names each widget that the person points at.
func showClues(ctx context.Context, r *runner.Runner, messages *terminal.Terminal) error {
	watch, err := r.Watch(ctx)
	if err != nil {
		return exit(exitCannotTest, err)
	}
	messages.Headed(terminal.Bold, "Point at a widget to see its clue. ", "Alt+click prints it here. To finish, close the window or press Ctrl-C.")
	return eachInput(ctx, watch, func(input gui.Input) {
		w := input.Mark
		if input.Action.Kind == gui.Hover {
			w = input.Action.Target
		}
		if w == nil {
			return
		}
		text := cmp.Or(r.Mask(clueFor(input.Before, w)), "(cannot be named)")
		if input.Mark != nil {
			messages.Println(text)
		}
		// If the widget has gone, so has the need for a note.
		_ = watch.ShowNote(ctx, w, text)
	})
}

// clueFor returns the clue that a script would have for a widget's main action, or "".
func clueFor(state *gui.State, w *gui.Widget) string {
	action := gui.Action{Kind: gui.Click, Target: w}
	for _, kind := range []gui.Kind{gui.Enter, gui.Select, gui.Check, gui.Upload} {
		if w.Offers&kind.Needs() != 0 {
			action.Kind = kind
		}
	}
	step, err := sequences.Describe(state, action, nil)
	if err != nil {
		return ""
	}
	return step.Target.String()
}

// A sighting is a widget that offers an action.
type sighting struct {
	Role    gui.Role `json:"role"`
	Label   string   `json:"label"`
	Value   string   `json:"value,omitempty"`
	Rect    gui.Rect `json:"rect"`
	States  []string `json:"states"`
	Actions []string `json:"actions"`
	// Clue is empty if the widget cannot be named.
	Clue string `json:"clue"`
}

func sight(state *gui.State, mask func(string) string) []sighting {
	sightings := []sighting{}
	for w := range state.Root.All() {
		if w != state.Root && w.Offers != 0 && w.Usable() {
			sightings = append(sightings, sighting{
				Role: w.Role, Label: mask(w.Name()), Value: mask(w.Value), Rect: w.Box,
				States: w.States.Names(), Actions: w.Offers.Names(), Clue: mask(clueFor(state, w)),
			})
		}
	}
	return sightings
}

func printSightings(to io.Writer, sightings []sighting, asJSON bool) error {
	if asJSON {
		encoder := json.NewEncoder(to)
		encoder.SetIndent("", "  ")
		encoder.SetEscapeHTML(false)
		return encoder.Encode(sightings)
	}
	out, width := terminal.New(to), 0
	for _, seen := range sightings {
		width = max(width, len(strings.Join(seen.Actions, ",")))
	}
	for _, seen := range sightings {
		name := cmp.Or(seen.Clue, fmt.Sprintf("(cannot be named; it is at %d,%d)", seen.Rect.X, seen.Rect.Y))
		out.Headed(terminal.Dim, fmt.Sprintf("%-11s %-*s  ", seen.Role, width, strings.Join(seen.Actions, ",")), name)
	}
	out.Println(wording.Count(len(sightings), "widget"))
	return nil
}
