package configs_test

import (
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/configs"
)

func TestParseTarget(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	write(t, "my app.html", "")
	write(t, "index.html", "")
	for text, want := range map[string]string{
		"localhost:3000":          "http://localhost:3000",
		" localhost/a.html ":      "http://localhost/a.html",
		"127.0.0.1:80/a?b=c#d":    "http://127.0.0.1:80/a?b=c#d",
		"[::1]:3000":              "http://[::1]:3000",
		"shop.localhost":          "http://shop.localhost",
		"localhost?to=http://a.b": "http://localhost?to=http://a.b",
		"example.com/a.html":      "https://example.com/a.html",
		"HTTPS://example.com":     "https://example.com",
		"my app.html":             "file://" + folder + "/my%20app.html",
		".":                       "file://" + folder + "/index.html",
		"file:///srv/a.html":      "file:///srv/a.html",
	} {
		if got, err := configs.ParseTarget(text); got != want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"":                    "empty",
		"ftp://example.com":   "has the scheme ftp",
		"javascript:alert(1)": "has the scheme javascript",
		"http://":             "names no host",
		"3000":                "did you mean localhost:3000?",
		"localhost:70000":     "port above 65535",
		"local host":          "is not an address",
		"dist/gone.html":      "there is no file dist/gone.html",
		"./gone":              "there is no file ./gone",
		t.TempDir():           "has no index.html",
	} {
		if got, err := configs.ParseTarget(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %q, %v; want an error with %q", text, got, err, want)
		}
	}
}

func TestNearest(t *testing.T) {
	known := []string{"for", "seed", "steps", "triage-for", "fail-fast"}
	for word, want := range map[string]string{
		"fro": "for", "step": "steps", "sead": "seed", "triage": "triage-for", "FailFast": "fail-fast", "colour": "", "": "",
	} {
		if got := configs.Nearest(word, known); got != want {
			t.Errorf("%q is nearest to %q, want %q", word, got, want)
		}
	}
}
