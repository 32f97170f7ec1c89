package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

// A switchboard has a button for each of its names, and counts their clicks.
type switchboard struct {
	mu     sync.Mutex
	names  []string
	clicks map[string]int
}

func newSwitchboard(buttons int) *switchboard {
	s := &switchboard{clicks: map[string]int{}}
	for i := range buttons {
		s.names = append(s.names, string([]rune{rune('a' + i%26), rune('a' + i/26)}))
	}
	return s
}

func (s *switchboard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if name, ok := strings.CutPrefix(r.URL.Path, "/click/"); ok {
		s.clicks[name]++
		return
	}
	w.Header().Set("Content-Type", "text/html")
	for _, name := range s.names {
		fmt.Fprintf(w, `<button onclick="fetch('/click/%s')">%[1]s</button>`, name)
	}
}

func (s *switchboard) clicked() map[string]int {
	s.mu.Lock()
	defer s.mu.Unlock()
	clicks := s.clicks
	s.clicks = map[string]int{}
	return clicks
}

func TestWorkersDivideWhatIsUntried(t *testing.T) {
	p := newProject(t)
	board := newSwitchboard(90)
	p.explore(exitClean, chromiumtest.Serve(t, board), "--workers", "3", "--steps", "90")
	var result results.Result
	p.must(json.Unmarshal([]byte(p.read("out1/result.json")), &result))
	// Three that did not share would click about 63.
	if clicked := len(board.clicked()); clicked < 78 || result.Sequences != 3 {
		t.Errorf("%d sequences clicked %d buttons", result.Sequences, clicked)
	}
}

func TestWorkersShareTheirFindingsAndNeverResetOneServer(t *testing.T) {
	p := newProject(t)
	address := p.installServer("throw")
	p.assertHolds(p.rummage(exitUsage, "run", address, "--workers", "2", "--start", "npm run dev", "--reset-each-sequence"), "under one another")

	const start = "npm run dev -- --port {port}"
	p.assertHolds(p.example("scaling.md", "sh", 0), `run "localhost:{port}" --start "`+start+`" --workers 4`)
	findings, said := p.explore(exitFault, "localhost:{port}", "--start", start, "--workers", "2", "--steps", "20", "--triage-for", "2m")
	if finding := findings["server-error"]; len(findings) != 1 || finding.Status != "confirmed" || strings.Count(p.read("journal"), "started") < 2 {
		t.Errorf("got %+v:\n%s", findings, said)
	}
}

func TestAKeptModelStartsWithWhatIsNew(t *testing.T) {
	p := newProject(t)
	p.assertHolds(p.example("search.md", "sh", 0), "--model model.json")
	board := newSwitchboard(40)
	address := chromiumtest.Serve(t, board)
	p.explore(exitClean, address, "--model", "kept/model.json", "--steps", "60")
	board.mu.Lock()
	board.names = append(board.names, "today")
	board.mu.Unlock()
	board.clicked()
	p.explore(exitClean, address, "--model", "kept/model.json", "--steps", "3")
	if clicks := board.clicked(); clicks["today"] == 0 {
		t.Errorf("it clicked %v", clicks)
	}

	p.write("notes.json", `{"notes": []}`)
	p.assertHolds(p.rummage(exitUsage, "run", address, "--model", "notes.json"), "notes.json: this is not a model")
	p.assertHolds(p.read("notes.json"), `"notes"`)
}

func TestCoverageSaysHowMuchOfAScriptHasRun(t *testing.T) {
	p := newProject(t)
	filler := "/*" + strings.Repeat(".", 1000) + "*/"
	p.write("index.html", `<script src="app.js"></script><button onclick="used()">Go</button>`)
	p.write("app.js", "function used() {"+filler+"}\nfunction unused() {"+filler+filler+filler+"}")
	p.explore(exitClean, chromiumtest.Serve(t, http.FileServer(http.Dir("."))), "--steps", "4")
	m, err := model.Read(strings.NewReader(p.read("out1/model.json")))
	p.must(err)
	if got := m.Coverage(); len(got) != 1 || !strings.HasSuffix(got[0].Address, "/app.js") || 100*got[0].Ran/got[0].Size != 25 {
		t.Errorf("got %+v", got)
	}
	p.assertHolds(p.read("out1/report.html"), "app.js")
}
