package login

import (
	"testing"

	"github.com/rummage-gui/rummage/gui"
)

func TestOnlyAPasswordThatCouldBeOurOwnIsLeftAlone(t *testing.T) {
	for _, c := range []struct {
		other, password, button string
		own                     bool
	}{
		{"User", "Password", "Log in", true},
		{"Name", "New password", "Save", true},
		{"", "Password", "Add", true},
		{"E-mail", "Current password", "Add", true},
		{"E-mail", "Password", "Create account", true},
		{"User", "Password", "Add user", false},
		{"Host", "Password", "Connect", false},
		{"Host", "SMTP password", "Save", false},
		{"", "API key", "Save", false},
	} {
		password := &gui.Widget{Role: gui.TextBox, Label: c.password, Field: &gui.Field{Type: "password"}}
		form := &gui.Widget{Role: gui.Form, Children: []*gui.Widget{password, {Role: gui.Button, Label: c.button}}}
		if c.other != "" {
			form.Children = append(form.Children, &gui.Widget{Role: gui.TextBox, Label: c.other, Field: &gui.Field{}})
		}
		if risksOwnPassword(password, form) != c.own {
			t.Errorf("wrong for %+v", c)
		}
	}
}
