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
		r.assertSaid(fmt.Sprintf(`link "Moved" leads to 404: "%s/moved?to=/gone"`, app.URL))
	}
	assertEqual(t, asked, []string{"GET /good", "GET /private", "GET /moved", "GET /gone", "GET /away", "GET /bye"})
}
