// Command search shows what each mechanism of the guided strategy gains, by
// exploring without it. The app is the demo, or the address in the argument.
//
// The budget is counted and not timed, so the figures are the same on any
// machine: a step costs 1, its loads and requests what the model charges, and a freeze 500.
// Each figure is a mean over the whole budget, so finding a thing sooner counts, and is given with its standard error.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"strings"
	"time"

	"gonum.org/v1/gonum/stat"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/strategy"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/bench/rig"
	"github.com/rummage-gui/rummage/internal/demo"
)

const mostCost, freezeCost, marks = 30, 500, 50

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
	seed, seeds := flag.Int64("seed", 1, "the first seed"), flag.Int64("seeds", 3, "how many runs make a mean")
	variants := flag.String("without", "nothing,guidance,routes,circumstances,costs,traps,forms,spoiling,orders,feedback,bandit", "what to go without, in turn")
	flag.Parse()
	if t.address = flag.Arg(0); t.address == "" {
		t.address = httptest.NewServer(demo.New(demo.Options{})).URL + "/"
	}
	fmt.Println("without\tfindings\tkB of code run\tstates")
	for variant := range strings.SplitSeq(*variants, ",") {
		var columns [3][]float64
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
			mean, deviation := stat.MeanStdDev(figures, nil)
			fmt.Printf("\t%.1f ± %.1f", mean, stat.StdErr(deviation, float64(len(figures))))
		}
		fmt.Println()
	}
}

// run returns the means of its findings, code and states over the marks.
func (t trial) run(without string, seed int64) (means [3]float64, err error) {
	settings := configs.Defaults()
	settings.Target, settings.Start, settings.Seed, settings.For, settings.TriageFor = t.address, t.start, seed, 0, 0
	settings.FreezeAfter = time.Second
	if without == "guidance" {
		settings.Strategy = "random"
	}
	spent, passed := 0, 0
	r := rig.Rig{Without: map[strategy.Mechanism]bool{strategy.Mechanism(without): true}}
	r.Watch = func(step *gui.Step) {
		if spent += 1 + int(min(model.CostOf(step), mostCost)); step.Ended() {
			spent += freezeCost
		}
		for ; passed < min(marks, spent*marks/t.budget); passed++ {
			for i, figure := range figuresOf(&r) {
				means[i] += figure / marks
			}
		}
		if passed == marks {
			settings.Steps = 1
		}
		if t.trace {
			describe(spent, step)
		}
	}
	if err := r.Explore(context.Background(), settings); err != nil {
		return means, err
	}
	if t.trace {
		for _, finding := range r.Store.Findings() {
			fmt.Fprintf(os.Stderr, "found %s %.100q\n", finding.Oracle, finding.Message)
		}
	}
	return means, nil
}

func figuresOf(r *rig.Rig) [3]float64 {
	ran := 0
	for _, script := range r.Explorer.Model().Coverage() {
		ran += script.Ran
	}
	return [...]float64{float64(len(r.Store.Findings())), float64(ran) / 1000, float64(r.Explorer.Progress().States)}
}

func describe(spent int, step *gui.Step) {
	target := ""
	if w := step.Action.Target; w != nil {
		target = w.Name()
	}
	fmt.Fprintf(os.Stderr, "%d %s %.30q %.24q %s\n", spent, step.Action.Kind, target, step.Action.Text, step.State.Address)
}
