package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/sequences"
)

const wide, narrow = 1280, 900

// A browser shows one app.
type browser struct {
	plugin  gui.Plugin
	setUp   *sequences.Script
	session gui.Session
	state   *gui.State
}

func newBrowser(ctx context.Context, app string, width int) (b *browser, err error) {
	b = &browser{setUp: &sequences.Script{Steps: []sequences.Step{{Kind: gui.Open, Text: sequences.Literal(app)}}}}
	if strings.HasSuffix(app, ".seq") {
		if b.setUp, err = sequences.ParseFile(app); err != nil {
			return nil, err
		}
	}
	scope := gui.NewScope([]string{string(b.setUp.Steps[0].Text)}, nil)
	if b.plugin, err = chromium.New(web.Options{Width: width, Height: 800, FreezeAfter: 20 * time.Second, Scope: scope}); err != nil {
		return nil, err
	}
	if err := b.restart(ctx); err != nil {
		return nil, errors.Join(err, b.plugin.Close())
	}
	return b, nil
}

func (b *browser) restart(ctx context.Context) (err error) {
	if b.session != nil {
		_ = b.session.Close()
	}
	if b.session, err = b.plugin.Start(ctx, gui.FastForward); err != nil {
		return err
	}
	for _, step := range b.setUp.Steps {
		if err := b.follow(ctx, step); err != nil {
			return fmt.Errorf("%s: %w", step, err)
		}
	}
	return nil
}

func (b *browser) follow(ctx context.Context, step sequences.Step) error {
	action, err := step.Action(b.state, sequences.NewVariables(os.LookupEnv))
	if err != nil {
		return err
	}
	return b.perform(ctx, action)
}

func (b *browser) perform(ctx context.Context, action gui.Action) error {
	outcome, err := b.session.Perform(ctx, action)
	if err != nil {
		return err
	}
	if b.state = outcome.State; b.state.NativeDialog() != nil {
		return b.perform(ctx, gui.Action{Kind: gui.Dismiss})
	}
	return nil
}

func (b *browser) observe(ctx context.Context) (*gui.State, error) {
	outcome, err := b.session.Observe(ctx)
	if err == nil {
		b.state = outcome.State
	}
	return b.state, err
}

func (b *browser) evaluate(ctx context.Context, source string, result any) error {
	evaluator, ok := b.session.(gui.Evaluator)
	if !ok {
		return errors.New("the session runs no JavaScript")
	}
	value, err := evaluator.Evaluate(ctx, source)
	if err != nil || result == nil {
		return err
	}
	return json.Unmarshal(value, result)
}

// actions lists a click or some typing for each widget that takes one and stays in the app.
func (b *browser) actions(random *rand.Rand) []gui.Action {
	scope := gui.NewScope([]string{b.state.Address}, nil)
	names := []string{"Apples", "Bread", "Cheese", "Dates", "Eggs", "Flour", "Grapes", "Honey"}
	var actions []gui.Action
	for w := range b.state.Root.All() {
		switch {
		case w.Role == gui.Window, w.Role == gui.Link && w.Link != "" && !scope.MayVisit(w.Link):
		case w.Can(gui.Editable) && w.Field != nil && w.Field.Type == "text":
			actions = append(actions, gui.Action{Kind: gui.Enter, Target: w, Text: names[random.IntN(len(names))]})
		case w.Can(gui.Clickable | gui.Checkable):
			actions = append(actions, gui.Action{Kind: gui.Click, Target: w})
		}
	}
	return actions
}
