package web_test

import (
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

func TestOtherHostsAreOnlyReadFrom(t *testing.T) {
	scope := gui.NewScope([]string{"http://localhost:3000", "https://api.example.com"}, nil)
	for _, c := range []struct {
		method, address string
		want            bool
	}{
		{"GET", "https://cdn.example.net/lib.js", true},
		{"POST", "https://cdn.example.net/track", false},
		{"DELETE", "https://api.example.com/orders/1", true},
		{"POST", "https://api.example.com.example.net/", false},
		{"POST", "http://127.0.0.1:9000/api", true},
	} {
		if got := web.Allows(scope, gui.Request{Method: c.method, URL: c.address, Purpose: gui.ForData}); got != c.want {
			t.Errorf("%s %s is allowed: %v", c.method, c.address, got)
		}
	}
}
