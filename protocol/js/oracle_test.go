package js_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/protocol/js"
)

const invoices = `
	window "Invoices" link=http://app.test/list
	  table background=#000000
	    row
	      text "Invoice 7"
	      button "Delete" class=button.danger color=#ffffff80 box=1,2,30,40 #first
	    row
	      text "Invoice 8"
	      button "Delete" disabled
	  textbox "Total" value=%s type=number max=9`

func TestWhatAnOracleSees(t *testing.T) {
	for expression, want := range map[string]string{
		`[state.title, state.address]`:                                         `["Invoices","http://app.test/list"]`,
		`state.all("button, textbox").map(String)`:                             `["button \"Delete\"","button \"Delete\"","textbox \"Total\""]`,
		`[state.all("control").length, state.all().length]`:                    `[3,9]`,
		`state.find('"Delete" near "Invoice 8"').disabled`:                     `true`,
		`state.all('"Delete"').map((w) => w.states)`:                           `[[],["disabled"]]`,
		`state.find('"Pay"') ?? "none"`:                                        `"none"`,
		`state.find("button").closest("row").allText`:                          `"Invoice 7\nDelete"`,
		`state.find("row").find("button") === state.find("button")`:            `true`,
		`state.find("button").parent.children.map((w) => w.role)`:              `["text","button"]`,
		`[state.find("button").box, state.find("button").box.bottom]`:          `[{"x":1,"y":2,"width":30,"height":40},42]`,
		`[state.find("button").style.color, state.find("button").sort]`:        `["#ffffff80","button button.danger"]`,
		`state.find("button").colors.text`:                                     `"#808080"`,
		`state.find("textbox").field.max`:                                      `"9"`,
		`changed.map((w) => w.value)`:                                          `["2"]`,
		`[changed.all("button").length, changed.all('"Total"').length]`:        `[0,1]`,
		`before.find("textbox").value`:                                         `"1"`,
		`[action.kind, action.target === before.find("button")]`:               `["click",true]`,
		`[did("click"), did("hover"), did("click", "button")]`:                 `[true,false,true]`,
		`[7, 8].map((n) => did("click", '"Delete" near "Invoice ' + n + '"'))`: `[true,false]`,
		`requests.map((r) => r.method + r.status)`:                             `["POST201"]`,
		`logs.map((l) => l.level + " " + l.message)`:                           `["warning slow","uncaught oops"]`,
		`[glimpses.map((s) => s.text), glimpsed.map(String)]`:                  `[["Saved"],["alert \"Saved\""]]`,
	} {
		t.Run(expression, func(t *testing.T) {
			r := withScript(t, `oracle("o", ({ state, before, action, did, changed, requests, logs, glimpses, glimpsed, fail }) => {
				if (before) fail(JSON.stringify(`+expression+`));
			});`)
			r.show(fmt.Sprintf(invoices, "1"))
			r.must(r.judge(t.Context(), r.click("first"), gui.Outcome{
				State: guitest.Tree(fmt.Sprintf(invoices, "2")), Glimpses: []*gui.State{guitest.Tree("window id=2\n  alert text=Saved id=99")},
				Events: []gui.Event{
					{Kind: gui.Requested, Request: &gui.Request{Method: "POST", Status: 201}},
					{Kind: gui.Logged, Level: "warning", Message: "slow"}, {Kind: gui.Threw, Message: "oops"},
				},
			}))
			r.assertSaid(want)
		})
	}
}

func TestAFlawIsOneVerdictForEachSortOfWidget(t *testing.T) {
	r := withScript(t, "oracle('o', ({ state, fail }) => state.all('button').forEach((b) => fail(`${b} is bad`, b)), { severity: 'warning' });")
	r.show(`
		button "A" class=small #a
		button "B" class=small
		button "C" class=large #c`)
	assertEqual(t, r.verdicts, []oracle.Verdict{
		{Oracle: "o", Severity: oracle.Warning, Message: `button "A" is bad`, Place: "button small", Widget: guitest.Marked(r.state, "a")},
		{Oracle: "o", Severity: oracle.Warning, Message: `button "C" is bad`, Place: "button large", Widget: guitest.Marked(r.state, "c")},
	})
}

func TestMemoryLastsForASequence(t *testing.T) {
	r := withScript(t, `oracle("o", ({ memory, fail }) => fail("step " + (memory.n = (memory.n ?? 0) + 1)));`)
	r.show(`text "a"`)
	r.show(`text "a"`)
	r.must(r.protocol.StartSystem(t.Context(), r))
	r.show(`text "a"`)
	r.assertSaid("step 1", "step 2", "step 1")
}

func TestABrokenOracleIsSwitchedOffAndTheRestGoOn(t *testing.T) {
	for body, cause := range map[string]string{
		`({ state, fail }) => { fail("half done"); state.find("image").label; }`: "TypeError",
		`({ state }) => state.all("buton")`:                                      "did you mean button?",
		`({ state }) => state.all("Total")`:                                      `'"Total"'`,
		`({ state }) => state.find('"A" nearr "B"')`:                             "is not a clue",
		`({ state }) => { state.root.label = "mine"; }`:                          "TypeError",
		`({ state, fail }) => fail(state.root)`:                                  "expected a message",
		`({ fail }) => fail("bad", "button")`:                                    "expected a widget",
		`({ did }) => did("tap")`:                                                "not a kind of action",
		`({ within }) => within(2000, "x", () => true)`:                          `such as "500ms"`,
		`({ app }) => app.do("Go back")`:                                         "cannot be called while a step is judged",
		`({ state }) => state.title === "Shop"`:                                  "call fail(message)",
		`() => Promise.resolve()`:                                                "returned a promise",
		`() => oracle("late", () => {})`:                                         "top level",
		`function again() { again(); }`:                                          "recursion",
	} {
		t.Run(body, func(t *testing.T) {
			r := withScript(t, "\noracle('bad', "+body+");\noracle('good', ({ fail }) => fail('found'));")
			r.show(`text "a"`)
			r.show(`text "a"`, gui.Action{Kind: gui.Press, Text: "boom"})
			r.assertFault("rules.js:2:", cause, `oracle "bad"`)
			r.assertMessages("found", "boom", "found")
		})
	}
}

func TestTheAppsErrorIsNotTheOraclesFault(t *testing.T) {
	r := withScript(t, `oracle("o", ({ app }) => app.evaluate("1"));`)
	r.trouble = errors.New("the browser is gone")
	if err := r.judge(t.Context(), gui.Action{}, gui.Outcome{State: guitest.Tree(`text "a"`)}); !errors.Is(err, r.trouble) {
		t.Errorf("got %v", err)
	}
	r.assertSaid()
}

func TestConsoleLogNamesItsLine(t *testing.T) {
	r := withScript(t, "\noracle('o', ({ state }) => console.log('seen', [state.title]));")
	r.show(`window "Shop"`)
	assertSays(t, errors.New(r.log.String()), "rules.js:2:", `seen [\"Shop\"]`)
}

func TestAReplayHearsOfEveryWidgetAndARunOfEverySort(t *testing.T) {
	for every, want := range map[bool]int{false: 1, true: 2} {
		r := withOptions(t, js.Options{Library: library{"alt-text": nil}, EveryWidget: every})
		r.show("image class=img.photo.left link=/a.png\nimage class=img.photo.right link=/b.png")
		assertEqual(t, len(r.verdicts), want)
	}
}

func TestAPictureOpenedByItselfNeedsNoAlternative(t *testing.T) {
	r := withOptions(t, js.Options{Library: library{"alt-text": nil}})
	r.show("window link=http://app.test/a.png\n  image link=http://app.test/a.png")
	r.assertSaid()
}
