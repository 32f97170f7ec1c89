package login_test

import (
	"testing"

	"github.com/rummage-gui/rummage/explorer/runner/login"
	"github.com/rummage-gui/rummage/gui/guitest"
)

func TestScene(t *testing.T) {
	for screen, want := range map[string]string{
		"link \"Orders\"\nlink \"Orders\"\ntext \"Hello\"\nbutton \"Account\"": `the app is at http://localhost/home, with "Orders", "Account"`,
		"button \"Log in\"\nalert \"Wrong password\"":                          "the app says: Wrong password",
		`text "Hello"`: "the app is at http://localhost/home",
	} {
		state := guitest.Tree(screen)
		state.Address = "http://localhost/home?code=abc"
		if got := login.Scene(state); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
