package js_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/configs/examples"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/protocol/js"
)

// documented returns the examples in the docs, by a file name.
func documented(t *testing.T) map[string]string {
	t.Helper()
	found := map[string]string{}
	for _, page := range []string{"oracles", "protocol"} {
		text, err := os.ReadFile("../../docs/" + page + ".md")
		if err != nil {
			t.Fatal(err)
		}
		for i, block := range regexp.MustCompile("(?s)```(js|ts)\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
			found[fmt.Sprintf("%s-%d.%s", page, i+1, block[1])] = block[2]
		}
	}
	return found
}

func (r *rig) offered() (names []string, choices []protocol.Choice) {
	r.t.Helper()
	state, err := r.protocol.GetState(r.t.Context(), r)
	r.must(err)
	choices, err = r.protocol.DeriveActions(r.t.Context(), r, state)
	r.must(err)
	for _, choice := range choices {
		switch {
		case choice.Flow != nil:
			names = append(names, choice.Flow.Name)
		case choice.Target != nil:
			names = append(names, choice.Target.Name())
		default:
			names = append(names, choice.Text)
		}
	}
	return names, choices
}

// demonstrations show each example at work, by a phrase that only it holds.
func demonstrations() map[string]func(*rig) {
	return map[string]func(*rig){
		"big enough to tap": func(r *rig) {
			r.show("button \"Small\" box=0,0,90,43\nbutton \"Big\" box=0,50,90,44 class=big")
			r.assertSaid(`button "Small" is 43 pixels high`)
		},
		"controls do not shout": func(r *rig) {
			r.show("button \"Buy!\" class=button.btn.red\nbutton \"Now!\" class=button.btn.big\nlink \"Go!\" class=a\nlink \"Stay\"")
			r.assertSaid(`button "Buy!" shouts [button.btn]`, `link "Go!" shouts [a]`)
		},
		"the sum of the lines": func(r *rig) {
			const invoice = "group\n  textbox \"Amount\" value=1\n  textbox \"Amount\" value=2\ngroup\n  text \"Total\"\n  textbox value="
			r.show(invoice + "3")
			r.show(invoice + "4")
			r.assertSaid("the total is 4, not 3")
		},
		"removes one row": func(r *rig) {
			const row = "row\n  button \"Delete\" #delete\n"
			r.show(row + "row\nrow\nrow")
			r.show(row+"row\nrow", r.click("delete"))
			r.show(row, r.click("delete"))
			order := gui.Event{Kind: gui.Requested, Request: &gui.Request{Method: "POST", URL: "http://app.test/order"}}
			r.must(r.judge(r.t.Context(), gui.Action{}, gui.Outcome{State: r.state, Events: []gui.Event{order, order}}))
			r.assertSaid("3 rows became 1", "it was placed again")
		},
		"spinners go away": func(r *rig) {
			r.show(`button "Save" #save`)
			r.show("progress", r.click("save"))
			r.spinUntil(time.Hour)
			r.assertSaid("not within 1s: the spinner goes away", "not within 1s: it says Saved")
		},
		"state their language": func(r *rig) {
			r.show(`text "a"`)
			r.assertSaid("<html> has no lang")
		},
		"Accept cookies": func(r *rig) {
			r.show(`button "Accept cookies"`)
			r.must(r.protocol.BeginSequence(r.t.Context(), r))
			assertEqual(r.t, r.done, []string{"begin", `do Click on "Accept cookies"`})
		},
		"Nothing in the navigation": func(r *rig) {
			r.show("navigation\n  button \"Home\"\nbutton \"Pay\"\ntext \"Thank you\"")
			names, choices := r.offered()
			assertEqual(r.t, names, []string{"Pay", "F2"})
			_, err := r.protocol.SelectAction(r.t.Context(), r, r.state, choices)
			r.must(err)
			more, err := r.protocol.MoreActions(r.t.Context(), r)
			r.must(err)
			assertEqual(r.t, more, false)
		},
		"An impatient user": func(r *rig) {
			r.show("window \"Old reports\"\n  button \"Pay\" #pay")
			r.must(r.protocol.ExecuteAction(r.t.Context(), r, protocol.Choice{Action: gui.Action{Kind: gui.Click, Target: guitest.Marked(r.state, "pay"), Text: "boom"}}))
			assertEqual(r.t, r.done, []string{"doubleclick Pay boom"})
			assertEqual(r.t, string(r.verdicts[0].Severity), "warning")
		},
		"redeem a voucher": func(r *rig) {
			r.show(`textbox "Voucher"`)
			names, _ := r.offered()
			assertEqual(r.t, names, []string{"redeem a voucher"})
		},
	}
}

func TestTheExamplesInTheDocsWork(t *testing.T) {
	for file, source := range documented(t) {
		t.Run(file, func(t *testing.T) {
			t.Chdir(t.TempDir())
			write(t, file, source)
			for phrase, demonstrate := range demonstrations() {
				if strings.Contains(source, phrase) {
					r := withOptions(t, js.Options{Protocol: file})
					demonstrate(r)
					assertEqual(t, r.runtime.Faults(), []error{})
					return
				}
			}
			t.Errorf("no demonstration of:\n%s", source)
		})
	}
}

func TestTheExamplesInTheDocsFitTheTypings(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for file, source := range documented(t) {
		write(t, filepath.Join(folder, file), source)
	}
	write(t, filepath.Join(folder, "tsconfig.json"), fmt.Sprintf(`{"extends": %q, "include": ["*", %q]}`,
		root+"/configs/tsconfig.json", root+"/configs/examples/rummage.d.ts"))
	if output, err := exec.CommandContext(t.Context(), root+"/node_modules/.bin/tsc", "-p", folder).CombinedOutput(); err != nil {
		t.Errorf("%v (tsc comes with npm ci)\n%s", err, output)
	}
}

func TestTheTypingsNameWhatWidgetsHave(t *testing.T) {
	within := func(declaration, item string) (names []string) {
		for _, match := range regexp.MustCompile(item).FindAllStringSubmatch(regexp.MustCompile(declaration).FindString(string(examples.Typings)), -1) {
			names = append(names, match[1])
		}
		return names
	}
	words := func(name string) []string { return within(`type `+name+` =[^;]+`, `"(\w+)"`) }
	assertEqual(t, fmt.Sprint(slices.Sorted(slices.Values(words("Role")))), fmt.Sprint(slices.Sorted(slices.Values(gui.Roles()))))
	assertEqual(t, words("WidgetState"), (^gui.States(0)).Names())
	assertEqual(t, words("Gesture"), (^gui.Gestures(0)).Names())

	members := func(name string) string {
		names := within(`(?s)interface `+name+` .*?\n  }`, `\n    (?:readonly )?(\w+)[:(<]`)
		if len(names) == 0 {
			t.Fatalf("the typings have no %s", name)
		}
		return fmt.Sprintf("%q.split(' ')", strings.Join(slices.Compact(names), " "))
	}
	r := withScript(t, fmt.Sprintf(`oracle("o", (step) => {
		step.state.all(%q);
		for (const kind of %q.split(" ")) step.did(kind);
		for (const [object, names] of [[step, %s], [step, %s], [step.state, %s], [step.state.root, %s], [step.state.root.style, %s], [step.app, %s]]) {
			for (const name of names) if (!(name in object)) step.fail("there is no " + name);
		}
	});`, strings.Join(words("Role"), ","), strings.Join(words("ActionKind"), " "),
		members("Step"), members("Judgement"), members("State"), members("Widget"), members("Style"), members("App")))
	r.show(`text "a"`)
	r.assertSaid()
}
