// Command search shows what each mechanism of the guided strategy gains, by
// exploring without it. The app is the demo, or the address in the argument.
//
// The budget is counted and not timed, so the figures are the same on any
// machine: a step costs 1, its loads and requests what the model charges, and a freeze 500.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/strategy"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/bench/rig"
	"github.com/rummage-gui/rummage/internal/demo"
)

const mostCost, freezeCost = 30, 500

type trial struct {
	address, start string
	budget         int
	trace          bool
}

func main() {
	var t trial
	flag.StringVar(&t.start, "start", "", "a command that serves the app afresh")
	flag.IntVar(&t.budget, "budget", 5000, "what each run may spend")
	flag.BoolVar(&t.trace, "trace", false, "print each step and finding")
	seed, seeds := flag.Int64("seed", 1, "the first seed"), flag.Int64("seeds", 3, "how many runs make a median")
	variants := flag.String("without", "nothing,guidance,routes,circumstances,costs,traps,forms,spoiling,orders,feedback,bandit", "what to go without, in turn")
	flag.Parse()
	if t.address = flag.Arg(0); t.address == "" {
		t.address = httptest.NewServer(demo.New(demo.Options{})).URL + "/"
	}
	fmt.Println("without\tfindings\tkB of code run\tstates\tsteps")
	for variant := range strings.SplitSeq(*variants, ",") {
		var columns [4][]int
		for i := range *seeds {
			figures, err := t.run(variant, *seed+i)
			if err != nil {
				log.Fatal(err)
			}
			for column, figure := range figures {
				columns[column] = append(columns[column], figure)
			}
		}
		fmt.Print(variant)
		for _, figures := range columns {
			fmt.Printf("\t%d %v", slices.Sorted(slices.Values(figures))[len(figures)/2], figures)
		}
		fmt.Println()
	}
}

func (t trial) run(without string, seed int64) (figures [4]int, err error) {
	settings := configs.Defaults()
	settings.Target, settings.Start, settings.Seed, settings.For, settings.TriageFor = t.address, t.start, seed, 0, 0
	settings.FreezeAfter = time.Second
	if without == "guidance" {
		settings.Strategy = "random"
	}
	spent := 0
	e, store, err := rig.Explore(context.Background(), settings, map[strategy.Mechanism]bool{strategy.Mechanism(without): true}, func(step *gui.Step) {
		if spent += 1 + int(min(model.CostOf(step), mostCost)); step.Ended() {
			spent += freezeCost
		}
		if spent >= t.budget {
			settings.Steps = 1
		}
		if t.trace {
			describe(spent, step)
		}
	})
	if err != nil {
		return figures, err
	}
	ran := 0
	for _, script := range e.Model().Coverage() {
		ran += script.Ran
	}
	for _, finding := range store.Findings() {
		if t.trace {
			fmt.Fprintf(os.Stderr, "found %s %.100q\n", finding.Oracle, finding.Message)
		}
	}
	return [...]int{len(store.Findings()), ran / 1000, e.Progress().States, e.Progress().Steps}, nil
}

func describe(spent int, step *gui.Step) {
	target := ""
	if w := step.Action.Target; w != nil {
		target = w.Name()
	}
	fmt.Fprintf(os.Stderr, "%d %s %.30q %.24q %s\n", spent, step.Action.Kind, target, step.Action.Text, step.State.Address)
}
