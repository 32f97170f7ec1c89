package webtest

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
)

func navigationStaysInScope(t *testing.T, s *Site) {
	var reached atomic.Int32
	other := Serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Add(1) }))
	s.Handle("/redirect", http.RedirectHandler(other, http.StatusFound))
	app := s.Open(t, gui.FastForward, strings.ReplaceAll(`<input aria-label=Draft>
		<a href=OTHER>link</a> <a href=OTHER target=_blank>tab</a> <a href=/redirect>redirect</a> <button onclick="location = 'OTHER'">script</button>
		<button onclick="window.open('OTHER')">pop-up</button> <form action=OTHER method=post><button>form</button></form>
		<iframe name=inner></iframe> <a href=OTHER target=inner>frame</a>`, "OTHER", other))
	app.Do(gui.Enter, "Draft", "kept")
	for _, way := range []string{"link", "tab", "redirect", "script", "pop-up", "form", "frame"} {
		app.Do(gui.Click, way, "")
		app.Event(gui.Blocked)
		if reached.Load() > 0 || app.State.Windows != 1 || app.Widget("Draft").Value != "kept" {
			t.Fatalf("by the %s, %d requests left and %d windows are open", way, reached.Load(), app.State.Windows)
		}
	}
}

func speculationStaysInScope(t *testing.T, s *Site) {
	var reached atomic.Int32
	other := Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		reached.Add(1)
		Pages{"/": "Outside"}.ServeHTTP(w, r)
	}))
	s.Page("/foreseen", "Foreseen")
	for _, rule := range []string{"prefetch", "prerender"} {
		t.Run(rule, func(t *testing.T) {
			app := s.Open(t, gui.FastForward, strings.NewReplacer("OTHER", other, "RULE", rule).Replace(
				`<script type=speculationrules>{"RULE": [{"urls": ["OTHER", "/foreseen"]}]}</script><a href=OTHER>Out</a> <a href=/foreseen>In</a>`))
			app.Do(gui.Click, "Out", "")
			app.Event(gui.Blocked)
			app.Do(gui.Click, "In", "")
			if app.Widget("Foreseen"); reached.Load() > 0 || app.Cost.Stalls > 0 {
				t.Errorf("%d requests left, and a link cost %+v", reached.Load(), app.Cost)
			}
		})
	}
}

func aFileStaysInItsFolder(t *testing.T, s *Site) {
	root := t.TempDir()
	for name, html := range map[string]string{
		"outside.html": "Outside", "app/inside.html": "Inside", "app/index.html": `<a href="../outside.html">Out</a> <a href="inside.html">In</a>`,
	} {
		path := filepath.Join(root, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil || os.WriteFile(path, []byte(html), 0o600) != nil {
			t.Fatal("cannot write", path)
		}
	}
	address := "file://" + root + "/app/index.html"
	app := conformance.Open(t, s.browser(t, Options(address)), gui.FastForward, address)
	app.Do(gui.Click, "Out", "")
	app.Do(gui.Click, "In", "")
	app.Widget("Inside")
}
