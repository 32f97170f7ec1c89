// Browsers measures how many scripts that are made in Chromium replay in Firefox.
//
//	go run ./internal/bench/browsers [-scripts N] [-start COMMAND] ADDRESS...
//
// Each script is a short random walk. One that Firefox cannot follow is replayed
// in Chromium too, as a control. With no address, the app is the demo.
package main

import (
	"context"
	"flag"
	"fmt"
	"net/http/httptest"
	"os"
	"os/signal"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/internal/demo"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "browsers:", err)
		os.Exit(1)
	}
}

func run() error {
	seed := flag.Uint64("seed", 1, "decides the walks")
	scripts := flag.Int("scripts", 12, "how many scripts to make of each app")
	steps := flag.Int("steps", 8, "the most actions in a script")
	start := flag.String("start", "", "a `command` that serves the app from fresh data; it is run anew for each walk and replay")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	apps := flag.Args()
	if len(apps) == 0 {
		server := httptest.NewServer(demo.New(demo.Options{Fixed: true}))
		defer server.Close()
		apps = []string{server.URL}
	}
	for _, address := range apps {
		settings := configs.Defaults()
		settings.Target, settings.Start, settings.Steps, settings.ResetEachSequence = address, *start, *steps, *start != ""
		score, err := compare(ctx, settings, *seed, *scripts)
		if err != nil {
			return err
		}
		fmt.Printf("%s: %d of %d scripts, of %d lines in all, replay in Firefox; %d of the rest do not in Chromium either\n",
			address, score.followed, *scripts, score.lines, score.unrepeatable)
	}
	return nil
}
