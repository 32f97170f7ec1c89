package js

import (
	"maps"
	"slices"
	"strconv"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// takeOptions lays a library oracle's settings over its defaults, which also
// give their names and types. In a user's copy of the file the defaults stand.
func (m *module) takeOptions(call goja.FunctionCall) goja.Value {
	m.tookOptions = true
	options := call.Argument(0).ToObject(m.script.VM)
	if m.kind != fromLibrary {
		return options
	}
	given := m.runtime.options.Library[m.path]
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(options.Keys(), name) {
			m.script.Throw("it has no option %q; %s", name, advice(name, options.Keys()))
		}
		value, want := m.script.Data(given[name]), typeName(options.Get(name))
		if want == "a list" && typeName(value) != want && !sandbox.IsAbsent(value) {
			value = m.script.VM.NewArray(value)
		}
		// Like the other settings, a number may stand in quotes.
		if number, err := strconv.ParseUint(value.String(), 10, 32); err == nil && want == "a number" && goja.IsString(value) {
			value = m.script.VM.ToValue(number)
		}
		if typeName(value) != want {
			m.script.Throw("%s must be %s, not %s", name, want, m.script.JSON(value))
		}
		m.script.Must(options.Set(name, value))
	}
	return options
}

func typeName(value goja.Value) string {
	object, isObject := value.(*goja.Object)
	switch {
	case sandbox.IsAbsent(value):
		return "nothing"
	case goja.IsString(value):
		return "text"
	case goja.IsNumber(value):
		return "a number"
	case !isObject:
		return "true or false"
	case object.ClassName() == "Array":
		return "a list"
	default:
		return "a mapping"
	}
}
