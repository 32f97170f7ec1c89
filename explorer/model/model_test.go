package model_test

import (
	"slices"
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
