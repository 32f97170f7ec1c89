package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/configs/oracles"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol/js"
	"github.com/rummage-gui/rummage/sequences/clue"
)

const (
	warmUpSteps = 30
	timedSteps  = 300
	mostAdded   = 0.25
)

//go:embed orders.html
var orders []byte

// measureCost times the library and the plugin's part of the same steps. A
// whole step also derives and selects, so the share that it prints is an upper bound.
func measureCost(ctx context.Context) error {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(orders) }))
	defer server.Close()
	library := map[string]map[string]any{}
	for _, name := range oracles.Names() {
		library[name] = nil
	}
	library["field-pattern"] = map[string]any{"fields": map[string]any{"field": `"Total"`, "pattern": `\d+\.\d\d`}}
	library["label-style"] = map[string]any{"fonts": "Arial", "colors": []string{"#000000", "#0000ee"}}
	scripts, err := js.Load(js.Options{Library: library, Scope: gui.NewScope([]string{server.URL}, nil)})
	if err != nil {
		return err
	}
	defer scripts.Close()
	plugin, err := newPlugin(server.URL)
	if err != nil {
		return err
	}
	defer plugin.Close()
	session, err := plugin.Start(ctx, gui.FastForward)
	if err != nil {
		return err
	}
	defer session.Close()

	m := meter{session: session, scripts: scripts}
	if err := errors.Join(m.step(ctx, gui.Action{Kind: gui.Open, Text: server.URL}), m.step(ctx, gui.Action{Kind: gui.Reload})); err != nil {
		return err
	}
	fmt.Printf("%d oracles, a page of %d widgets\n", len(library), len(slices.Collect(m.state.Root.All())))
	m.report("a page load", 1)
	for i := range warmUpSteps + timedSteps {
		if i == warmUpSteps {
			m.reset()
		}
		button, err := clue.Locate(m.state.Bare(), &clue.Clue{Label: "Update"}, 0) // Bare, or the library would get the index for free
		if err != nil {
			return err
		}
		if err := m.step(ctx, gui.Action{Kind: gui.Click, Target: button}); err != nil {
			return err
		}
	}
	if added := m.report("a click", timedSteps); added > mostAdded {
		return fmt.Errorf("the library should add at most %.0f%% to a click", 100*mostAdded)
	}
	return nil
}

type meter struct {
	session gui.Session
	scripts *js.Runtime
	state   *gui.State

	performing, judging time.Duration
	changes             int
}

func (m *meter) reset() { m.performing, m.judging, m.changes = 0, 0, 0 }

func (m *meter) step(ctx context.Context, action gui.Action) error {
	if action.Kind == gui.Reload {
		m.reset() // the first load also pays for starting the browser
	}
	began := time.Now()
	outcome, err := m.session.Perform(ctx, action)
	if err != nil {
		return err
	}
	step := &gui.Step{Before: m.state, Action: action, Outcome: outcome}
	m.state = outcome.State
	m.changes += len(step.Changes()) // the built-in oracles need them too
	m.performing += time.Since(began)

	began = time.Now()
	_, err = judge(ctx, m.scripts, step)
	m.judging += time.Since(began)
	return err
}

func (m *meter) report(what string, steps int) float64 {
	each := func(total time.Duration) float64 { return total.Seconds() * 1000 / float64(steps) }
	added := m.judging.Seconds() / m.performing.Seconds()
	fmt.Printf("%-12s changes %4d widgets, takes %6.1f ms; the library adds %5.2f ms, %2.0f%%\n",
		what, m.changes/steps, each(m.performing), each(m.judging), 100*added)
	return added
}
