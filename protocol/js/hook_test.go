package js_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/protocol"
)

const plainSequence = "start, begin, click One, finish, stop"

func TestEachHookHasItsEffect(t *testing.T) {
	for source, want := range map[string]string{
		`startSystem({ app, builtin }) { builtin(); app.do("Reload"); }`: "start, do Reload, begin, finish, stop",
		`startSystem() {}`: plainSequence,
		`beginSequence({ app }) { app.do("Reload"); }`:                                  "start, do Reload, finish, stop",
		`getState({ builtin }) { return builtin().without('"One"'); }`:                  "start, begin, click Two, finish, stop",
		`deriveActions({ builtin }) { return builtin().reverse(); }`:                    "start, begin, click Two, finish, stop",
		`deriveActions({ state, builtin }) { return builtin(state.without('"One"')); }`: "start, begin, click Two, finish, stop",
		`deriveActions() { return [{ kind: "press", text: "Escape" }]; }`:               "start, begin, press Escape, finish, stop",
		`selectAction({ actions }) { return actions.at(-1); }`:                          "start, begin, click Two, finish, stop",
		`selectAction({ actions, builtin }) { return builtin(actions.slice(1)); }`:      "start, begin, click Two, finish, stop",
		`selectAction({ builtin }) { return builtin([]); }`:                             plainSequence,
		`executeAction({ action, builtin }) { builtin({ ...action, kind: "hover" }); }`: "start, begin, hover One, finish, stop",
		`executeAction({ app, action }) { app.perform(action); app.perform(action); }`:  "start, begin, click One, click One, finish, stop",
		`moreActions({ app, builtin }) { return builtin() || app.steps < 2; }`:          "start, begin, click One, click One, finish, stop",
		`finishSequence({ app, builtin }) { app.do("Go back"); builtin(); }`:            "start, begin, click One, do Go back, finish, stop",
		`stopSystem({ app, builtin }) { app.do("Go back"); builtin(); }`:                "start, begin, click One, finish, do Go back, stop",
		`stopSystem() {}`: plainSequence,
	} {
		t.Run(source, func(t *testing.T) {
			r := withScript(t, "export function "+source)
			r.must(r.sequence())
			r.assertSaid()
			assertEqual(t, strings.Join(r.done, ", "), want)
		})
	}
}

func TestGetVerdictsChangesDropsAndAdds(t *testing.T) {
	r := withScript(t, `
		oracle("noisy", ({ fail }) => fail("noise"));
		export const getVerdicts = ({ action, builtin }) => [
			...builtin().filter((v) => v.oracle !== "noisy").map((v) => ({ ...v, severity: "warning" })),
			{ message: "after " + action.kind },
		];
		export function beginSequence({ app }) { app.perform({ kind: "accept", text: "boom" }); }`)
	r.must(r.sequence())
	assertEqual(t, r.verdicts, []oracle.Verdict{
		{Oracle: "builtin", Severity: oracle.Warning, Message: "boom", Place: "app.js:1"},
		{Oracle: "protocol", Severity: oracle.Error, Message: "after accept"},
	})
	assertEqual(t, r.runtime.Names(), []string{"noisy", "protocol"})
	kind, path := r.runtime.SourceOf("protocol")
	assertEqual(t, kind+" "+path, "protocol rules.js")
}

func TestABrokenHookFallsBackWithoutActingTwice(t *testing.T) {
	for source, cause := range map[string]string{
		`beginSequence() { throw new Error("early"); }`:                      "early",
		`executeAction({ builtin }) { builtin(); throw new Error("late"); }`: "late",
		`beginSequence({ app }) { app.do('Clik on "One"'); }`:                "Clik on",
		`startSystem({ app }) { app.do("Reload"); }`:                         "needs a running app",
		`getState() { return {}; }`:                                          "expected a state",
		`deriveActions({ builtin }) { builtin(); }`:                          "expected an array of actions",
		`deriveActions() { return [{ kind: "click" }]; }`:                    "needs a target",
		`selectAction() { return { kind: "press", txet: "Tab" }; }`:          `"txet" is not a part of an action`,
		`selectAction() { return { kind: "press", text: "Anykey" }; }`:       "is not a key",
		`selectAction({ actions }) { return actions.find((a) => a.text); }`:  "expected an action",
		`getVerdicts() { return [{ oracle: "mine", message: "bad" }]; }`:     "declare an oracle of that name",
		`moreActions({ builtin }) { builtin(); }`:                            "true or false",
	} {
		t.Run(source, func(t *testing.T) {
			r := withScript(t, "\nexport function "+source)
			r.must(r.sequence())
			r.assertFault("rules.js:2:", cause, "hook "+strings.Split(source, "(")[0])
			assertEqual(t, strings.Join(r.done, ", "), plainSequence)
		})
	}
}

func TestAnUncaughtErrorOfTheAppLeavesTheHookOn(t *testing.T) {
	r := withScript(t, `export function beginSequence({ app }) { app.do("Reload"); }`)
	r.trouble = errors.New("it is not on the screen")
	if err := r.sequence(); !errors.Is(err, r.trouble) {
		t.Errorf("got %v", err)
	}
	r.trouble = nil
	r.must(r.sequence())
	r.assertSaid()
	assertEqual(t, strings.Join(r.done, ", "), "start, start, do Reload, finish, stop")
}

func TestAFlowIsOfferedWhereItsPreconditionHolds(t *testing.T) {
	r := withScript(t, `
		flow("by clue", { when: '"Name"', do: 'Enter "Ann" in "Name"' });
		flow("absent", { when: '"Voucher"', do: "Reload" });
		flow("by function", { when: ({ state }) => state.all("button").length === 2, do: "Go back" });
		flow("false", { when: () => false, do: "Reload" });
		export function selectAction({ actions }) {
			const flows = actions.filter((action) => action.kind === "flow");
			console.log(flows.map((flow) => flow.text).join("+"));
			return flows[0];
		}`)
	r.must(r.sequence())
	r.assertSaid()
	assertEqual(t, r.done[2], `do Enter "Ann" in "Name"`)
	assertSays(t, errors.New(r.log.String()), `: by clue+by function"`)
}

func TestSuggestionsGoOnlyIntoFreeText(t *testing.T) {
	r := withScript(t, `suggest("mine");`)
	r.state = guitest.Tree("textbox \"Name\" type=text #name\ntextbox \"Age\" type=number #age")
	counts := map[string]int{}
	for range 100 {
		for _, action := range []gui.Action{
			{Kind: gui.Enter, Target: guitest.Marked(r.state, "name")},
			{Kind: gui.Enter, Target: guitest.Marked(r.state, "name"), Text: "given"},
			{Kind: gui.Enter, Target: guitest.Marked(r.state, "age")},
		} {
			r.must(r.protocol.ExecuteAction(t.Context(), r, protocol.Choice{Action: action}))
			counts[r.done[len(r.done)-1]]++
		}
	}
	if n := counts["enter Name mine"]; n == 0 || n > 30 || counts["enter Name given"] != 100 || counts["enter Age"] != 100 {
		t.Error(counts)
	}
}
