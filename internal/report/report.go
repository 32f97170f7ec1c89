package report

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"strings"
	"time"
	"unicode"

	"github.com/rummage-gui/rummage/explorer/atlas"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/results"
)

// FileName is the report's name in a run's folder.
const FileName = "report.html"

var (
	//go:embed page/*.html page/*.css
	templates embed.FS
	//go:embed page/report.js
	script string
)

// A Run is all that a report tells.
type Run struct {
	results.Result
	// Details has, by a finding's id, what result.json leaves out.
	Details map[string]Detail
	Atlas   *atlas.Atlas
	// Moves counts the things that could be done in the app, and Untried those that never were.
	Moves, Untried int
	// Trouble says why the run ended early, if it did.
	Trouble string
}

// A Detail is the evidence for one finding.
type Detail struct {
	// Lines are its script, and Command replays that.
	Lines   []string
	Command string
	Film    []triage.Frame
	Events  []gui.Event
}

// A page is a run, made ready for the templates.
type page struct {
	Run
	Errors, Warnings, Confirmed int
	Cards                       []card
	Map                         screenMap
	Chart                       chart
	Gaps                        []gapGroup
	Script                      template.JS
	ScriptHash                  string
}

// Render returns the report.
func Render(run Run) ([]byte, error) {
	// A browser hashes the script with plain line ends, whatever a checkout made of them.
	hash := sha256.Sum256([]byte(strings.ReplaceAll(script, "\r\n", "\n")))
	p := page{
		Run: run, Cards: cardsOf(run), Map: mapOf(run.Atlas.Screens), Gaps: groupGaps(run.Atlas.Gaps()),
		Chart:  chartOf(run),
		Script: template.JS(script), ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	}
	for _, f := range run.Findings {
		if f.IsError() {
			p.Errors++
		} else {
			p.Warnings++
		}
		if f.Status == string(triage.Confirmed) {
			p.Confirmed++
		}
	}
	t, err := template.New("").Funcs(template.FuncMap{"count": count, "shown": shown, "clock": clock}).ParseFS(templates, "page/*")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.ExecuteTemplate(&out, "report.html", p)
	return out.Bytes(), err
}

func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func clock(seconds float64) string {
	return time.Duration(seconds * float64(time.Second)).Round(time.Second).String()
}

// shown bounds a text of the app's, and keeps it from reordering or hiding what is around it.
func shown(text string) string {
	const longest = 500
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
