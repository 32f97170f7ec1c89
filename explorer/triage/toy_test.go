package triage_test

import (
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/protocol"
)

const home = "http://localhost/"

// A toy is an app without a browser: two pages with the same buttons, and a link from each to the other.
type toy struct {
	// react says what a click throws, if anything.
	react func(s *toySession, button string) string
	// shallow makes every address but the first answer 404.
	shallow bool
	// gone is a button that is no longer drawn.
	gone string
	// greets makes the app open with an alert, as one that a timer raises may, at the real pace only.
	greets bool
	// takes says how long an action on a button, or on none, lasts.
	takes  func(button string) time.Duration
	starts map[gui.Pace]int
}

type toySession struct {
	*toy
	pace    gui.Pace
	page    string
	clicks  int
	clicked map[string]bool
}

func (t *toy) Lacks() []gui.Feature { return nil }

func (t *toy) Close() error { return nil }

func (t *toy) Start(_ context.Context, pace gui.Pace) (gui.Session, error) {
	t.starts[pace]++
	return &toySession{toy: t, pace: pace, clicked: map[string]bool{}}, nil
}

func (s *toySession) Screenshot(_ context.Context, w *gui.Widget) (gui.Picture, error) {
	if w == nil {
		return gui.Picture{JPEG: []byte("screen")}, nil
	}
	return gui.Picture{JPEG: []byte("screen"), Mark: &w.Box}, nil
}

func (s *toySession) Observe(ctx context.Context) (gui.Outcome, error) {
	return s.Perform(ctx, gui.Action{})
}

func (s *toySession) Perform(ctx context.Context, action gui.Action) (outcome gui.Outcome, err error) {
	if s.takes != nil {
		label := ""
		if action.Target != nil {
			label = action.Target.Label
		}
		select {
		case <-time.After(s.takes(label)):
		case <-ctx.Done():
		}
	}
	switch {
	case action.Kind == gui.Open:
		if s.page = strings.TrimPrefix(action.Text, home); s.shallow && s.page != "" {
			outcome.Events = []gui.Event{{Kind: gui.Requested, Request: &gui.Request{URL: action.Text, Purpose: gui.ForPage, Status: 404}}}
		}
	case action.Kind != gui.Click:
	case action.Target.Label == "Turn":
		s.page = map[string]string{"": "other"}[s.page]
	default:
		s.clicks++
		s.clicked[s.page+action.Target.Label] = true
		if message := s.react(s, s.page+action.Target.Label); message == "freeze" {
			outcome.Events = []gui.Event{{Kind: gui.Froze, Message: message}}
		} else if message != "" {
			outcome.Events = []gui.Event{{Kind: gui.Threw, Message: message}}
		}
	}
	tree := fmt.Sprintf("window link=%q\n  text \"%d clicks\"\n  button \"Turn\"", home+s.page, s.clicks)
	for i, label := range []string{"Arm", "Fire", "Red", "Green", "Blue"} {
		if label != s.gone {
			tree += fmt.Sprintf("\n  button %q id=%d", label, 100+10*len(s.page)+i)
		}
	}
	outcome.State = guitest.Tree(tree)
	if s.greets && s.pace == gui.RealPace && action.Kind == gui.Open {
		outcome.State = guitest.Tree(fmt.Sprintf("window link=%q\n  dialog \"Welcome\" native class=%q", home, gui.NoticeClass))
	}
	return outcome, ctx.Err()
}

type noScripts struct{}

func (noScripts) Wrap(builtin protocol.Protocol) protocol.Protocol { return builtin }
func (noScripts) Waiting() bool                                    { return false }

func environment(plugin gui.Plugin, address string) runner.Environment {
	settings := configs.Defaults()
	settings.Target = address
	return runner.Environment{
		Plugin: plugin, Settings: settings, Scope: gui.NewScope([]string{address}, nil), Scripts: noScripts{}, Log: slog.New(slog.DiscardHandler),
	}
}

// meet follows each list of clicks in a sequence of its own, and returns the store of what they met.
func (t *toy) meet(tb testing.TB, trails ...[]string) *triage.Store {
	tb.Helper()
	t.starts = map[gui.Pace]int{}
	env := environment(t, home)
	env.Settings.Timeout = 0
	store := triage.NewStore(env, func(*triage.Finding) {})
	for _, clicks := range trails {
		var lines strings.Builder
		for _, label := range clicks {
			fmt.Fprintf(&lines, "Click on %q\n", label)
		}
		follow(tb, env, store, lines.String())
	}
	clear(t.starts)
	return store
}

func follow(tb testing.TB, env runner.Environment, store *triage.Store, lines string) {
	tb.Helper()
	r := runner.New(env)
	r.OnStep = func(step *gui.Step, verdicts []oracle.Verdict) { store.Record(r, step, verdicts) }
	err := r.Start(tb.Context(), env.Settings.Target, gui.FastForward)
	if err == nil {
		err = r.Do(tb.Context(), lines)
	}
	if stopErr := r.Stop(tb.Context()); err != nil || stopErr != nil {
		tb.Fatal(err, stopErr)
	}
}

// noise is clicks that lead to no fault, and end on the page where they began.
func noise(random *rand.Rand, n int) []string {
	clicks, turned := make([]string, n), false
	for i := range clicks {
		clicks[i] = []string{"Red", "Green", "Blue", "Turn"}[random.IntN(4)]
		if i == n-1 {
			clicks[i] = map[bool]string{true: "Turn", false: "Red"}[turned]
		}
		turned = turned != (clicks[i] == "Turn")
	}
	return clicks
}

func scriptOf(f *triage.Finding) string {
	var lines []string
	for _, line := range f.Lines() {
		if line.Check == nil {
			lines = append(lines, line.String())
		}
	}
	return strings.Join(lines, "; ")
}
