// Command oracles measures the library of ready oracles.
//
//	go run ./internal/bench/oracles          what the library adds to a step
//	go run ./internal/bench/oracles URL...   how far it agrees with axe-core on those pages
//
// Run it from the repository's root; the second form needs "npm ci".
package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/protocol/js"
)

func main() {
	var err error
	if addresses := os.Args[1:]; len(addresses) > 0 {
		err = measureAgreement(context.Background(), addresses)
	} else {
		err = measureCost(context.Background())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func newPlugin(addresses ...string) (*chromium.Plugin, error) {
	return chromium.New(web.Options{Width: 1280, Height: 800, FreezeAfter: 10 * time.Second, Scope: gui.NewScope(addresses, nil)})
}

// judge returns what the scripts alone say of a step. The library's oracles have no use for an App.
func judge(ctx context.Context, scripts *js.Runtime, step *gui.Step) ([]oracle.Verdict, error) {
	silent := func(context.Context, protocol.App, *gui.Step) ([]oracle.Verdict, error) { return nil, nil }
	verdicts, err := scripts.Wrap(protocol.Protocol{GetVerdicts: silent}).GetVerdicts(ctx, nil, step)
	if faults := scripts.Faults(); len(faults) > 0 {
		return nil, faults[0]
	}
	return verdicts, err
}
