package actions_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/actions"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
)

const home = "http://localhost:3000/"

func derived(t *testing.T, avoid configs.Avoid, tree string) []string {
	t.Helper()
	settings := configs.Defaults()
	settings.Avoid = avoid
	filter, err := actions.NewFilter(settings)
	if err != nil {
		t.Fatal(err)
	}
	state := guitest.Tree(tree)
	state.Address, state.Windows = home, 1
	var offered []string
	for _, choice := range actions.NewDeriver(home, gui.NewScope([]string{home}, nil), filter).Derive(state) {
		if choice.Target != nil {
			offered = append(offered, strings.TrimSpace(string(choice.Kind)+" "+choice.Target.Name()+" "+choice.Text))
		}
	}
	return offered
}

func TestOnlyWhatAPersonCanDoIsOffered(t *testing.T) {
	got := derived(t, configs.Avoid{}, `
		button "Save"
		button "Locked" disabled
		button "Behind" covered
		link "Here" link=http://localhost:3000/a
		link "Away" link=https://example.com/
		link "Mail" link=mailto:ann@example.com
		checkbox "On" checked
		radio "Chosen" checked
		text "Cell" doubleclick
		image "Islet" click box=0,0,2,3
		textbox "Name" type=text`)
	want := []string{"click Save", "click Here", "uncheck On", "doubleclick Cell", "enter Name", "press Name Enter"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestForbiddenWidgetsAreNeverOffered(t *testing.T) {
	label, _ := configs.ParsePattern("^sign out$")
	got := derived(t, configs.Avoid{Widgets: []string{`"Delete" near "Account"`, "Pay now", `the navigation`}, Labels: []configs.Pattern{label}}, `
		navigation
		  link "Admin" link=http://localhost:3000/admin
		group
		  heading "Account"
		  button "Delete"
		group
		  heading "Draft"
		  button "Delete"
		button "Sign Out"
		form
		  textbox "Amount" type=text
		  button "Pay now" submits`)
	if want := []string{"click Delete", "enter Amount"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABadClueIsRefused(t *testing.T) {
	settings := configs.Defaults()
	settings.Avoid.Widgets = []string{`"Delete" beside "Account"`}
	if _, err := actions.NewFilter(settings); err == nil || !strings.Contains(err.Error(), "avoid.widgets") {
		t.Errorf("the error is %v", err)
	}
}
