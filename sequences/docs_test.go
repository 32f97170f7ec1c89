package sequences_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
	"github.com/rummage-gui/rummage/sequences/clue"
)

func readFile(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// examples returns the first group of each match in a section of the page.
func examples(t *testing.T, heading, pattern string) []string {
	t.Helper()
	_, section, _ := strings.Cut(readFile(t, "../docs/scripts.md"), heading+"\n")
	if strings.HasPrefix(heading, "##") {
		section, _, _ = strings.Cut(section, "\n##")
	}
	var found []string
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(section, -1) {
		found = append(found, match[1])
	}
	if found == nil {
		t.Fatalf("no examples under %s", heading)
	}
	return found
}

func firstColumn(t *testing.T, heading string) []string {
	t.Helper()
	var found []string
	for _, cell := range examples(t, heading, "(?m)^\\| `(.*?)` \\|") {
		found = append(found, strings.Split(cell, "`, `")...)
	}
	return found
}

func TestDocumentedStepsAreCanonicalAndComplete(t *testing.T) {
	documented := map[gui.Kind]bool{}
	for _, line := range append(firstColumn(t, "## Steps"), firstColumn(t, "## Checks")...) {
		step := parse(t, line).Steps[0]
		if documented[step.Kind] = true; step.String() != line {
			t.Errorf("%s is printed as %s", line, step)
		}
	}
	for _, step := range parse(t, everyStep(t)).Steps {
		if !documented[step.Kind] {
			t.Errorf("no step like %s is documented", step)
		}
	}
}

func TestDocumentedExamplesRun(t *testing.T) {
	address := chromiumtest.Serve(t, chromiumtest.Pages{"/orders": readFile(t, "testdata/orders.html")})
	plugin := chromiumtest.Plugin(t, address)
	for _, source := range examples(t, "# Scripts", "(?s)```seq\n(.*?)```") {
		steps, variables := parse(t, source).Steps, newVariables()
		session, outcome := chromiumtest.Open(t, plugin, gui.FastForward, address+string(steps[0].Text))
		for _, step := range steps[1:] {
			var err error
			if step.Check != nil {
				err = step.Check.Holds(outcome.State, variables)
			} else if action, problem := step.Action(outcome.State, variables); problem != nil {
				err = problem
			} else {
				outcome, err = session.Perform(t.Context(), action)
			}
			if err != nil {
				t.Fatalf("%s: %v", step, err)
			}
		}
	}

	_, outcome := chromiumtest.Open(t, plugin, gui.FastForward, address+"/orders")
	for _, text := range firstColumn(t, "## Clues") {
		c, err := clue.Parse(text)
		if err == nil {
			_, err = clue.Locate(outcome.State, c, 0)
		}
		if err != nil {
			t.Error(err)
		}
	}
	_, err := parse(t, `Click on "Pay" near "Invoices 7"`).Steps[0].Action(outcome.State, newVariables())
	if want := examples(t, "### When a step is refused", "(?s)pay.seq:3: (.*?)\n```")[0]; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
