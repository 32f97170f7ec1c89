package playwright_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
	"github.com/rummage-gui/rummage/sequences"
	"github.com/rummage-gui/rummage/sequences/playwright"
)

func export(source, baseURL string) (string, error) {
	script, err := sequences.Parse("x.seq", []byte(source))
	if err != nil {
		return "", err
	}
	return playwright.Export(script, baseURL)
}

func must[T any](t *testing.T) func(T, error) T {
	return func(value T, err error) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func TestWhatCannotBeExported(t *testing.T) {
	for source, want := range map[string]string{
		`Verify that there is no "prices add up"`:                 `x.seq:1: the oracle "prices add up" runs only in rummage`,
		"Use the login in \"in.seq\"\nReload":                     "x.seq:1: a login file cannot be exported",
		"Reload\nHover over the second of 3 areas":                "x.seq:2: the second of 3 areas cannot be exported",
		"Reload\nVerify that \"Sure?\" exists\nAccept the dialog": "x.seq:2: a check while a dialog is open",
	} {
		if _, err := export(source, ""); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAddressesMoveToTheBaseURL(t *testing.T) {
	test := must[string](t)(export("Open \"http://old:1/a?b\"\nOpen \"/c\"\nOpen \"d\"\nOpen \"http://other/e\"", "http://new:2/app/"))
	for _, want := range []string{"http://new:2/app/a?b", "http://new:2/app/c", "http://new:2/app/d", "http://other/e"} {
		if !strings.Contains(test, fmt.Sprintf("goto(%q)", want)) {
			t.Errorf("the test does not open %s", want)
		}
	}
}

func TestUnderPlaywright(t *testing.T) {
	shop := string(must[[]byte](t)(os.ReadFile("testdata/shop.html")))
	// pay is the body of the Pay button's handler, and failure is what a red test must say.
	type trial struct{ script, pay, failure string }
	const refused = "widgets that fit the step's clue"
	trials := map[string]trial{
		"every kind of step": {script: string(must[[]byte](t)(os.ReadFile("testdata/shop.seq")))},
		"another row":        {script: "Open \"/\"\nClick on \"Delete\" near \"Invoice 7\"", failure: refused},
		"another card":       {script: "Open \"/\"\nClick on \"Buy\" near \"Tea\"", failure: refused},
		"a nested row":       {script: "Open \"/\"\nClick on \"Drop\" near \"Fruit\"", failure: refused},
		"a tie":              {script: "Open \"/\"\nClick on \"Delete\"", failure: refused},
	}
	for oracle, fault := range map[string]struct{ pay, like string }{
		"uncaught-error":  {`throw new TypeError("order 17 has no total")`, "TypeError: order 4 has no total"},
		"console-error":   {`console.error("card declined")`, "card declined"},
		"server-error":    {`fetch("/fail/17")`, "GET /fail/4 answered 500"},
		"broken-link":     {`location = "/gone"`, ""},
		"suspicious-text": {`say("Total: NaN")`, `NaN is shown: "Total: NaN"`},
		"blank-page":      {`document.body.replaceChildren()`, ""},
		"freeze":          {`setTimeout(() => { for (;;); }, 200)`, ""},
	} {
		script := fmt.Sprintf("Open \"/\"\nClick on \"Pay\"\nVerify that there is no %q like %q", oracle, fault.like)
		trials[oracle] = trial{script, fault.pay, oracle}
	}
	trials["uncaught-error, fixed"] = trial{script: trials["uncaught-error"].script}
	trials["suspicious-text, fixed"] = trial{script: trials["suspicious-text"].script, pay: `say("Total: 5")`}
	trials["another error"] = trial{script: trials["uncaught-error"].script, pay: `throw new Error("something else")`}

	tests := map[string]string{}
	for name, trial := range trials {
		app := http.NewServeMux()
		app.Handle("/", chromiumtest.Pages{"/": shop + "<script>function pay() { " + trial.pay + " }</script>"})
		app.HandleFunc("/fail/", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) })
		tests[name] = must[string](t)(export(trial.script, chromiumtest.Serve(t, app)))
	}
	failures := runPlaywright(t, tests)
	for name, trial := range trials {
		if got, ran := failures[name]; !ran || (got == "") != (trial.failure == "") || !strings.Contains(got, trial.failure) {
			t.Errorf("%s: ran %t and failed with %q, want %q", name, ran, got, trial.failure)
		}
	}
}

// runPlaywright returns the error of each test, which is empty if it passed.
func runPlaywright(t *testing.T, tests map[string]string) map[string]string {
	t.Helper()
	dir, modules := t.TempDir(), must[string](t)(filepath.Abs("../../node_modules"))
	files := map[string]string{"playwright.config.js": fmt.Sprintf(
		"export default { workers: 3, use: { launchOptions: { executablePath: %q } } };", must[string](t)(chromium.Find("", false)))}
	for name, source := range tests {
		files[name+".spec.js"] = source
	}
	for name, source := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.CommandContext(t.Context(), filepath.Join(modules, ".bin", "playwright"), "test", "--reporter=json")
	command.Dir, command.Env = dir, append(os.Environ(), "NODE_PATH="+modules, "WHO=Lee")
	output, runErr := command.Output() // a red test makes it fail
	var report struct {
		Suites []struct {
			File  string
			Specs []struct {
				Tests []struct {
					Results []struct{ Error struct{ Message string } }
				}
			}
		}
	}
	if err := json.Unmarshal(output, &report); err != nil || len(report.Suites) == 0 {
		t.Fatalf("Playwright did not run (make test installs it): %v\n%s", runErr, output)
	}
	failures := map[string]string{}
	for _, suite := range report.Suites {
		failures[strings.TrimSuffix(suite.File, ".spec.js")] = suite.Specs[0].Tests[0].Results[0].Error.Message
	}
	return failures
}
