package model_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/protocol"
)

func see(w *model.Walker, page, tree string) *model.View {
	state := guitest.Tree(tree)
	state.Address = "http://localhost/" + page
	var choices []protocol.Choice
	for w := range state.Root.All() {
		if w.Can(gui.Clickable) {
			choices = append(choices, protocol.Choice{Action: gui.Action{Kind: gui.Click, Target: w}})
		}
	}
	step := &gui.Step{Outcome: gui.Outcome{State: state}}
	return w.See(state, choices, model.Effect{Steps: []*gui.Step{step}})
}

func TestDataMakesNoNewMovesOrStates(t *testing.T) {
	m := model.New()
	row := func(n string) string {
		return "row\n  link \"Order " + n + "\" link=http://localhost/orders/" + n + "\n  button \"Delete\"\n"
	}
	see(m.Walker(), "orders", "button \"Inbox (3)\"\n"+row("1"))
	view := see(m.Walker(), "orders?page=2", "button \"Inbox (12)\"\n"+row("20")+row("21"))
	if len(m.Moves()) != 3 || m.States() != 1 || view.News != 0 {
		t.Errorf("%d moves, %d states, news %v", len(m.Moves()), m.States(), view.News)
	}
}

func TestARouteLeadsToWhatIsUntried(t *testing.T) {
	m := model.New()
	const home, menu, panel = `button "File"`, `menuitem "Export"`, "tab \"PDF\"\ntab \"CSV\""
	w := m.Walker()
	from := see(w, "", home)
	for _, screen := range []string{menu, panel, home} {
		w.Take(0)
		from = see(w, "", screen)
	}
	untried := func(move *model.Move) float64 { return float64(1 - move.Tries) }
	route, _ := m.Route(from, untried, func(*model.Move) bool { return true })
	var labels []string
	for _, move := range route {
		labels = append(labels, move.Label)
	}
	if want := []string{"File", "Export", "CSV"}; !slices.Equal(labels, want) {
		t.Errorf("the route is %q, not %q", labels, want)
	}
}

func TestAWalkerThatIsShutInBlamesTheWayIn(t *testing.T) {
	w := model.New().Walker()
	for i := range 12 {
		see(w, "", `button "Next" class=`+strings.Repeat("x", i+1))
		w.Take(0)
	}
	exit := see(w, "", `button "Leave" class=exit`).Offers[0].Move
	for range 62 {
		if w.Take(0); exit.Traps > 0 {
			t.Fatal("blamed too soon")
		}
		see(w, "", `button "Log in" class=gate`)
	}
	if !w.Cornered() || exit.Traps != 1 {
		t.Errorf("the way in is blamed %d times", exit.Traps)
	}
}

func TestCoverageCountsEachFunctionOnce(t *testing.T) {
	m := model.New()
	take := func(port string, functions ...gui.Function) int {
		return m.Cover([]gui.Script{{Address: "http://localhost:" + port + "/app.js?v=" + port, Size: 100, Functions: functions}})
	}
	whole, outer, inner := gui.Function{End: 100, Ran: true}, gui.Function{Start: 10, End: 60}, gui.Function{Start: 20, End: 30}
	first := take("1", whole, outer, inner)
	if got := m.Coverage(); first != 1 || len(got) != 1 || got[0].Ran != 50 {
		t.Errorf("%d new, %+v", first, got)
	}
	ran := outer
	ran.Ran = true
	second, third := take("2", whole, ran), take("1", whole, outer)
	if got := m.Coverage(); second != 1 || third != 0 || len(got) != 1 || got[0].Ran != 90 {
		t.Errorf("%d and %d new, %+v", second, third, got)
	}
}

func stored(t *testing.T, m *model.Model) string {
	t.Helper()
	var file strings.Builder
	if err := m.Write(&file); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAStoredModelComesBackWholeAndMergesInAnyOrder(t *testing.T) {
	walk := func(screens ...string) *model.Model {
		m := model.New()
		w := m.Walker()
		for _, screen := range screens {
			see(w, "", screen)
			w.Take(0)
		}
		return m
	}
	one, two := walk(`button "File 1"`, `menuitem "Open"`, `tab "Recent"`), walk(`button "File 2"`, `menuitem "Save"`)
	back, err := model.Read(strings.NewReader(stored(t, one)))
	if err != nil || stored(t, back) != stored(t, one) {
		t.Fatalf("%v:\n%s", err, stored(t, one))
	}
	forwards, backwards := model.New(), model.New()
	forwards.Merge(one)
	forwards.Merge(two)
	backwards.Merge(two)
	backwards.Merge(one)
	if stored(t, forwards) != stored(t, backwards) || len(forwards.Moves()) != 4 {
		t.Errorf("merged:\n%s%s", stored(t, forwards), stored(t, backwards))
	}
	for content, want := range map[string]string{`{"version": 2}`: "newer", `{"name": "x"}`: "not a model", "steps: 1": "not a model"} {
		if _, err := model.Read(strings.NewReader(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", content, err)
		}
	}
}
