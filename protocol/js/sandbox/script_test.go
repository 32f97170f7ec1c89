package sandbox_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// start writes files into a fresh working folder, and starts the first of them.
func start(t *testing.T, host func(*sandbox.Script) sandbox.Function, namesAndTexts ...string) (*sandbox.Script, map[string]goja.Value, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for i := 0; i < len(namesAndTexts); i += 2 {
		name := namesAndTexts[i]
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(namesAndTexts[i+1]), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	limits := sandbox.Limits{Memory: 32 << 20}
	if strings.Contains(namesAndTexts[1], "forever") {
		limits.Time = 100 * time.Millisecond
	}
	script := sandbox.New(limits)
	functions := map[string]sandbox.Function{"host": func(goja.FunctionCall) goja.Value { return goja.Undefined() }}
	if host != nil {
		functions["host"] = host(script)
	}
	exports, err := script.Start(sandbox.Source{Path: namesAndTexts[0]}, functions)
	return script, exports, err
}

func assertMistake(t *testing.T, err error, place, cause string) {
	t.Helper()
	mistake, ok := errors.AsType[*sandbox.SourceError](err)
	if !ok || !strings.HasPrefix(mistake.Place, place) || !strings.Contains(mistake.Cause, cause) {
		t.Errorf("got %v, want a mistake at %s that says %q", err, place, cause)
	}
}

func TestMistakesAtTheStart(t *testing.T) {
	for name, c := range map[string]struct {
		files        []string
		place, cause string
	}{
		"syntax":                {[]string{"a.js", "let a = 1;\nlet b = (;"}, "a.js:2:10", "Unexpected"},
		"syntax in an import":   {[]string{"my rules/a.js", `import "./lib/b.ts";`, "my rules/lib/b.ts", "type T = 1;\n\nlet x: = 2;"}, "my rules/lib/b.ts:3:8", "Unexpected"},
		"throw in TypeScript":   {[]string{"my rules/é b.ts", "interface A {\n  a: 1;\n}\n\nthrow new Error('no');"}, "my rules/é b.ts:5:", "no"},
		"malformed pattern":     {[]string{"a.ts", "type T = 1;\n\nexport const p = /[b-a]/;"}, "a.ts:3:", "regular expression"},
		"misspelled import":     {[]string{"a.js", `import { hostt } from "rummage"; hostt();`}, "a.js:1:10", `"rummage" for import "hostt"; it has host`},
		"missing import":        {[]string{"a.js", `import "./b.js";`}, "a.js:1:8", "Could not resolve"},
		"Node's modules":        {[]string{"a.js", `import fs from "fs"; fs.readFileSync("a");`}, "a.js:1:", "no files"},
		"await":                 {[]string{"a.js", `await 1;`}, "a.js:1:1", "await is not needed"},
		"text that is no code":  {[]string{"a.js", `import s from "./.env?text"; throw s;`, ".env", "A=1"}, "a.js:1:", "cannot be imported"},
		"the same by attribute": {[]string{"a.js", `import s from "./b.txt" with { type: "text" }; throw s;`, "b.txt", "1"}, "a.js:1:", "cannot be imported"},
		"JSON from elsewhere":   {[]string{"in/a.js", `import s from "../b.json"; throw s;`, "b.json", "1"}, "in/a.js:1:", "cannot be imported"},
	} {
		t.Run(name, func(t *testing.T) {
			_, _, err := start(t, nil, c.files...)
			assertMistake(t, err, c.place, c.cause)
		})
	}
}

func TestOnlyUTF8IsRead(t *testing.T) {
	if _, _, err := start(t, nil, "a.js", "\ufeffexport const a = 'café';"); err != nil {
		t.Error(err)
	}
	if _, _, err := start(t, nil, "a.js", "export const a = 'caf\xe9';"); err == nil || !strings.Contains(err.Error(), "a.js must be saved as UTF-8") {
		t.Errorf("got %v", err)
	}
}

func TestImports(t *testing.T) {
	_, exports, err := start(t, nil,
		"a.ts", `import n from "./n.json"; import { twice } from "pack"; import text from "./b.js?text";
			export const result: string = twice(n) + text + typeof process + typeof fetch + typeof setTimeout;`,
		"n.json", "21", "b.js", "source ", "node_modules/pack/index.js", "exports.twice = (n) => n * 2;")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := exports["result"].String(), "42source undefinedundefinedundefined"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestRunawaysAreStoppedAndTheScriptLivesOn(t *testing.T) {
	for name, c := range map[string]struct{ body, cause string }{
		"throw":               {`null.a`, "TypeError"},
		"throw of a text":     {`throw "up"`, "up"},
		"loop":                {`Date.now(); forever: for (;;) {}`, "endless loop"},
		"loop that catches":   {`Date.now(); forever: for (;;) try { for (;;) {} } catch {}`, "endless loop"},
		"loop of host calls":  {`for (;;) host()`, "without returning"},
		"recursion":           {`(function f() { f(); })()`, "recursion"},
		"recursion, natively": {`const o = { toString() { return [o].join(); } }; String(o)`, "recursion"},
		"pattern":             {`/^(a+)+\1$/.test("a".repeat(50) + "!")`, "regular expression"},
		"hoarding":            {`const all = []; for (;;) all.push("x".repeat(1e5))`, "memory"},
		"doubling":            {`let s = "x"; for (;;) s = (s + s).toUpperCase()`, "memory"},
		"one huge text":       {`"x".repeat(2 ** 33)`, "memory"},
		"one huge array":      {`new Array(2 ** 31).fill(0)`, "memory"},
		"one huge buffer":     {`new Uint8Array(2 ** 36)`, "memory"},
		"files":               {`require("f" + String("s"))`, "not supported"},
	} {
		t.Run(name, func(t *testing.T) {
			outside := func(s *sandbox.Script) sandbox.Function {
				return func(goja.FunctionCall) goja.Value {
					s.Outside(func() error { return nil })
					return goja.Undefined()
				}
			}
			script, exports, err := start(t, outside, "a.js", "import { host } from 'rummage';\nexport const good = () => 7;\nexport function bad() {\n"+c.body+"\n}")
			if err != nil {
				t.Fatal(err)
			}
			assertMistake(t, script.Run(func() { script.Call(exports["bad"]) }), "a.js:4:", c.cause)
			var result int64
			if err := script.Run(func() { result = script.Call(exports["good"]).ToInteger() }); err != nil || result != 7 {
				t.Errorf("afterwards: got %d, %v", result, err)
			}
		})
	}
}

func TestTheHostsErrorComesBackAsItIs(t *testing.T) {
	trouble := errors.New("the browser is gone")
	failing := func(s *sandbox.Script) sandbox.Function {
		return func(goja.FunctionCall) goja.Value {
			s.Outside(func() error { return trouble })
			return nil
		}
	}
	script, exports, err := start(t, failing, "a.js", `import { host } from "rummage";
		export function passes() { try { [1].forEach(host); } finally {} }
		export function catches() { try { host(); } catch (error) { return error.message; } }`)
	if err != nil {
		t.Fatal(err)
	}
	if err := script.Run(func() { script.Call(exports["passes"]) }); err != trouble { //nolint:errorlint // it must not even be wrapped
		t.Errorf("got %#v", err)
	}
	var caught string
	if err := script.Run(func() { caught = script.Call(exports["catches"]).String() }); err != nil || caught != trouble.Error() {
		t.Errorf("caught %q, %v", caught, err)
	}
}

// The inner call uses up a whole budget, which is more than the outer one has.
func TestACallWithinACallHasItsOwnBudget(t *testing.T) {
	var exports map[string]goja.Value
	var inner error
	reenter := func(s *sandbox.Script) sandbox.Function {
		return func(goja.FunctionCall) goja.Value {
			s.Outside(func() error {
				inner = s.Run(func() { s.Call(exports["inner"]) })
				return nil
			})
			return goja.Undefined()
		}
	}
	script, exports, err := start(t, reenter, "a.js", `import { host } from "rummage";
		export function inner() { forever: for (;;) {} }
		export function outer() { let sum = 1; for (const n of [2, 3]) { host(); sum += n; } return sum; }`)
	if err != nil {
		t.Fatal(err)
	}
	var sum int64
	if err := script.Run(func() { sum = script.Call(exports["outer"]).ToInteger() }); err != nil || sum != 6 {
		t.Errorf("outer: got %d, %v", sum, err)
	}
	assertMistake(t, inner, "a.js:2:", "endless loop")
}
