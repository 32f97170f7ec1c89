package gui_test

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
)

func TestAFileAddressNamesItsFileAndKeepsToItsFolder(t *testing.T) {
	path := filepath.Join(t.TempDir(), "my app", "#1.html")
	address, err := gui.FileAddress(path)
	if err != nil || !strings.HasPrefix(address, "file:///") || !strings.HasSuffix(address, "/my%20app/%231.html") {
		t.Fatalf("got %s, %v", address, err)
	}
	parsed, _ := url.Parse(address)
	if got := gui.FilePath(parsed); got != path {
		t.Errorf("%s names %s, want %s", address, got, path)
	}
	scope := gui.NewScope([]string{address}, nil)
	if outside := strings.Replace(address, "%231", `..%5Csecret`, 1); !scope.Covers(address) || scope.Covers(outside) {
		t.Errorf("the scope should cover %s, and not %s", address, outside)
	}
}
