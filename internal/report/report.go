package report

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"strings"
	"time"
	"unicode"

	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/wording"
)

// FileName is the report's name in a run's folder.
const FileName = "report.html"

var (
	//go:embed page/*.html page/*.css
	templates embed.FS
	//go:embed page/report.js
	script string
)

// A page is a run, made ready for the templates.
type page struct {
	*results.Run
	results.Tally
	// Moves counts the things that could be done in the app, and Untried those that never were.
	Moves, Untried int
	Cards          []card
	Map            screenMap
	Chart          chart
	Coverage       coverage
	Gaps           []gapGroup
	Script         template.JS
	ScriptHash     string
}

// Render returns the report.
func Render(run *results.Run) ([]byte, error) {
	// A browser hashes the script with plain line ends, whatever a checkout made of them.
	hash := sha256.Sum256([]byte(strings.ReplaceAll(script, "\r\n", "\n")))
	p := page{
		Run: run, Tally: run.Tally(), Cards: cardsOf(run), Map: mapOf(run.Atlas.Screens), Gaps: groupGaps(run.Atlas.Gaps()),
		Chart: chartOf(run), Coverage: coverageOf(run.Model.Coverage()),
		Script: template.JS(script), ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	}
	for _, move := range run.Model.Moves() {
		if p.Moves++; move.Tries == 0 {
			p.Untried++
		}
	}
	t, err := template.New("").Funcs(template.FuncMap{"count": wording.Count, "shown": shown, "inert": inert, "clock": clock}).ParseFS(templates, "page/*")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.ExecuteTemplate(&out, "report.html", p)
	return out.Bytes(), err
}

func clock(seconds float64) string {
	return time.Duration(seconds * float64(time.Second)).Round(time.Second).String()
}

// shown bounds a text of the app's, and makes it inert.
func shown(text string) string {
	const longest = 500
	if runes := []rune(text); len(runes) > longest {
		text = string(runes[:longest]) + "…"
	}
	return inert(text)
}

// inert keeps a text from reordering or hiding what is around it.
func inert(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
