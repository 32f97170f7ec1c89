package js

import (
	"context"
	"slices"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// One in suggestionOdds of the texts that the explorer makes up is a script's suggestion.
const suggestionOdds = 8

// A flow is one call of flow() in a script.
type flow struct {
	part
	offer   *protocol.Flow
	applies func(state *gui.State, app appView) bool
}

func (m *module) declareFlow(call goja.FunctionCall) {
	f := &flow{part: m.newPart("flow", call.Argument(0))}
	fields := m.script.Fields(call.Argument(1), "a flow", "when", "do")
	f.offer = &protocol.Flow{Name: call.Argument(0).String(), Lines: m.lines(fields.Get("do"))}
	switch when := fields.Get("when"); {
	case sandbox.IsAbsent(when):
		m.script.Throw("a flow needs a when: a clue that must be on the screen, or a function of the state")
	case goja.IsString(when):
		selector := m.view.Selector(when)
		f.applies = func(state *gui.State, _ appView) bool {
			w := selector.Find(state)
			return w != nil && w.Usable()
		}
	default:
		m.function(when, "a flow's when")
		f.applies = func(state *gui.State, app appView) bool {
			given := properties{"state": func() goja.Value { return m.view.State(state) }, "app": app.forReading}
			return m.script.Call(when, m.script.Lazy(given)).ToBoolean()
		}
	}
	m.flows = append(m.flows, f)
}

// withFlows adds the flows whose precondition holds.
func (r *Runtime) withFlows(ctx context.Context, app protocol.App, state *gui.State, choices []protocol.Choice) ([]protocol.Choice, error) {
	choices = slices.Clip(choices) // the spare room is the built-in's
	for _, m := range r.modules {
		for _, f := range m.flows {
			applies := false
			if _, err := r.attempt(&f.part, func() { applies = f.applies(state, appView{ctx, app, m}) }); err != nil {
				return nil, err
			}
			if applies {
				choices = append(choices, protocol.Choice{Flow: f.offer})
			}
		}
	}
	return choices, nil
}

func (m *module) declareSuggestion(call goja.FunctionCall) {
	for _, text := range call.Arguments {
		if !goja.IsString(text) || text.String() == "" {
			m.script.Throw("suggest takes texts, not %v", text)
		}
		m.suggestions = append(m.suggestions, text.String())
	}
}

// withSuggestion now and then gives a script's text to an Enter into a field of free text.
func (r *Runtime) withSuggestion(choice protocol.Choice) protocol.Choice {
	if choice.Kind != gui.Enter || choice.Text != "" || !takesFreeText(choice.Target) {
		return choice
	}
	var texts []string
	for _, m := range r.modules {
		texts = append(texts, m.suggestions...)
	}
	if len(texts) > 0 && r.random.IntN(suggestionOdds) == 0 {
		choice.Text = texts[r.random.IntN(len(texts))]
	}
	return choice
}

func takesFreeText(w *gui.Widget) bool {
	return w != nil && w.Role == gui.TextBox && (w.Field == nil || slices.Contains([]string{"text", "multiline", "search"}, w.Field.Type))
}
