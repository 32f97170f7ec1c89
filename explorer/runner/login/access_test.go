package login

import (
	"testing"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner/secrets"
)

func TestSecretsInsideAddressesAreMasked(t *testing.T) {
	hidden, settings := &secrets.Set{}, configs.Defaults()
	hideVariable(hidden, "LOGIN_URL", "http://localhost:3000/enter?lang=norsk&token=hush-link")
	settings.Scope = []string{"http://ann:hush-scope@localhost:4000"}
	TakeUser(settings)
	if _, err := Access(settings, hidden); err != nil {
		t.Fatal(err)
	}
	got := hidden.Mask(settings.Scope[0] + " norsk hush-link hush-scope")
	if got != "http://localhost:4000 norsk ***LOGIN_URL-token*** ***basic-auth***" {
		t.Errorf("got %s", got)
	}
}
