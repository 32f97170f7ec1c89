package js_test

import (
	"errors"
	"os"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/protocol/js"
)

type library = map[string]map[string]any

func TestBadInputStopsTheRunBeforeItStarts(t *testing.T) {
	asOracles, asProtocol := js.Options{Oracles: []string{"a.ts"}}, js.Options{Protocol: "a.ts"}
	for want, c := range map[string]struct {
		source  string
		options js.Options
	}{
		"a.ts:3:9: Unexpected":                                             {"type T = 1;\n\nlet a = ;", asOracles},
		"a.ts:2:1: there is already an oracle":                             {"oracle('a', () => {});\noracle('a', () => {});", asOracles},
		"a.ts:2:1: an oracle cannot be async":                              {"\noracle('a', async () => {});", asOracles},
		`already a built-in oracle "crash"`:                                {"oracle('crash', () => {});", asOracles},
		"is its name":                                                      {"oracle(() => {});", asOracles},
		`a severity is "error" or "warning"`:                               {"oracle('a', () => {}, { severity: 'high' });", asOracles},
		"a.ts:2:1: in `Clik on \"A\"`":                                     {"\nflow('f', { when: 'form', do: 'Reload\\nClik on \"A\"' });", asOracles},
		"a flow needs a when":                                              {"flow('f', { do: 'Reload' });", asOracles},
		"a.ts: it declares nothing":                                        {"", asOracles},
		"give it as the protocol":                                          {"export function getState() {}", asOracles},
		`did you mean "getVerdicts"?`:                                      {"export function getVerdict() {}", asProtocol},
		"export each hook by its name":                                     {"export default {};", asProtocol},
		"the hook getState cannot be async":                                {"export async function getState() {}", asProtocol},
		"at oracles.1: b.js: no such file":                                 {"", js.Options{Oracles: []string{"a.ts", "b.js"}}},
		"at oracles.0: empty holds no":                                     {"", js.Options{Oracles: []string{"empty"}}},
		"at protocol: empty is not a .js":                                  {"", js.Options{Protocol: "empty"}},
		`no oracle "contrst"; did you mean "con`:                           {"", js.Options{Library: library{"contrst": nil}}},
		`no option "levl"; did you mean "level"?`:                          {"", js.Options{Library: library{"contrast": {"levl": "AA"}}}},
		"at library.contrast: library oracle contrast: level is AA or AAA": {"", js.Options{Library: library{"contrast": {"level": "B"}}}},
		`smallest must be a number, not "12px"`:                            {"", js.Options{Library: library{"label-style": {"smallest": "12px"}}}},
		"alt-text: it has no options":                                      {"", js.Options{Library: library{"alt-text": {"a": 1}}}},
		"it needs fields":                                                  {"", js.Options{Library: library{"field-pattern": nil}}},
		"Invalid regular expression":                                       {"", js.Options{Library: library{"raw-templates": {"excuse": "[b-a]"}}}},
	} {
		t.Run(want, func(t *testing.T) {
			t.Chdir(t.TempDir())
			write(t, "a.ts", imports+c.source)
			write(t, "empty/notes.txt", "")
			c.options.Where = func(key string) string { return "at " + key }
			_, err := js.Load(c.options)
			assertSays(t, err, want)
		})
	}
}

func saying(name, message string) string {
	return imports + `oracle("` + name + `", ({ changed, fail }) => changed.length && fail(` + message + `));`
}

func TestEachOracleKnowsItsSource(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "rules/a.js", saying("a", "1"))
	write(t, "rules/rummage.d.ts", "not code at all")
	write(t, "rules/shared.ts", "export const one = 1;")
	write(t, "rules/p.js", saying("p", "1")+"export function getState() {}")
	r := withOptions(t, js.Options{Oracles: []string{"rules", "./rules/a.js"}, Protocol: "rules/p.js", Library: library{"alt-text": nil}})
	var sources []string
	for _, name := range append(r.runtime.Names(), "crash") {
		kind, path := r.runtime.SourceOf(name)
		sources = append(sources, name+":"+kind+":"+path)
	}
	assertEqual(t, sources, []string{"alt-text:library:alt-text", "p:protocol:rules/p.js", "a:oracles:rules/a.js", "crash::"})
}

func TestWatch(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "rules/lib/word.js", `export default "first";`)
	write(t, "rules/a.js", `import word from "./lib/word.js";`+saying("a", "word"))
	r := withOptions(t, js.Options{Oracles: []string{"rules"}, Watch: true})
	step := func(tree string, want ...string) {
		t.Helper()
		r.now = r.now.Add(time.Second)
		r.show(tree)
		r.assertSaid(want...)
	}
	step(`text "1"`, "first")
	step(`text "1"`)

	write(t, "rules/lib/word.js", `export default "the second";`)
	step(`text "1"`, "the second")

	write(t, "rules/a.js", "\nlet = ;")
	step(`text "2"`, "the second")
	assertSays(t, errors.New(r.log.String()), "rules/a.js:2:", "not picked up")

	write(t, "rules/a.js", saying("a", `"third"`))
	write(t, "rules/b.js", saying("b", `"added"`))
	step(`text "2"`, "third", "added")

	r.must(os.Remove("rules/a.js"))
	step(`text "3"`, "added")
}

func TestAnExtensionMayBeInCapitals(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "rules/NAME.JSON", `"loud"`)
	write(t, "rules/RUMMAGE.D.TS", "not code at all")
	write(t, "rules/A.TS", imports+`import name from "./NAME.JSON"; oracle(name as string, () => {});`)
	assertEqual(t, withOptions(t, js.Options{Oracles: []string{"rules"}}).runtime.Names(), []string{"loud"})
}

func TestAnOptionsNumberMayStandInQuotes(t *testing.T) {
	r := withOptions(t, js.Options{Library: library{"label-style": {"smallest": "99"}}})
	r.show(`text "Terms"`)
	assertEqual(t, len(r.verdicts), 1)
}
