package demo

import (
	"os"
	"strings"
	"testing"
)

func TestEachMendHasOnePlaceAndAScript(t *testing.T) {
	for name, m := range mends() {
		source, err := files.ReadFile("app/" + m.file)
		if count := strings.Count(string(source), m.faulty); count != 1 {
			t.Errorf("%s: %s holds %q %d times, want once (%v)", name, m.file, m.faulty, count, err)
		}
		if _, err := os.Stat("testdata/" + name + ".seq"); err != nil {
			t.Error(err)
		}
	}
}
