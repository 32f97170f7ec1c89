package fetch_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/fetch"
)

func TestCredentialsGoOnlyToTheScope(t *testing.T) {
	serve := func(name string) *url.URL {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			_, password, ok := r.BasicAuth()
			if !ok {
				w.WriteHeader(http.StatusUnauthorized)
			}
			fmt.Fprintf(w, "%s:%s:%s:%s", name, r.Header.Get("X-Key"), r.Header.Get("Cookie"), password)
		}))
		t.Cleanup(server.Close)
		address, _ := url.Parse(server.URL)
		return address
	}
	app, other, proxy := serve("app"), serve("other"), serve("proxy")
	for _, c := range []struct {
		address, proxy *url.URL
		bypass         []string
		want           string
	}{
		{app, nil, nil, "app:key:sid=1:secret"},
		{other, nil, nil, "other:::"},
		{app, proxy, nil, "proxy:key:sid=1:secret"},
		{app, proxy, []string{"127.0.0.*"}, "app:key:sid=1:secret"},
	} {
		access := gui.Access{Headers: map[string]string{"X-Key": "key"}, Basic: url.UserPassword("ann", "secret"), Proxy: c.proxy, Bypass: c.bypass}
		client := fetch.NewClient(gui.NewScope([]string{app.String()}, nil), access, func(*url.URL) []gui.Cookie { return []gui.Cookie{{Name: "sid", Value: "1"}} })
		response, err := client.Get(c.address.String())
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := io.ReadAll(response.Body); response.Body.Close() != nil || string(got) != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
