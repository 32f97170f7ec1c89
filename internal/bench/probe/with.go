package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/sequences"
)

const width, height = 1280, 800

func withProbe(ctx context.Context, script *sequences.Script, address string) (text string, err error) {
	plugin, err := chromium.New(web.Options{Width: width, Height: height, FreezeAfter: time.Minute, Scope: gui.NewScope([]string{address}, nil)})
	if err != nil {
		return "", err
	}
	defer plugin.Close()
	session, err := plugin.Start(ctx, gui.RealPace)
	if err != nil {
		return "", err
	}
	var outcome gui.Outcome
	for _, step := range script.AimedAt(address) {
		if outcome, err = follow(ctx, session, step, outcome); err != nil {
			return "", fmt.Errorf("%s:%d: %w", script.Path, step.Line, err)
		}
	}
	time.Sleep(afterwards)
	value, err := session.(gui.Evaluator).Evaluate(ctx, shownText) //nolint:errcheck,forcetypeassert // a browser's session is one
	if err != nil {
		return "", err
	}
	err = json.Unmarshal(value, &text)
	return text, err
}

// follow performs a step once its widget is there.
func follow(ctx context.Context, session gui.Session, step sequences.Step, last gui.Outcome) (gui.Outcome, error) {
	for tries := 0; ; tries++ {
		action, err := step.Action(last.State, sequences.NewVariables(os.LookupEnv))
		if err == nil {
			return session.Perform(ctx, action)
		}
		if tries == 20 {
			return last, err
		}
		if last, err = session.Perform(ctx, gui.Action{Kind: gui.Wait, Text: "250ms"}); err != nil {
			return last, err
		}
	}
}
