package secrets_test

import (
	"testing"

	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
)

func TestMaskingIsUndoneAndIsNotRepeated(t *testing.T) {
	set := &secrets.Set{}
	set.Add("password", "pass")
	set.Add("token", "a b&c")
	masked := set.Mask("PASS, a+b%26c, a%20b&c, a b&amp;c")
	if want := "***password***, ***token***, ***token***, ***token***"; masked != want || set.Mask(masked) != want {
		t.Errorf("got %s, and then %s", masked, set.Mask(masked))
	}
	if got := set.RevealAddress("/?t=***token***&u=***other***"); got != "/?t=a%20b%26c&u=***other***" {
		t.Errorf("got %s", got)
	}
}

func TestMaskedStatesShareWhatDidNotChange(t *testing.T) {
	set := &secrets.Set{}
	set.Add("pin", "3000")
	screen := secrets.NewScreen(set, gui.NewScope([]string{"http://localhost:3000"}, nil))
	state := guitest.Tree(`
		row
		  text "Your PIN is 3000" #secret
		button "Go" #plain`)
	state.Address = "http://localhost:3000/?pin=3000"
	first, second := screen.Mask(gui.Outcome{State: state}).State, screen.Mask(gui.Outcome{State: state}).State
	secret, plain := guitest.Marked(state, "secret"), guitest.Marked(state, "plain")
	if got := first.Widget(secret.ID).Text + " at " + first.Address; got != "Your PIN is ***pin*** at http://localhost:3000/?pin=***pin***" {
		t.Errorf("got %s", got)
	}
	if first.Root != second.Root || first.Widget(plain.ID) != plain || secret.Text != "Your PIN is 3000" {
		t.Error("a widget was copied needlessly, or changed in place")
	}
}
