package js

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/dop251/goja"
)

// hookOracle is the oracle of the verdicts that getVerdicts makes itself.
const hookOracle = "protocol"

func hookNames() []string {
	return []string{
		"startSystem", "beginSequence", "getState", "deriveActions", "selectAction",
		"executeAction", "getVerdicts", "moreActions", "finishSequence", "stopSystem",
	}
}

// A hook is a function that the protocol file exports.
type hook struct {
	part
	function goja.Value
}

func (m *module) takeHooks(exports map[string]goja.Value) error {
	for _, name := range slices.Sorted(maps.Keys(exports)) {
		_, isFunction := goja.AssertFunction(exports[name])
		switch isHook := slices.Contains(hookNames(), name); {
		case m.kind != fromProtocol && isHook:
			return fmt.Errorf("it exports the hook %s, so give it as the protocol, not among the oracles", name)
		case m.kind != fromProtocol:
		case name == "default":
			return fmt.Errorf("export each hook by its name, as in: export function %s({ app, builtin }) {}", hookNames()[1])
		case !isHook:
			return fmt.Errorf("it exports %s, which is not a hook; %s", name, advice(name, hookNames()))
		case !isFunction:
			return fmt.Errorf("the hook %s must be a function", name)
		case isAsync(exports[name]):
			return fmt.Errorf("the hook %s %s", name, notAsync)
		default:
			place := cmp.Or(m.script.PlaceOf(exports[name]), m.path)
			m.hooks[name] = &hook{part{module: m, title: "hook " + name, place: place}, exports[name]}
		}
	}
	return nil
}

// hook returns the hook of that name, or nil if there is none that works.
func (r *Runtime) hook(name string) *hook {
	for _, m := range r.modules {
		if h := m.hooks[name]; h != nil && !h.off {
			return h
		}
	}
	return nil
}

// A hookCall says how one step of the loop looks to a script. In is what the
// step works on, and Out its result; those that have neither use nothing.
type hookCall[In, Out any] struct {
	builtin func(In) (Out, error)
	given   properties
	// replaced reads what the script passes to builtin in the place of the input.
	replaced func(goja.Value) In
	show     func(Out) goja.Value
	read     func(goja.Value) Out
}

type nothing struct{}

// through runs the hook. If it is broken the built-in stands in, but never acts twice.
func (c hookCall[In, Out]) through(h *hook, input In) (Out, error) {
	script := h.module.script
	var result, builtinResult Out
	var builtinErr error
	called := false
	builtin := func(call goja.FunctionCall) goja.Value {
		in := input
		if c.replaced != nil && !goja.IsUndefined(call.Argument(0)) {
			in = c.replaced(call.Argument(0))
		}
		script.Outside(func() error {
			called = true
			builtinResult, builtinErr = c.builtin(in)
			return builtinErr
		})
		if c.show == nil {
			return goja.Undefined()
		}
		return c.show(builtinResult)
	}
	done, err := h.module.runtime.attempt(&h.part, func() {
		c.given["builtin"] = func() goja.Value { return script.VM.ToValue(builtin) }
		if value := script.Call(h.function, script.Lazy(c.given)); c.read != nil {
			result = c.read(value)
		}
	})
	switch {
	case done || err != nil:
		return result, err
	case called:
		return builtinResult, builtinErr
	default:
		return c.builtin(input)
	}
}
