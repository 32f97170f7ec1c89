package js

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// maxVerdicts bounds what one oracle says of one step.
const maxVerdicts = 200

// A scriptOracle is one call of oracle() in a script.
type scriptOracle struct {
	part
	name     string
	severity oracle.Severity
	check    goja.Value
	// memory is the oracle's own object for the sequence, made when first read.
	memory *goja.Object
}

func (m *module) declareOracle(call goja.FunctionCall) {
	o := &scriptOracle{part: m.newPart("oracle", call.Argument(0)), name: call.Argument(0).String(), severity: oracle.Error}
	o.check = m.function(call.Argument(1), "an oracle")
	if settings := call.Argument(2); !sandbox.IsAbsent(settings) {
		o.severity = m.view.SeverityOf(m.script.Fields(settings, "an oracle's settings", "severity").Get("severity"))
	}
	if slices.Contains(oracle.Names(), o.name) {
		m.script.Throw("there is already a built-in %s", o.title)
	}
	for _, holder := range append([]*module{m}, m.runtime.modules...) {
		for _, other := range holder.oracles {
			if replaced := holder != m && holder.origin == m.origin; other.name == o.name && !replaced {
				m.script.Throw("there is already an %s, at %s", o.title, other.place)
			}
		}
	}
	m.oracles = append(m.oracles, o)
}

// judge asks every oracle about a step. After a crash or a freeze there is no new screen to judge.
func (r *Runtime) judge(ctx context.Context, app protocol.App, step *gui.Step) ([]oracle.Verdict, error) {
	if step.Ended() || step.State == nil {
		r.promises.open = nil
		return nil, nil
	}
	seen := newSight(step)
	verdicts, err := r.settlePromises(ctx, app, seen)
	if err != nil {
		return verdicts, err
	}
	for _, m := range r.modules {
		moduleSeen := seen
		if !m.judged && step.Before != nil {
			// All of the screen is new to a file that has just been picked up.
			moduleSeen = sightAgainst(step, &gui.Step{Outcome: step.Outcome})
		}
		m.judged = true
		for _, o := range m.oracles {
			j := &judgement{oracle: o, step: stepView{m, moduleSeen, appView{ctx, app, m}}}
			done, err := r.attempt(&o.part, j.run)
			if err != nil {
				return verdicts, err
			}
			if done {
				verdicts = append(verdicts, j.verdicts...)
			}
		}
	}
	return verdicts, nil
}

// A judgement is one oracle at work on one step.
type judgement struct {
	oracle   *scriptOracle
	step     stepView
	verdicts []oracle.Verdict
	said     map[[2]string]bool
}

func (j *judgement) run() {
	script, given := j.oracle.module.script, j.step.properties()
	canReport := false
	reporting := func(function sandbox.Function) func() goja.Value {
		return func() goja.Value {
			canReport = true
			return script.VM.ToValue(function)
		}
	}
	given["fail"], given["within"] = reporting(j.fail), reporting(j.within)
	given["memory"] = func() goja.Value {
		if j.oracle.memory == nil {
			j.oracle.memory = script.VM.NewObject()
		}
		return j.oracle.memory
	}
	// An oracle written as a predicate would otherwise pass in silence.
	if result := script.Call(j.oracle.check, script.Lazy(given)); !canReport && result.SameAs(script.VM.ToValue(false)) {
		script.Throw("returned false; to report a fault, call fail(message)")
	}
}

func (j *judgement) fail(call goja.FunctionCall) goja.Value {
	verdict := j.oracle.verdict(call.Argument(0), call.Argument(1))
	if sort := call.Argument(2); !sandbox.IsAbsent(sort) {
		if !goja.IsString(sort) {
			j.oracle.module.script.Throw("the third argument of fail is a text that names the sort of flaw, not %v", sort)
		}
		verdict = verdict.OfSort(oneLine(sort))
	}
	if j.oracle.module.runtime.options.EveryWidget || j.isNews(verdict) {
		j.verdicts = append(j.verdicts, verdict)
	}
	return goja.Undefined()
}

// isNews spares a flaw in a thousand rows a thousand signatures, which would make one finding.
func (j *judgement) isNews(verdict oracle.Verdict) bool {
	key := [2]string{verdict.Place, fixedPart(verdict.Message)}
	if j.said[key] || len(j.verdicts) >= maxVerdicts {
		return false
	}
	if j.said == nil {
		j.said = map[[2]string]bool{}
	}
	j.said[key] = true
	return true
}

func (o *scriptOracle) verdict(message, widget goja.Value) oracle.Verdict {
	if _, isObject := message.(*goja.Object); isObject || strings.TrimSpace(sandbox.TextOf(message)) == "" {
		o.module.script.Throw("expected a message that says what is wrong, not %v", message)
	}
	verdict := o.module.view.About(widget)
	verdict.Oracle, verdict.Severity = o.name, o.severity
	verdict.Message = oneLine(message)
	return verdict
}

func oneLine(text goja.Value) string {
	return strings.Join(strings.Fields(fmt.Sprintf("%.500s", text.String())), " ")
}

// fixedPart is a message without its quoted text, which grouping ignores.
func fixedPart(message string) string {
	var fixed strings.Builder
	quoted := false
	for piece := range strings.SplitSeq(message, `"`) {
		if !quoted {
			fixed.WriteString(piece)
		}
		quoted = !quoted
	}
	return fixed.String()
}
