package js_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/protocol/js"
)

const imports = `import { flow, oracle, suggest } from "rummage"; `

// A rig is an app made of drawn screens, with a clock that moves only when it is waited for.
type rig struct {
	t        *testing.T
	runtime  *js.Runtime
	protocol protocol.Protocol
	log      strings.Builder
	now      time.Time

	state *gui.State
	// screen draws what follows an action; if it is nil the screen stays.
	screen func() string
	// trouble is what Do and Evaluate return.
	trouble  error
	done     []string
	verdicts []oracle.Verdict
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// withScript loads source as the protocol, which may hold oracles too.
func withScript(t *testing.T, source string) *rig {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, "rules.js", imports+source)
	return withOptions(t, js.Options{Protocol: "rules.js"})
}

func withOptions(t *testing.T, options js.Options) *rig {
	t.Helper()
	r := &rig{t: t, now: time.Unix(0, 0)}
	options.Log = slog.New(slog.NewTextHandler(&r.log, nil))
	options.Now = func() time.Time { return r.now }
	var err error
	if r.runtime, err = js.Load(options); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.runtime.Close)
	r.protocol = r.runtime.Wrap(r.builtin())
	return r
}

func (r *rig) builtin() protocol.Protocol {
	note := func(what string) func(context.Context, protocol.App) error {
		return func(context.Context, protocol.App) error {
			r.done = append(r.done, what)
			return nil
		}
	}
	return protocol.Protocol{
		StartSystem: func(ctx context.Context, app protocol.App) error {
			r.state = guitest.Tree("button \"One\"\nbutton \"Two\"\ntextbox \"Name\"")
			return note("start")(ctx, app)
		},
		BeginSequence: note("begin"), FinishSequence: note("finish"), StopSystem: note("stop"),
		GetState: func(context.Context, protocol.App) (*gui.State, error) { return r.state, nil },
		DeriveActions: func(_ context.Context, _ protocol.App, state *gui.State) (choices []protocol.Choice, _ error) {
			for w := range state.Root.All() {
				if w.Role == gui.Button {
					choices = append(choices, protocol.Choice{Action: gui.Action{Kind: gui.Click, Target: w}})
				}
			}
			return choices, nil
		},
		SelectAction: func(_ context.Context, _ protocol.App, _ *gui.State, choices []protocol.Choice) (protocol.Choice, error) {
			return choices[0], nil
		},
		ExecuteAction: func(ctx context.Context, _ protocol.App, choice protocol.Choice) error {
			if choice.Flow != nil {
				return r.Do(ctx, choice.Flow.Lines)
			}
			return r.Perform(ctx, choice.Action)
		},
		GetVerdicts: func(_ context.Context, _ protocol.App, step *gui.Step) ([]oracle.Verdict, error) {
			if step.Action.Text == "boom" {
				return []oracle.Verdict{{Oracle: "builtin", Severity: oracle.Error, Message: "boom", Place: "app.js:1"}}, nil
			}
			return nil, nil
		},
		MoreActions: func(context.Context, protocol.App) (bool, error) { return r.Steps() < 1, nil },
	}
}

func (r *rig) State() *gui.State { return r.state }

func (r *rig) Steps() (steps int) {
	for _, what := range r.done {
		if strings.Contains(what, " ") {
			steps++
		}
	}
	return steps
}

func (r *rig) Perform(ctx context.Context, action gui.Action) error {
	what := action.Text
	if action.Target != nil {
		what = strings.TrimSpace(action.Target.Name() + " " + what)
	}
	r.done = append(r.done, string(action.Kind)+" "+what)
	if span, err := time.ParseDuration(action.Text); action.Kind == gui.Wait && err == nil {
		r.now = r.now.Add(span)
	}
	after := r.state
	if r.screen != nil {
		after = guitest.Tree(r.screen())
	}
	return r.judge(ctx, action, gui.Outcome{State: after})
}

func (r *rig) Do(ctx context.Context, lines string) error {
	if r.trouble != nil {
		return r.trouble
	}
	return r.Perform(ctx, gui.Action{Kind: "do", Text: lines})
}

// Evaluate finds an empty text, whatever it is asked.
func (r *rig) Evaluate(context.Context, string) (json.RawMessage, error) {
	return json.RawMessage(`{"value": ""}`), r.trouble
}

func (r *rig) judge(ctx context.Context, action gui.Action, outcome gui.Outcome) error {
	step := &gui.Step{Before: r.state, Action: action, Outcome: outcome}
	r.state = outcome.State
	verdicts, err := r.protocol.GetVerdicts(ctx, r, step)
	r.verdicts = append(r.verdicts, verdicts...)
	return err
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// show judges a step that ends on the drawn screen.
func (r *rig) show(tree string, action ...gui.Action) {
	r.t.Helper()
	r.must(r.judge(r.t.Context(), append(action, gui.Action{})[0], gui.Outcome{State: guitest.Tree(tree)}))
}

func (r *rig) click(mark string) gui.Action {
	return gui.Action{Kind: gui.Click, Target: guitest.Marked(r.state, mark)}
}

// sequence runs the loop once through.
func (r *rig) sequence() error {
	ctx, p := r.t.Context(), r.protocol
	r.must(p.StartSystem(ctx, r))
	if err := p.BeginSequence(ctx, r); err != nil {
		return err
	}
	for {
		more, err := p.MoreActions(ctx, r)
		if r.must(err); !more {
			break
		}
		state, err := p.GetState(ctx, r)
		r.must(err)
		choices, err := p.DeriveActions(ctx, r, state)
		r.must(err)
		choice, err := p.SelectAction(ctx, r, state, choices)
		r.must(err)
		r.must(p.ExecuteAction(ctx, r, choice))
	}
	r.must(p.FinishSequence(ctx, r))
	return p.StopSystem(ctx, r)
}

// assertSaid checks the messages since it was last called, and that no script is broken.
func (r *rig) assertSaid(want ...string) {
	r.t.Helper()
	if faults := r.runtime.Faults(); len(faults) > 0 {
		r.t.Fatal(faults)
	}
	r.assertMessages(want...)
}

func (r *rig) assertMessages(want ...string) {
	r.t.Helper()
	var got []string
	for _, verdict := range r.verdicts {
		got = append(got, verdict.Message)
	}
	r.verdicts = nil
	assertEqual(r.t, got, want)
}

func (r *rig) assertFault(parts ...string) {
	r.t.Helper()
	faults := r.runtime.Faults()
	if len(faults) != 1 || strings.Count(r.log.String(), "switched off") != 1 {
		r.t.Fatalf("want one fault, logged once; got %v and the log %q", faults, r.log.String())
	}
	assertSays(r.t, faults[0], parts...)
}

func assertSays(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want it to say %q", err, part)
		}
	}
}

func assertEqual(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}
