package sandbox

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dlclark/regexp2/v2"
	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
)

const (
	maxDepth     = 2000
	maxHostCalls = 1000
	// bytesPerElement is what goja takes for a value in an array.
	bytesPerElement = 16
)

//go:embed allocations.js
var allocations string

//nolint:gochecknoinits // goja cannot interrupt a match, and this default is the only way to bound one
func init() {
	regexp2.DefaultMatchTimeout = 2 * time.Second //nolint:reassign // see above
}

// A Function is Go code that a script can call.
type Function = func(goja.FunctionCall) goja.Value

// A Script is one source in an interpreter of its own.
type Script struct {
	VM *goja.Runtime
	// Inputs are the files that Start read, whether or not it succeeded.
	Inputs []string

	watchdog *watchdog
	*bundle
	enter goja.Callable
	body  func()
}

// New returns an interpreter in which nothing has run.
func New(limits Limits) *Script {
	limits = Limits{cmp.Or(limits.Time, defaultTime), cmp.Or(limits.Memory, defaultMemory)}
	vm := goja.New()
	vm.SetMaxCallStackSize(maxDepth)
	vm.SetParserOptions(parser.WithDisableSourceMaps) // or eval would read the file that a comment names
	s := &Script{VM: vm, watchdog: &watchdog{vm: vm, limits: limits}}
	s.enter, _ = goja.AssertFunction(vm.ToValue(func(goja.FunctionCall) goja.Value {
		s.body()
		return goja.Undefined()
	}))
	return s
}

// Start bundles and runs source, which can import host from "rummage", and returns what it exports.
func (s *Script) Start(source Source, host map[string]Function) (map[string]goja.Value, error) {
	made, inputs, err := build(source, slices.Sorted(maps.Keys(host)))
	if s.Inputs = inputs; err != nil {
		return nil, err
	}
	s.bundle = made
	program, err := made.compile()
	if err != nil {
		return nil, err
	}
	exports := map[string]goja.Value{}
	return exports, s.Run(func() {
		s.boundAllocations()
		s.Must(s.VM.Set(hostGlobal, s.Object(host)))
		_, err := s.VM.RunProgram(program)
		s.Must(err)
		if all, ok := s.VM.Get(exportsGlobal).(*goja.Object); ok {
			for _, name := range all.Keys() {
				exports[name] = all.Get(name)
			}
		}
	})
}

func (s *Script) boundAllocations() {
	install, err := s.VM.RunString(allocations)
	s.Must(err)
	s.Call(install, s.VM.ToValue(func(call goja.FunctionCall) goja.Value {
		if limits := s.watchdog.limits; call.Argument(0).ToFloat()*bytesPerElement > float64(limits.Memory) {
			s.Throw("%s", limits.memoryCause())
		}
		return goja.Undefined()
	}))
}

// Run runs body within the limits; whatever touches the script's values belongs
// in one. It returns a *SourceError, or the error of an Outside that the script did
// not catch. It may be entered again from an Outside.
func (s *Script) Run(body func()) (err error) {
	outer := s.watchdog.charge(&budget{})
	defer func() {
		s.watchdog.charge(outer)
		s.VM.ClearInterrupt()
		if bug := recover(); bug != nil {
			err = &SourceError{Cause: fmt.Sprint("broke the interpreter: ", bug)}
		}
	}()
	var thrown error
	s.body = func() {
		if exception := s.VM.Try(body); exception != nil {
			thrown = s.explain(exception)
		}
	}
	_, err = s.enter(goja.Undefined())
	if overflow, ok := errors.AsType[*goja.StackOverflowError](err); ok {
		return &SourceError{s.places.ofStack(overflow.Stack()), fmt.Sprintf("calls are nested %d deep; is there an endless recursion?", maxDepth)}
	}
	if interrupt, ok := errors.AsType[*goja.InterruptedError](err); ok {
		return &SourceError{s.places.ofStack(interrupt.Stack()), fmt.Sprint(interrupt.Value())}
	}
	if err != nil {
		return &SourceError{Cause: "threw a value that cannot be shown"}
	}
	return thrown
}

func (s *Script) explain(exception *goja.Exception) error {
	if trouble, ok := errors.AsType[hostError](exception); ok {
		return trouble.cause
	}
	cause := strings.TrimPrefix(exception.Value().String(), "Error: ")
	if strings.HasPrefix(cause, "RangeError: match timeout") {
		cause = fmt.Sprintf("a regular expression took more than %v; nested repetition, as in (a+)+, can take forever", regexp2.DefaultMatchTimeout)
	}
	return &SourceError{s.places.ofStack(exception.Stack()), cause}
}

// A hostError passes through the script without being its fault. It has no
// exported part, since the script can read those.
type hostError struct{ cause error }

func (e hostError) Error() string { return e.cause.Error() }

// Outside does the host's work, which the limits do not count, and throws its
// error into the script. A *SourceError is thrown as the script's own.
func (s *Script) Outside(work func() error) {
	b := s.watchdog.charge(nil)
	if b.calls++; b.exceeded || b.calls > maxHostCalls {
		s.watchdog.charge(b)
		s.Throw("called the app %d times without returning; is there an endless loop?", b.calls-1)
	}
	err := work()
	s.watchdog.charge(b)
	if mistake, ok := errors.AsType[*SourceError](err); ok {
		s.Throw("%s", mistake.Cause)
	} else if err != nil {
		panic(s.VM.NewGoError(hostError{err}))
	}
}

// Unmetered is Outside for work that cannot fail, and that a script may ask for any number of times.
func (s *Script) Unmetered(work func()) {
	defer s.watchdog.charge(s.watchdog.charge(nil))
	work()
}

// Call calls one of the script's functions, within a Run.
func (s *Script) Call(function goja.Value, arguments ...goja.Value) goja.Value {
	callable, ok := goja.AssertFunction(function)
	if !ok {
		s.Throw("%v is not a function", function)
	}
	result, err := callable(goja.Undefined(), arguments...)
	s.Must(err)
	if object, ok := result.(*goja.Object); ok && isPromise(object) {
		s.Throw("returned a promise; remove async and await, since every call of the API returns its result")
	}
	return result
}

func isPromise(object *goja.Object) bool {
	kind := object.ExportType()
	return kind != nil && kind.String() == "*goja.Promise"
}

// Here returns the place in the source that is running.
func (s *Script) Here() string { return s.places.ofStack(s.VM.CaptureCallStack(0, nil)) }

// PlaceOf returns where one of the script's functions is written, or "".
func (s *Script) PlaceOf(function goja.Value) (place string) {
	_ = s.Run(func() { // its toString may be the script's own
		if before, _, found := strings.Cut(s.code, function.String()); found {
			place = s.places.inBundle(strings.Count(before, "\n")+1, len(before)-strings.LastIndex(before, "\n"))
		}
	})
	return place
}

// Throw raises an error in the script.
func (s *Script) Throw(format string, arguments ...any) {
	thrown := s.VM.NewTypeError("%s", fmt.Sprintf(format, arguments...))
	s.Must(thrown.Set("name", "Error"))
	panic(thrown)
}

// Must passes on an error of the interpreter.
func (s *Script) Must(err error) {
	if err != nil {
		panic(err)
	}
}
