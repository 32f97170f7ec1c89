package demo

import (
	"embed"
	"net/http"
	"strings"
	"time"
)

//go:embed app
var files embed.FS

// Options chooses the edition of the app.
type Options struct {
	// Fixed mends every fault.
	Fixed bool
}

// New returns the app, to be served at the root of an origin. It keeps no state.
func New(options Options) http.Handler {
	mux := http.NewServeMux()
	serve := func(w http.ResponseWriter, r *http.Request, name string) {
		content, err := files.ReadFile("app/" + name)
		if err != nil {
			http.NotFound(w, r)
			return
		}
		text := string(content)
		if options.Fixed {
			text = mended(name, text)
		}
		http.ServeContent(w, r, name, time.Time{}, strings.NewReader(text))
	}
	for _, page := range []string{"/{$}", "/invoices", "/invoices/{id}", "/customers", "/customers/{id}", "/products", "/settings", "/news"} {
		mux.HandleFunc("GET "+page, func(w http.ResponseWriter, r *http.Request) { serve(w, r, "index.html") })
	}
	mux.HandleFunc("GET /app/{name...}", func(w http.ResponseWriter, r *http.Request) { serve(w, r, r.PathValue("name")) })

	backend := api{fixed: options.Fixed}
	mux.Handle("POST /api/exports", endpoint(backend.export))
	mux.Handle("POST /api/invoices", endpoint(backend.issue))
	mux.Handle("POST /api/statements", endpoint(backend.statement))
	return mux
}
