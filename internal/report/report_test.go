package report_test

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/atlas"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/report"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

// sample makes up a run. Its pictures are noise, which is as large as a screenshot of many times the size.
func sample(t *testing.T, findings, screens, states int) *results.Run {
	t.Helper()
	noise := image.NewGray(image.Rect(0, 0, 400, 250))
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
	var picture bytes.Buffer
	if err := jpeg.Encode(&picture, noise, nil); err != nil {
		t.Fatal(err)
	}
	run := &results.Run{Evidence: results.Evidence{Details: map[string]results.Detail{}, Atlas: &atlas.Atlas{}}, Model: model.New()}
	run.Result = results.Result{Target: "http://localhost:3000/", Steps: 10 * states, Seconds: 60, States: states}
	for i := range findings {
		id := fmt.Sprintf("%08x", i)
		run.Findings = append(run.Findings, results.Finding{
			ID: id, Oracle: oracle.UncaughtError, Severity: "error", Status: "confirmed", Message: fmt.Sprintf("fault number %d.", i), Steps: 2,
			Stack: []gui.Call{{Function: "total", File: "http://localhost:3000/cart.js", Line: 4, Column: 2, Code: "lines[0].name"}},
		})
		detail := results.Detail{Lines: []string{`Open "/"`, fmt.Sprintf(`Click on "Button %d"`, i)}, Command: "rummage replay " + id + ".seq"}
		for _, caption := range []string{"First frame", "Second frame", "Third frame"} {
			detail.Film = append(detail.Film, triage.Frame{Caption: caption, Image: picture.Bytes(), Mark: &gui.Rect{Width: 40, Height: 20}})
		}
		run.Details[id] = detail
	}
	for i := range screens {
		screen := &atlas.Screen{Number: i, Title: fmt.Sprint("Screen ", i), Path: fmt.Sprint("/", i)}
		if i < 60 {
			screen.Picture = picture.Bytes()
		}
		if run.Atlas.Screens = append(run.Atlas.Screens, screen); i > 0 {
			parent := run.Atlas.Screens[(i-1)/8]
			parent.Ways = append(parent.Ways, atlas.Way{To: screen, Action: "click “On”"})
			screen.Ways, screen.Findings = []atlas.Way{{To: parent, Action: "click “Up”"}}, []string{fmt.Sprintf("%08x", i)}
		}
	}
	for i := range states {
		run.Atlas.Visit(uint64(i), time.Minute*time.Duration(i)/time.Duration(states))
	}
	return run
}

// A reader has a report open in a real browser, where no oracle may object.
type reader struct {
	*testing.T
	app  *runner.Runner
	size int
}

func read(t *testing.T, run *results.Run) *reader {
	t.Helper()
	page, err := report.Render(run)
	path := filepath.Join(t.TempDir(), report.FileName)
	if err == nil {
		err = os.WriteFile(path, page, 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	address := "file://" + filepath.ToSlash(path)
	app := runner.New(runner.Environment{
		Plugin: chromiumtest.Plugin(t, address), Settings: configs.Defaults(), Scope: gui.NewScope([]string{address}, nil), Log: slog.New(slog.DiscardHandler),
	})
	app.OnStep = func(step *gui.Step, verdicts []oracle.Verdict) {
		for _, event := range step.Events {
			if r := event.Request; r != nil && !strings.HasPrefix(r.URL, "data:") && r.URL != address {
				t.Errorf("it asks for %s", r.URL)
			}
		}
		for _, verdict := range verdicts {
			t.Errorf("%s: %s", verdict.Oracle, verdict.Message)
		}
	}
	if err := app.Start(t.Context(), address, gui.RealPace); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = app.Stop(t.Context()) })
	return &reader{t, app, len(page)}
}

func (r *reader) do(lines ...string) {
	r.Helper()
	if err := r.app.Do(r.Context(), strings.Join(lines, "\n")); err != nil {
		r.Fatal(err)
	}
}

func (r *reader) expect(expression, want string) {
	r.Helper()
	if got, err := r.app.Evaluate(r.Context(), expression); err != nil || string(got) != want {
		r.Errorf("%s is %s, want %s: %v", expression, got, want, err)
	}
}

func TestAReportIsUsedByKeyboardAndMouse(t *testing.T) {
	r := read(t, sample(t, 3, 3, 10))
	r.do(`Verify that "3 errors" exists`, `Verify that "Click on \"Button 2\"" does not exist`)

	r.expect(`document.dispatchEvent(new KeyboardEvent("keydown", {key: "/"})); document.activeElement.id`, `"filter"`)
	r.do(`Enter "NUMBER 2." in "Filter the findings"`, `Verify that "1 of 3" exists`, `Verify that "fault number 0." does not exist`)
	r.do(`Press Tab`, `Press Enter`, `Verify that "rummage replay 00000002.seq" exists`)

	r.do(`Press Tab`, `Press Enter`, `Press Right`)
	r.expect(`viewer.open && stage.querySelector("svg rect") && stage.textContent.trim()`, `"Second frame"`)
	r.do(`Press Escape`)
	r.expect(`viewer.open`, `false`)

	r.expect(`void (navigator.clipboard.writeText = async (text) => { window.copied = text; }) ?? 0`, `0`)
	r.do(`Click on "Copy script"`)
	r.expect(`copied`, `"Open \"/\"\nClick on \"Button 2\"\n"`)

	const background = `getComputedStyle(document.body).backgroundColor`
	r.expect(background, `"rgb(246, 245, 241)"`)
	r.do(`Click on "Light or dark"`)
	r.expect(background, `"rgb(19, 20, 23)"`)

	r.do(`Click on "/1"`)
	r.expect(`document.querySelector("tr:target").closest("details").open`, `true`)
	r.do(`Click on "00000001"`, `Verify that "rummage replay 00000001.seq" exists`)
}

func TestALargeReportIsBoundedAndUsable(t *testing.T) {
	r := read(t, sample(t, 500, 2000, 5000))
	if t.Log(r.size); r.size > 20<<20 {
		t.Errorf("it has %d bytes", r.size)
	}
	r.do(`Enter "number 499." in "Filter the findings"`, `Click on "fault number 499."`, `Verify that "rummage replay 000001f3.seq" exists`)
	r.expect(`document.querySelectorAll(".tile").length`, `60`)
	r.expect(`document.querySelectorAll("#f-00000000 img").length`, `3`)
}

func TestAnEmptyRunHasAReport(t *testing.T) {
	read(t, sample(t, 0, 0, 0)).do(`Verify that "No faults found" exists`)
}

func TestTheLeastRunScriptsComeFirst(t *testing.T) {
	run := sample(t, 0, 0, 0)
	for i := range 14 {
		unrun := gui.Function{Start: 1, End: 1 + 50*i}
		run.Model.Cover([]gui.Script{{
			Address: fmt.Sprintf("http://localhost:3000/<b>%c.js", 'a'+i), Size: 1000, Functions: []gui.Function{{End: 1000, Ran: true}, unrun},
		}})
	}
	r := read(t, run)
	r.expect(`[...document.querySelector(".shares tbody tr").cells].map((cell) => cell.textContent).join().trim()`, `"/<b>n.js,1.0 kB,35%,"`)
	r.do(`Verify that "67% of the 14.0 kB in 14 scripts is in functions that have run." exists`, `Verify that "100%" does not exist`)
	r.do(`Click on "2 more scripts"`, `Verify that "100%" exists`)
}

func TestACallKeepsTheQueryThatNamesItsScript(t *testing.T) {
	run := sample(t, 1, 0, 0)
	run.Findings[0].Stack = []gui.Call{
		{File: "http://localhost:3000/?file=cart.js", Line: 4, Column: 2}, {File: "http://localhost:3000/main.js?v=7", Line: 9, Column: 1},
	}
	read(t, run).do(`Verify that "/?file=cart.js:4:2" exists`, `Verify that "/main.js:9:1" exists`)
}

func TestAFoldedFindingNamesItsRule(t *testing.T) {
	run := sample(t, 2, 0, 0)
	run.Findings[1].Oracle = "totals add up"
	read(t, run).do(`Verify that "A rule was broken: totals add up" exists`)
}

func TestTheHeadlineHidesNeitherALossNorWhatTheBaselineKnew(t *testing.T) {
	run := sample(t, 2, 0, 0)
	run.HadBaseline, run.Findings[0].Baseline, run.Findings[1].Baseline = true, results.Known, results.Known
	read(t, run).expect(`document.querySelector("h1").textContent`, `"No new faults found (2 known)"`)
	run.Parts, run.Problems = []results.Part{{Seed: 7}}, []results.Problem{{What: "shard 2/2", Why: "missing", Loss: true}}
	read(t, run).do(`Verify that "Not all of the app was tested (2 known)" exists`, `Verify that "shard 2/2:" exists`, `Verify that "the run with seed 7" exists`)
}

func TestAPictureThatOnlyClaimsToBeHugeIsNotDecoded(t *testing.T) {
	run := sample(t, 0, 1, 0)
	picture := run.Atlas.Screens[0].Picture
	const startOfFrame = "\xff\xc0"
	copy(picture[bytes.Index(picture, []byte(startOfFrame))+5:], "\xff\xff\xff\xff")
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := report.Render(run)
	if runtime.ReadMemStats(&after); err != nil || after.TotalAlloc-before.TotalAlloc > 100<<20 {
		t.Errorf("it took %d bytes: %v", after.TotalAlloc-before.TotalAlloc, err)
	}
}
