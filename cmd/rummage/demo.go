package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/internal/child"
	"github.com/rummage-gui/rummage/internal/demo"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
)

// demoAddress is the same each time if it is free, so that yesterday's scripts replay.
const demoAddress = "127.0.0.1:7357"

// The demo is quicker than a run, unless it is told otherwise.
const demoFor, demoFreezeAfter = 15 * time.Second, time.Second

func demoCommand() *cobra.Command {
	var serve, fixed bool
	command := withSettings(&cobra.Command{
		Use:   "demo",
		Short: "Explore the built-in demo app, which has faults to find",
		Args:  cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			ctx, out := command.Context(), terminal.New(command.OutOrStdout())
			address, stop, err := serveDemo(ctx, fixed)
			if err != nil {
				return exit(exitCannotTest, err)
			}
			defer stop()
			if serve {
				out.Printf("The demo app is at %s until you press Ctrl-C", address)
				<-ctx.Done()
				return nil
			}
			settings, err := demoSettings(command, address)
			if err != nil {
				return err
			}
			r, err := explore(ctx, settings, out)
			if err != nil {
				return err
			}
			r.outcome.printTotals()
			if r.outcome.Tally().Errors == 0 && !fixed && ctx.Err() == nil {
				return exit(exitCannotTest, errors.New("the demo found none of its faults"))
			}
			r.outcome.showOneScript(address)
			return nil
		},
	})
	command.Flag("for").DefValue, command.Flag("freeze-after").DefValue = demoFor.String(), demoFreezeAfter.String()
	command.Flags().BoolVar(&serve, "serve", false, "Only serve the app, to look at it or replay scripts against it")
	command.Flags().BoolVar(&fixed, "fixed", false, "Mend every fault of the app")
	return command
}

func demoSettings(command *cobra.Command, address string) (*configs.Settings, error) {
	// The settings file in this folder is for the user's own app.
	if !command.Flags().Changed("config") {
		if err := command.Flags().Set("config", os.DevNull); err != nil {
			return nil, err
		}
	}
	settings, err := configs.Load(command.Flags())
	if err != nil {
		return nil, err
	}
	settings.Target = address
	if !settings.IsSet("for") && !settings.IsSet("steps") {
		settings.For = demoFor
	}
	if !settings.IsSet("freeze-after") {
		settings.FreezeAfter = demoFreezeAfter
	}
	return settings, nil
}

func serveDemo(ctx context.Context, fixed bool) (address string, stop func(), err error) {
	var config net.ListenConfig
	listener, err := config.Listen(ctx, "tcp", demoAddress)
	if err != nil {
		if listener, err = config.Listen(ctx, "tcp", "127.0.0.1:0"); err != nil {
			return "", nil, err
		}
	}
	server := &http.Server{Handler: demo.New(demo.Options{Fixed: fixed}), ReadHeaderTimeout: time.Minute}
	go server.Serve(listener) //nolint:errcheck // it ends by being closed
	return "http://" + listener.Addr().String() + "/", func() { _ = server.Close() }, nil
}

// showOneScript picks a confirmed finding that takes a few steps.
func (o *outcome) showOneScript(address string) {
	if len(o.Findings) == 0 {
		return
	}
	merit := func(f results.Finding) int {
		if f.Status != string(triage.Confirmed) {
			return -f.Steps
		}
		return 100 - max(f.Steps-5, 5-f.Steps)
	}
	best := slices.MaxFunc(o.Findings, func(a, b results.Finding) int { return merit(a) - merit(b) })
	o.terminal.Printf("\nEach finding is a script. This is %s:\n", o.scriptPath(best))
	for _, line := range o.Details[best.ID].Lines {
		o.terminal.Println("    " + line)
	}
	program, flags := child.Quote(os.Args[0]), o.Details[best.ID].Flags
	if address != "http://"+demoAddress+"/" {
		flags = append(slices.Clip(flags), "--url", demoAddress)
	}
	o.terminal.Println("\nTo replay it, serve the demo app in one terminal, and run the script in another:\n")
	o.terminal.Headed(terminal.Bold, fmt.Sprintf("    %s demo --serve\n    %s", program, replayLine(program, o.scriptPath(best), flags)), "")
	o.terminal.Printf("\nIt fails while the fault is there, and passes against demo --serve --fixed.\nFor your own app: %s run localhost:3000", program)
}
