package gui_test

import (
	"regexp"
	"slices"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
)

func TestScope(t *testing.T) {
	scope := gui.NewScope([]string{"http://LocalHost:80/app", "file:///site/index.html"}, []*regexp.Regexp{regexp.MustCompile("/admin")})
	for address, want := range map[string]bool{
		"http://localhost/other":           true,
		"file:///site/help/a.html":         true,
		"http://localhost/admin/users":     false,
		"http://localhost:81/":             false,
		"https://localhost/":               false,
		"http://localhost@example.com/":    false,
		"http://localhost.example.com/":    false,
		"file:///site/../etc/passwd":       false,
		"file:///site/%2e%2e/etc/passwd":   false,
		"file:///site-of-another/app.html": false,
	} {
		if scope.MayVisit(address) != want {
			t.Errorf("%s may be visited: %v", address, !want)
		}
	}
}

func TestChangesListWhatIsNewOrDiffersButNotWhatMoved(t *testing.T) {
	before := guitest.Tree("text \"Same\" id=50\ntext \"Old\" id=51")
	after := guitest.Tree("text \"New\" id=52\ntext \"Same\" id=50\ntext \"Odd\" id=51")
	var got []string
	for _, change := range gui.Changes(before, after) {
		if change.Path != nil {
			got = append(got, change.Now.Text)
		}
	}
	if want := []string{"New", "Odd"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestParseKey(t *testing.T) {
	for text, want := range map[string]string{"enter": "Enter", "ESC": "Escape", "ctrl + shift+z": "Control+Shift+Z", "ArrowDown": "Down", "page up": "PageUp"} {
		if key, err := gui.ParseKey(text); err != nil || key.String() != want {
			t.Errorf("%s is %v, %v", text, key, err)
		}
	}
	for _, text := range []string{"", "Banana", "Hyper+A", "Control+"} {
		if _, err := gui.ParseKey(text); err == nil {
			t.Errorf("%q is a key", text)
		}
	}
}
