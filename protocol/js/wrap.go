package js

import (
	"context"
	"maps"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/protocol"
)

// Wrap returns builtin with the scripts' oracles and flows added, and their
// hooks around that. An error of the app that a script does not catch comes
// back as it is. The protocols of one runtime must take turns by whole sequences.
func (r *Runtime) Wrap(builtin protocol.Protocol) protocol.Protocol {
	if len(r.modules) == 0 && (!r.options.Watch || len(r.options.Oracles) == 0) {
		return builtin
	}
	w := wrapper{r, builtin}
	return protocol.Protocol{
		StartSystem: w.startSystem, BeginSequence: w.plain("beginSequence", builtin.BeginSequence),
		GetState: w.getState, DeriveActions: w.deriveActions, SelectAction: w.selectAction,
		ExecuteAction: w.executeAction, GetVerdicts: w.getVerdicts, MoreActions: w.moreActions,
		FinishSequence: w.plain("finishSequence", builtin.FinishSequence), StopSystem: w.stopSystem,
	}
}

type wrapper struct {
	*Runtime
	builtin protocol.Protocol
}

// given lists what a hook is handed: the app, and more.
func (h *hook) given(ctx context.Context, app protocol.App, more properties) properties {
	all := properties{"app": appView{ctx, app, h.module}.forActing}
	maps.Copy(all, more)
	return all
}

// plain wraps a step that has neither input nor result.
func (w wrapper) plain(name string, builtin func(context.Context, protocol.App) error) func(context.Context, protocol.App) error {
	return func(ctx context.Context, app protocol.App) error {
		h := w.hook(name)
		if h == nil {
			return builtin(ctx, app)
		}
		_, err := hookCall[nothing, nothing]{
			builtin: func(nothing) (nothing, error) { return nothing{}, builtin(ctx, app) },
			given:   h.given(ctx, app, nil),
		}.through(h, nothing{})
		return err
	}
}

func (w wrapper) startSystem(ctx context.Context, app protocol.App) error {
	w.reload()
	started := false
	start := func(ctx context.Context, app protocol.App) error {
		started = true
		w.promises.startSequence()
		for _, m := range w.modules {
			for _, o := range m.oracles {
				o.memory = nil
			}
		}
		return w.builtin.StartSystem(ctx, app)
	}
	// Only the built-in can start a session, so a hook that leaves it out runs before it.
	if err := w.plain("startSystem", start)(ctx, app); err != nil || started {
		return err
	}
	return start(ctx, app)
}

func (w wrapper) stopSystem(ctx context.Context, app protocol.App) error {
	stopped := false
	stop := func(ctx context.Context, app protocol.App) error {
		stopped, w.promises.open = true, nil
		return w.builtin.StopSystem(ctx, app)
	}
	var err error
	if app.State() != nil {
		err = w.plain("stopSystem", stop)(ctx, app)
	}
	if stopped {
		return err
	}
	if stopErr := stop(ctx, app); err == nil {
		return stopErr
	}
	return err
}

func (w wrapper) getState(ctx context.Context, app protocol.App) (*gui.State, error) {
	h := w.hook("getState")
	if h == nil {
		return w.builtin.GetState(ctx, app)
	}
	return hookCall[nothing, *gui.State]{
		builtin: func(nothing) (*gui.State, error) { return w.builtin.GetState(ctx, app) },
		given:   h.given(ctx, app, nil),
		show:    h.module.view.State, read: h.module.view.StateOf,
	}.through(h, nothing{})
}

func (w wrapper) deriveActions(ctx context.Context, app protocol.App, state *gui.State) ([]protocol.Choice, error) {
	derive := func(from *gui.State) ([]protocol.Choice, error) {
		choices, err := w.builtin.DeriveActions(ctx, app, from)
		if err != nil {
			return nil, err
		}
		return w.withFlows(ctx, app, from, choices)
	}
	h := w.hook("deriveActions")
	if h == nil {
		return derive(state)
	}
	show := h.module.view
	return hookCall[*gui.State, []protocol.Choice]{
		builtin: derive, replaced: show.StateOf, read: show.ChoicesOf,
		given: h.given(ctx, app, properties{"state": func() goja.Value { return show.State(state) }}),
		show:  func(choices []protocol.Choice) goja.Value { return show.Choices(state, choices) },
	}.through(h, state)
}

func (w wrapper) selectAction(ctx context.Context, app protocol.App, state *gui.State, choices []protocol.Choice) (protocol.Choice, error) {
	h := w.hook("selectAction")
	if h == nil {
		return w.builtin.SelectAction(ctx, app, state, choices)
	}
	show := h.module.view
	return hookCall[[]protocol.Choice, protocol.Choice]{
		builtin: func(among []protocol.Choice) (protocol.Choice, error) {
			if len(among) == 0 {
				among = choices
			}
			return w.builtin.SelectAction(ctx, app, state, among)
		},
		given: h.given(ctx, app, properties{
			"state":   func() goja.Value { return show.State(state) },
			"actions": func() goja.Value { return show.Choices(state, choices) },
		}),
		replaced: show.ChoicesOf, read: show.ChoiceOf,
		show: func(choice protocol.Choice) goja.Value { return show.Choice(state, choice) },
	}.through(h, choices)
}

func (w wrapper) executeAction(ctx context.Context, app protocol.App, choice protocol.Choice) error {
	execute := func(choice protocol.Choice) (nothing, error) {
		return nothing{}, w.builtin.ExecuteAction(ctx, app, w.withSuggestion(choice))
	}
	h := w.hook("executeAction")
	if h == nil {
		_, err := execute(choice)
		return err
	}
	show, before := h.module.view, app.State()
	_, err := hookCall[protocol.Choice, nothing]{
		builtin: execute, replaced: show.ChoiceOf,
		given: h.given(ctx, app, properties{"action": func() goja.Value { return show.Choice(before, choice) }}),
	}.through(h, choice)
	return err
}

func (w wrapper) getVerdicts(ctx context.Context, app protocol.App, step *gui.Step) ([]oracle.Verdict, error) {
	w.reload()
	var verdicts []oracle.Verdict
	var err error
	judged := false
	// Oracles have memory, so they see a step once however often the hook asks.
	judge := func(nothing) ([]oracle.Verdict, error) {
		if !judged {
			judged = true
			if verdicts, err = w.builtin.GetVerdicts(ctx, app, step); err == nil {
				var more []oracle.Verdict
				more, err = w.judge(ctx, app, step)
				verdicts = append(verdicts, more...)
			}
		}
		return verdicts, err
	}
	h := w.hook("getVerdicts")
	if h == nil {
		return judge(nothing{})
	}
	m := h.module
	kept, hookErr := hookCall[nothing, []oracle.Verdict]{
		builtin: judge,
		given:   stepView{m, newSight(step), appView{ctx, app, m}}.properties(),
		show:    func(verdicts []oracle.Verdict) goja.Value { return m.view.Verdicts(step.State, verdicts) },
		read:    func(value goja.Value) []oracle.Verdict { return m.view.VerdictsOf(value, hookOracle) },
	}.through(h, nothing{})
	if !judged {
		w.promises.open = nil // nobody is left to settle them
	}
	return kept, hookErr
}

func (w wrapper) moreActions(ctx context.Context, app protocol.App) (bool, error) {
	if err := w.awaitPromises(ctx, app); err != nil {
		return false, err
	}
	h := w.hook("moreActions")
	if h == nil {
		return w.builtin.MoreActions(ctx, app)
	}
	script := h.module.script
	return hookCall[nothing, bool]{
		builtin: func(nothing) (bool, error) { return w.builtin.MoreActions(ctx, app) },
		given:   h.given(ctx, app, nil),
		show:    func(more bool) goja.Value { return script.VM.ToValue(more) },
		read: func(value goja.Value) bool {
			if goja.IsUndefined(value) {
				script.Throw("expected true or false, not undefined")
			}
			return value.ToBoolean()
		},
	}.through(h, nothing{})
}
