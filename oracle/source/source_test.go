package source_test

import (
	"io"
	"net/http"
	"net/url"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle/source"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

const soundMap = `{"version":3,"sources":["own.ts"],"sourcesContent":["original()"],"mappings":"AAAC,CAAC"}`

func trace(t *testing.T, library *source.Library, file string) gui.Call {
	t.Helper()
	events := []gui.Event{{Kind: gui.Threw, Stack: []gui.Call{{File: file, Line: 1, Column: 1}}}}
	library.Trace(t.Context(), events)
	return events[0].Stack[0]
}

func TestOnlyScriptsAndAllowedMapsAreFetchedAndOnlyOnce(t *testing.T) {
	var asked []string
	files := map[string]string{
		"/header.js": "served()", "/sound.map": soundMap, "/private/a.map": soundMap,
		"/avoided.js":    "served()\n//# sourceMappingURL=private/a.map",
		"/redirected.js": "served()\n//# sourceMappingURL=moved.map",
		"/garbled.js":    "served()\n//# sourceMappingURL=garbled.map", "/garbled.map": "{",
		"/lying.js": "served()\n//# sourceMappingURL=lying.map", "/lying.map": `{"version":3,"sources":[],"mappings":"AUAC,CAAC"}`,
		"/hollow.js": "served()\n//# sourceMappingURL=hollow.map", "/hollow.map": `{"version":3,"sections":[{}]}`,
	}
	address := chromiumtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch asked = append(asked, r.URL.Path); r.URL.Path {
		case "/moved.map":
			http.Redirect(w, r, "/private/a.map", http.StatusFound)
		case "/header.js":
			w.Header().Set("SourceMap", "sound.map")
		}
		io.WriteString(w, files[r.URL.Path])
	}))
	library := source.NewLibrary(gui.NewScope([]string{address}, []*regexp.Regexp{regexp.MustCompile("/private/")}), nil)
	for path, want := range map[string]string{
		"/header.js": "original()", "/avoided.js": "served()", "/redirected.js": "served()", "/garbled.js": "served()",
		"/lying.js": "served()", "/hollow.js": "served()", "/delete?file=a.js": "",
	} {
		for range 2 {
			if got := trace(t, library, address+path).Code; got != want {
				t.Errorf("%s: the code is %q, want %q", path, got, want)
			}
		}
	}
	slices.Sort(asked)
	if slices.Contains(asked, "/private/a.map") || slices.Contains(asked, "/delete") || len(slices.Compact(slices.Clone(asked))) != len(asked) {
		t.Errorf("it asked for %v", asked)
	}
}

func TestAMapOutsideAFileTargetsFolderIsNotRead(t *testing.T) {
	inside, outside := t.TempDir(), t.TempDir()
	addressOf := func(folder, name string) string {
		return (&url.URL{Scheme: "file", Path: filepath.ToSlash(filepath.Join(folder, name))}).String()
	}
	for folder, want := range map[string]string{inside: "original()", outside: "served()"} {
		write(t, filepath.Join(folder, "a.map"), soundMap)
		write(t, filepath.Join(inside, "a.js"), "served()\n//# sourceMappingURL="+addressOf(folder, "a.map"))
		library := source.NewLibrary(gui.NewScope([]string{addressOf(inside, "index.html")}, nil), nil)
		if got := trace(t, library, addressOf(inside, "a.js")).Code; got != want {
			t.Errorf("the code is %q, want %q", got, want)
		}
	}
}
