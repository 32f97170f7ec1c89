package js

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/configs/oracles"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
	"github.com/rummage-gui/rummage/protocol/js/view"
)

// A module is one loaded file, with what it declared.
type module struct {
	origin
	runtime *Runtime
	script  *sandbox.Script
	view    *view.View

	oracles     []*scriptOracle
	flows       []*flow
	suggestions []string
	hooks       map[string]*hook

	started bool
	// tookOptions and judged say that options was called, and that a step was seen.
	tookOptions, judged bool
}

func newModule(r *Runtime, from origin) *module {
	script := sandbox.New(r.options.Limits)
	script.VM.SetRandSource(seeded(r.options.Seed).Float64)
	m := &module{origin: from, runtime: r, script: script, view: view.New(script), hooks: map[string]*hook{}}
	console := map[string]sandbox.Function{"log": m.print, "info": m.print, "debug": m.print, "warn": m.print, "error": m.print}
	script.Must(script.VM.Set("console", script.Object(console)))
	return m
}

func (m *module) start() error {
	source := sandbox.Source{Path: m.path}
	if m.kind == fromLibrary {
		source = sandbox.Source{Path: "library/" + m.path + ".js", Text: oracles.Source(m.path)}
	}
	exports, err := m.script.Start(source, map[string]sandbox.Function{
		"oracle": m.declaration("oracle", m.declareOracle), "flow": m.declaration("flow", m.declareFlow),
		"suggest": m.declaration("suggest", m.declareSuggestion), "options": m.takeOptions, "selector": m.checkSelector,
	})
	m.started = true
	if err == nil && m.kind == fromLibrary && !m.tookOptions && len(m.runtime.options.Library[m.path]) > 0 {
		err = &sandbox.SourceError{Cause: "it has no options"}
	}
	if mistake, ok := errors.AsType[*sandbox.SourceError](err); ok && m.kind == fromLibrary {
		return fmt.Errorf("%s: library oracle %s: %s", m.runtime.options.Where("library."+m.path), m.path, mistake.Cause)
	} else if ok && mistake.Place == "" {
		mistake.Place = m.path
	}
	if err != nil {
		return err
	}
	if err := m.takeHooks(exports); err != nil {
		return fmt.Errorf("%s: %w", m.path, err)
	}
	// A file in a folder may be there only for others to import.
	named := m.kind == fromProtocol || slices.Contains(m.runtime.options.Oracles, m.path)
	if named && len(m.oracles)+len(m.flows)+len(m.suggestions)+len(m.hooks) == 0 {
		return fmt.Errorf(`%s: it declares nothing; call oracle or flow from "rummage", or in a protocol export a hook`, m.path)
	}
	return nil
}

func (m *module) oracleNames() []string {
	var names []string
	for _, o := range m.oracles {
		names = append(names, o.name)
	}
	if m.hooks["getVerdicts"] != nil {
		names = append(names, hookOracle)
	}
	return names
}

// declaration makes a function that only the top level of a file may call.
func (m *module) declaration(name string, declare func(goja.FunctionCall)) sandbox.Function {
	return func(call goja.FunctionCall) goja.Value {
		if m.started {
			m.script.Throw("%s can be called only at the top level of a file", name)
		}
		declare(call)
		return goja.Undefined()
	}
}

// newPart reads the name of an oracle or flow that is being declared.
func (m *module) newPart(what string, name goja.Value) part {
	if !goja.IsString(name) || strings.TrimSpace(name.String()) == "" || strings.ContainsAny(name.String(), "\r\n") {
		m.script.Throw("the first argument of %s is its name, one line of text", what)
	}
	return part{module: m, title: fmt.Sprintf("%s %q", what, name), place: m.script.Here()}
}

func (m *module) function(value goja.Value, what string) goja.Value {
	if _, ok := goja.AssertFunction(value); !ok {
		m.script.Throw("%s must be a function, not %v", what, value)
	}
	if isAsync(value) {
		m.script.Throw("%s %s", what, notAsync)
	}
	return value
}

const notAsync = "cannot be async: remove async and await, since every call of the API returns its result"

func isAsync(function goja.Value) bool {
	object, ok := function.(*goja.Object)
	return ok && sandbox.TextOf(object.GetSymbol(goja.SymToStringTag)) == "AsyncFunction"
}

func (m *module) checkSelector(call goja.FunctionCall) goja.Value {
	m.view.Selector(call.Argument(0))
	return call.Argument(0)
}

func (m *module) print(call goja.FunctionCall) goja.Value {
	var words []string
	for _, argument := range call.Arguments {
		object, ok := argument.(*goja.Object)
		if ok && (object.ClassName() == "Object" || object.ClassName() == "Array") {
			words = append(words, m.script.JSON(argument))
		} else {
			words = append(words, argument.String())
		}
	}
	m.runtime.options.Log.Info(m.script.Here() + ": " + strings.Join(words, " "))
	return goja.Undefined()
}
