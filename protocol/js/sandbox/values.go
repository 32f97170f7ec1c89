package sandbox

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dop251/goja"
)

// maxItems bounds a list that a script hands over, whose length may be made up.
const maxItems = 1 << 20

// IsAbsent reports whether a value is missing, undefined or null.
func IsAbsent(value goja.Value) bool {
	return value == nil || goja.IsUndefined(value) || goja.IsNull(value)
}

// TextOf returns a value as text, which is empty if the value is absent.
func TextOf(value goja.Value) string {
	if IsAbsent(value) {
		return ""
	}
	return value.String()
}

// Object returns an object whose methods are functions.
func (s *Script) Object(functions map[string]Function) *goja.Object {
	object := s.VM.NewObject()
	for name, function := range functions {
		s.Must(object.Set(name, function))
	}
	return object
}

// Array returns an array of what convert makes of each item.
func Array[T any](s *Script, items []T, convert func(T) goja.Value) *goja.Object {
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = convert(item)
	}
	return s.VM.NewArray(values...)
}

// Items reads an array, and throws if value is none; what names its items.
func Items[T any](s *Script, value goja.Value, what string, convert func(goja.Value) T) []T {
	array, ok := value.(*goja.Object)
	if !ok || array.ClassName() != "Array" || array.Get("length").ToInteger() > maxItems {
		s.Throw("expected an array of %s, not %v", what, value)
	}
	items := make([]T, array.Get("length").ToInteger())
	for i := range items {
		items[i] = convert(array.Get(strconv.Itoa(i)))
	}
	return items
}

// Fields returns value as an object, and throws if it is none, or has a key that is not known.
func (s *Script) Fields(value goja.Value, what string, known ...string) *goja.Object {
	object, ok := value.(*goja.Object)
	if !ok || object.ClassName() != "Object" {
		s.Throw("expected %s, not %v", what, value)
	}
	for _, key := range object.Keys() {
		if !slices.Contains(known, key) {
			s.Throw("%q is not a part of %s, which has %s", key, what, strings.Join(known, ", "))
		}
	}
	return object
}

// Data returns a copy of value as plain objects and arrays, by its JSON form.
// Unlike goja's reflection, that gives the script no hold on Go's memory.
func (s *Script) Data(value any) goja.Value {
	text, err := json.Marshal(value)
	if err != nil {
		s.Throw("%v", err)
	}
	return s.Call(s.VM.Get("JSON").ToObject(s.VM).Get("parse"), s.VM.ToValue(string(text)))
}

// JSON returns value as JSON.stringify writes it.
func (s *Script) JSON(value goja.Value) string {
	return s.Call(s.VM.Get("JSON").ToObject(s.VM).Get("stringify"), value).String()
}

// Properties make their values when they are read.
type Properties map[string]func() goja.Value

// Lazy returns a read-only object, so that a script pays only for the properties that it reads.
func (s *Script) Lazy(properties Properties) goja.Value {
	return s.VM.NewDynamicObject(lazy(properties))
}

type lazy Properties

func (l lazy) Get(name string) goja.Value {
	if read := l[name]; read != nil {
		return read()
	}
	return nil
}

func (l lazy) Has(name string) bool      { return l[name] != nil }
func (l lazy) Keys() []string            { return slices.Sorted(maps.Keys(l)) }
func (lazy) Set(string, goja.Value) bool { return false }
func (lazy) Delete(string) bool          { return false }
