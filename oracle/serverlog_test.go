package oracle_test

import (
	"os"
	"regexp"
	"testing"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/oracle"
)

func TestServerLinesAreJudgedAsTheDocsSay(t *testing.T) {
	docs, err := os.ReadFile("../docs/starting.md")
	rows := regexp.MustCompile("(?m)^\\| `(.*)` \\| (error|warning|none) \\|$").FindAllStringSubmatch(string(docs), -1)
	if len(rows) == 0 {
		t.Fatal("the table has gone:", err)
	}
	for _, row := range rows {
		outcome := gui.Outcome{State: guitest.Tree(`button "Go"`), Events: []gui.Event{{Kind: gui.Printed, Message: row[1]}}}
		got := "none"
		for _, verdict := range oracle.Builtin(gui.NewScope(nil, nil), configs.Suspicious{})(&gui.Step{Outcome: outcome}) {
			got = string(verdict.Severity)
		}
		if got != row[2] {
			t.Errorf("%s: got %s, want %s", row[1], got, row[2])
		}
	}
}
