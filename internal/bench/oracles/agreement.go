package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/protocol/js"
)

const (
	axePath        = "node_modules/axe-core/axe.min.js"
	leastAgreement = 0.95
)

//go:embed compare.js
var compare string

// A comparison is of the elements that one oracle, or axe-core's rules for the same thing, flag.
type comparison struct {
	Oracle            string
	Both              int
	OnlyOurs, OnlyAxe []string
}

// A trial compares the oracles with axe-core under one choice of its options.
type trial struct {
	Name        string
	Comparisons []comparison
}

func measureAgreement(ctx context.Context, addresses []string) error {
	axe, err := os.ReadFile(axePath)
	if err != nil {
		return err
	}
	plugin, err := newPlugin(addresses...)
	if err != nil {
		return err
	}
	defer plugin.Close()
	var short error
	for _, address := range addresses {
		trials, err := compareOn(ctx, plugin, address, string(axe))
		if err != nil {
			return fmt.Errorf("%s: %w", address, err)
		}
		for _, t := range trials {
			if title := address + ", " + t.Name; report(title, t.Comparisons) < leastAgreement {
				short = errors.Join(short, fmt.Errorf("%s: they agree on under %.0f%%", title, 100*leastAgreement))
			}
		}
	}
	return short
}

func report(title string, comparisons []comparison) float64 {
	fmt.Println(title)
	both, either := 0, 0
	for _, c := range comparisons {
		fmt.Printf("  %-14s both %3d, only rummage %d, only axe-core %d\n", c.Oracle, c.Both, len(c.OnlyOurs), len(c.OnlyAxe))
		for _, element := range c.OnlyOurs {
			fmt.Println("    rummage: ", element)
		}
		for _, element := range c.OnlyAxe {
			fmt.Println("    axe-core:", element)
		}
		both, either = both+c.Both, either+c.Both+len(c.OnlyOurs)+len(c.OnlyAxe)
	}
	agreement := 1.0
	if either > 0 {
		agreement = float64(both) / float64(either)
	}
	fmt.Printf("  they agree on %d of %d elements, %.1f%%\n", both, either, 100*agreement)
	return agreement
}

func compareOn(ctx context.Context, plugin gui.Plugin, address, axe string) ([]trial, error) {
	session, err := plugin.Start(ctx, gui.RealPace)
	if err != nil {
		return nil, err
	}
	defer session.Close()
	state, err := openAtRest(ctx, session, address)
	if err != nil {
		return nil, err
	}
	flagged, err := flag(ctx, state)
	if err != nil {
		return nil, err
	}
	page, ok := session.(gui.Evaluator)
	if !ok {
		return nil, errors.New("the session cannot run scripts")
	}
	ours, err := json.Marshal(flagged)
	if err != nil {
		return nil, err
	}
	answer, err := page.Evaluate(ctx, fmt.Sprintf("%s;\n%s\ncompare(%s, %s)", axe, compare, ours, web.ProbeMethod("idOf")))
	if err != nil {
		return nil, err
	}
	var trials []trial
	err = json.Unmarshal(answer, &trials)
	return trials, err
}

// openAtRest lets the page finish arriving, so that both tools judge the same screen.
func openAtRest(ctx context.Context, session gui.Session, address string) (*gui.State, error) {
	outcome, err := session.Perform(ctx, gui.Action{Kind: gui.Open, Text: address})
	if err == nil {
		outcome, err = session.Perform(ctx, gui.Action{Kind: gui.Wait, Text: "2s"})
	}
	if err == nil && outcome.State.NativeDialog() != nil {
		outcome, err = session.Perform(ctx, gui.Action{Kind: gui.Accept})
	}
	return outcome.State, err
}

// flag returns each oracle's messages by the probe's number for the node.
func flag(ctx context.Context, state *gui.State) (map[string]map[uint32]string, error) {
	scripts, err := js.Load(js.Options{
		Library: map[string]map[string]any{"contrast": nil, "alt-text": nil, "control-names": nil}, EveryWidget: true,
	})
	if err != nil {
		return nil, err
	}
	defer scripts.Close()
	verdicts, err := judge(ctx, scripts, &gui.Step{Outcome: gui.Outcome{State: state}})
	flagged := map[string]map[uint32]string{}
	for _, name := range scripts.Names() {
		flagged[name] = map[uint32]string{}
	}
	for _, verdict := range verdicts {
		flagged[verdict.Oracle][uint32(verdict.Widget.ID)] = verdict.Message
	}
	return flagged, err
}
