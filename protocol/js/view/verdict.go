package view

import (
	"cmp"
	"strings"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// evidence carries through a script the parts of a verdict that it cannot change.
type evidence struct {
	readOnly
	verdict oracle.Verdict
}

func (*evidence) Keys() []string        { return nil }
func (*evidence) Has(string) bool       { return false }
func (*evidence) Get(string) goja.Value { return nil }

// Verdicts shows verdicts about state as plain objects, which the script may change or copy.
func (v *View) Verdicts(state *gui.State, verdicts []oracle.Verdict) goja.Value {
	return sandbox.Array(v.script, verdicts, func(verdict oracle.Verdict) goja.Value {
		object := v.script.Data(map[string]any{
			"oracle": verdict.Oracle, "severity": verdict.Severity, "message": verdict.Message, "request": verdict.Request,
		}).ToObject(v.vm)
		v.script.Must(object.Set("widget", v.Widget(state, verdict.Widget)))
		v.script.Must(object.Set("evidence", v.vm.NewDynamicObject(&evidence{verdict: verdict})))
		return object
	})
}

// VerdictsOf reads a list of verdicts. Those that the script made itself come from the oracle called own.
func (v *View) VerdictsOf(value goja.Value, own string) []oracle.Verdict {
	return sandbox.Items(v.script, value, "verdicts", func(value goja.Value) oracle.Verdict {
		fields := v.script.Fields(value, "a verdict", "oracle", "severity", "message", "widget", "request", "evidence")
		var verdict oracle.Verdict
		if given, ok := behind[*evidence](fields.Get("evidence")); ok {
			verdict = given.verdict
		} else {
			verdict = v.About(fields.Get("widget"))
			verdict.Oracle = own
		}
		// A replay must know an oracle by its name before it starts.
		if name := sandbox.TextOf(fields.Get("oracle")); name != "" && name != verdict.Oracle {
			v.script.Throw("a verdict cannot be given the oracle %q: leave that out, or declare an oracle of that name", name)
		}
		if verdict.Message = sandbox.TextOf(fields.Get("message")); verdict.Message == "" {
			v.script.Throw("a verdict needs a message")
		}
		verdict.Severity = v.SeverityOf(fields.Get("severity"))
		return verdict
	})
}

// About starts a verdict on a widget, which may be absent.
func (v *View) About(widget goja.Value) oracle.Verdict {
	if sandbox.IsAbsent(widget) {
		return oracle.Verdict{}
	}
	w := v.WidgetOf(widget)
	return oracle.Verdict{Widget: w.Widget, Place: w.Sort()}
}

// SeverityOf reads a severity, which is Error if absent.
func (v *View) SeverityOf(value goja.Value) oracle.Severity {
	severity := cmp.Or(oracle.Severity(strings.ToLower(sandbox.TextOf(value))), oracle.Error)
	if severity != oracle.Error && severity != oracle.Warning {
		v.script.Throw(`a severity is "error" or "warning", not %q`, severity)
	}
	return severity
}
