package js

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
	"github.com/rummage-gui/rummage/protocol/js/view"
	"github.com/rummage-gui/rummage/sequences"
)

// An appView is the running app as one script sees it, during one call.
type appView struct {
	ctx    context.Context
	app    protocol.App
	module *module
}

// forReading is for those who judge: an action of theirs would be judged in turn, without end.
func (a appView) forReading() goja.Value { return a.object(false) }
func (a appView) forActing() goja.Value  { return a.object(true) }

func (a appView) object(mayAct bool) goja.Value {
	script := a.module.script
	method := func(function sandbox.Function) func() goja.Value {
		return func() goja.Value { return script.VM.ToValue(function) }
	}
	acting := func(name string, act sandbox.Function) func() goja.Value {
		return method(func(call goja.FunctionCall) goja.Value {
			if !mayAct {
				script.Throw("app.%s cannot be called while a step is judged or a flow is considered", name)
			}
			a.needSession(name)
			return act(call)
		})
	}
	return script.Lazy(properties{
		"state":    func() goja.Value { return a.module.view.State(a.app.State()) },
		"steps":    func() goja.Value { return script.VM.ToValue(a.app.Steps()) },
		"evaluate": method(a.evaluate), "status": method(a.status),
		"do": acting("do", a.do), "perform": acting("perform", a.perform),
	})
}

func (a appView) needSession(name string) {
	if a.app.State() == nil {
		a.module.script.Throw("app.%s needs a running app: call it after the builtin of startSystem, and before that of stopSystem", name)
	}
}

func (a appView) do(call goja.FunctionCall) goja.Value {
	lines := a.module.lines(call.Argument(0))
	a.module.script.Outside(func() error { return a.app.Do(a.ctx, lines) })
	return goja.Undefined()
}

// lines reads script lines, and throws if they are malformed.
func (m *module) lines(value goja.Value) string {
	if value == nil || !goja.IsString(value) || strings.TrimSpace(value.String()) == "" {
		m.script.Throw("expected script lines, not %v", value)
	}
	text := value.String()
	refuse := func(line int, cause string) {
		lines := strings.Split(text, "\n")
		m.script.Throw("in `%s`: %s", strings.TrimSpace(lines[max(0, min(line, len(lines))-1)]), cause)
	}
	parsed, err := sequences.Parse("the lines", []byte(text))
	if syntax, ok := errors.AsType[*sequences.SyntaxError](err); ok {
		refuse(syntax.Line, syntax.Message)
	} else if err != nil {
		m.script.Throw("%v", err)
	}
	for _, step := range parsed.Steps {
		if step.Check != nil && step.Check.Fault != nil {
			refuse(step.Line, "only a script file can check for faults")
		}
	}
	return text
}

func (a appView) perform(call goja.FunctionCall) goja.Value {
	choice := a.module.view.ChoiceOf(call.Argument(0))
	a.module.script.Outside(func() error {
		if choice.Flow != nil {
			return a.app.Do(a.ctx, choice.Flow.Lines)
		}
		return a.app.Perform(a.ctx, choice.Action)
	})
	return goja.Undefined()
}

// catching keeps what the script's own code throws in the page apart from troubles with the page.
const catching = `(async () => { try { return { value: await %s }; } catch (error) { return { thrown: String(error) }; } })()`

func (a appView) evaluate(call goja.FunctionCall) goja.Value {
	script, code := a.module.script, call.Argument(0)
	a.needSession("evaluate")
	if a.app.State().NativeDialog() != nil {
		return goja.Undefined() // the page's scripts stand still until it is answered
	}
	var expression string
	if _, isFunction := goja.AssertFunction(code); isFunction {
		arguments := sandbox.Array(script, call.Arguments[1:], func(value goja.Value) goja.Value { return value })
		expression = fmt.Sprintf("(%s)(...%s)", code, script.JSON(arguments))
	} else {
		quoted, _ := json.Marshal(code.String()) //nolint:errchkjson // a string always has a JSON form
		expression = fmt.Sprintf("(0, eval)(%s)", quoted)
	}

	var result struct {
		Value  json.RawMessage
		Thrown *string
	}
	script.Outside(func() error {
		answer, err := a.app.Evaluate(a.ctx, fmt.Sprintf(catching, expression))
		if errors.Is(err, gui.ErrInterrupted) {
			return nil // a dialog opened, or the page went: the next step will show it
		} else if err != nil {
			return err
		}
		return json.Unmarshal(answer, &result)
	})
	if result.Thrown != nil {
		script.Throw("in the page: %s", *result.Thrown)
	}
	if result.Value == nil {
		return goja.Undefined()
	}
	return script.Data(result.Value)
}

func (a appView) status(call goja.FunctionCall) goja.Value {
	m, target := a.module, call.Argument(0)
	address, page := target.String(), ""
	if view.IsWidget(target) {
		link := m.view.WidgetOf(target)
		if avoids := m.runtime.options.Avoids; avoids != nil && avoids(link.State, link.Widget) {
			return goja.Undefined()
		}
		address, page = link.Link, link.State.Address
	}
	status := unknown
	m.script.Unmetered(func() {
		status = m.runtime.links.status(a.ctx, address)
		if page != "" && isFailure(status) && m.runtime.links.mayHide(a.ctx, page) {
			m.runtime.options.Log.Warn("The page cannot be fetched from outside the browser, so a link that fails is reported only if a click on it fails too.")
			status = unknown
		}
	})
	if status == unknown {
		return goja.Undefined()
	}
	return m.script.VM.ToValue(status)
}
