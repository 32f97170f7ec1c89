package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/terminal"
	"github.com/rummage-gui/rummage/sequences/clue"
)

func spyCommand() *cobra.Command {
	var asJSON bool
	command := withSettings(&cobra.Command{
		Use:   "spy [URL]",
		Short: "List the widgets that rummage sees, and how a script names each",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			settings, err := targetSettings(command, args)
			if err != nil {
				return err
			}
			env, err := newEnvironment(settings, terminal.New(command.ErrOrStderr()).Logger())
			if err != nil {
				return err
			}
			defer env.close()
			ctx := command.Context()
			r := runner.New(env.Environment)
			r.Protocol = env.Scripts.Wrap(r.Protocol)
			defer r.Stop(context.WithoutCancel(ctx)) //nolint:errcheck // the browser is closed next
			if err := r.Start(ctx, settings.Target, gui.RealPace); err != nil {
				return exit(exitCannotTest, err)
			}
			sightings := sight(r.State())
			if asJSON {
				encoder := json.NewEncoder(command.OutOrStdout())
				encoder.SetIndent("", "  ")
				return encoder.Encode(sightings)
			}
			printSightings(terminal.New(command.OutOrStdout()), sightings)
			return nil
		},
	})
	command.Flags().BoolVar(&asJSON, "json", false, "Print JSON")
	return command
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

func sight(state *gui.State) []sighting {
	sightings := []sighting{}
	for w := range state.Root.All() {
		if w == state.Root || w.Offers == 0 || !w.Usable() {
			continue
		}
		seen := sighting{Role: w.Role, Label: w.Name(), Value: w.Value, Rect: w.Box, States: w.States.Names(), Actions: w.Offers.Names()}
		if c, err := clue.Name(state, w, clue.Options{}); err == nil {
			seen.Clue = c.String()
		}
		sightings = append(sightings, seen)
	}
	return sightings
}

func printSightings(out *terminal.Terminal, sightings []sighting) {
	for _, seen := range sightings {
		name := seen.Clue
		if name == "" {
			name = fmt.Sprintf("(cannot be named; it is at %d,%d)", seen.Rect.X, seen.Rect.Y)
		}
		out.Headed(terminal.Dim, fmt.Sprintf("%-11s %-18s ", seen.Role, strings.Join(seen.Actions, ",")), name)
	}
	out.Println(count(len(sightings), "widget"))
}
