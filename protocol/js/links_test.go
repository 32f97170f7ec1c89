package js_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"sync"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol/js"
)

func TestLinksAreFetchedOnceAndOnlyWhereAllowed(t *testing.T) {
	var mutex sync.Mutex
	var asked []string
	handler := http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		mutex.Lock()
		defer mutex.Unlock()
		asked = append(asked, request.Method+" "+request.URL.Path)
		switch to := request.URL.Query().Get("to"); {
		case to != "":
			http.Redirect(w, request, to, http.StatusFound)
		case request.URL.Path == "/private":
			w.WriteHeader(http.StatusForbidden)
		case request.URL.Path != "/good":
			http.NotFound(w, request)
		}
	})
	app, other := httptest.NewServer(handler), httptest.NewServer(handler)
	defer app.Close()
	defer other.Close()

	r := withOptions(t, js.Options{
		Library: library{"link-targets": nil},
		Scope:   gui.NewScope([]string{app.URL}, []*regexp.Regexp{regexp.MustCompile("/logout$")}),
		Avoids:  func(_ *gui.State, w *gui.Widget) bool { return w.Label == "Delete" },
	})
	page := fmt.Sprintf(`
		link "Good" link="%[1]s/good"
		link "Good again" link="%[1]s/good#part"
		link "Private" link="%[1]s/private"
		link "Moved" link="%[1]s/moved?to=/gone"
		link "Out" link="%[2]s/outside"
		link "Leads out" link="%[1]s/away?to=%[2]s/outside"
		link "Log out" link="%[1]s/logout"
		link "Leads to log out" link="%[1]s/bye?to=/logout&x"
		link "Delete" link="%[1]s/delete"
		link "Mail" link="mailto:ann@example.com"`, app.URL, other.URL)
	for range 2 {
		r.state = nil
		r.show(page)
		r.assertSaid(fmt.Sprintf(`link "Moved" leads to 404: "%s/moved?to=/gone" [link]`, app.URL))
	}
	assertEqual(t, asked, []string{"GET /good", "GET /private", "GET /moved", "GET /gone", "GET /away", "GET /bye"})
}

func TestALinkThatMayFailOnlyForStrangersIsNoFinding(t *testing.T) {
	for name, c := range map[string]struct {
		page     int // what a stranger gets for the page that holds the link
		reported bool
	}{
		"a public app":                  {http.StatusOK, true},
		"hidden, logged in by a flow":   {http.StatusNotFound, false},
		"strangers are sent to a login": {http.StatusFound, true},
		"strangers are refused":         {http.StatusUnauthorized, true},
	} {
		t.Run(name, func(t *testing.T) {
			app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
				if request.URL.Path != "/home" {
					http.NotFound(w, request)
					return
				}
				w.Header().Set("Location", "/login")
				w.WriteHeader(c.page)
			}))
			defer app.Close()
			r := withOptions(t, js.Options{Library: library{"link-targets": nil}, Scope: gui.NewScope([]string{app.URL}, nil)})
			r.show(fmt.Sprintf("window link=%[1]s/home\n  link \"Billing\" link=%[1]s/billing", app.URL))
			assertEqual(t, len(r.verdicts) > 0, c.reported)
		})
	}
}
