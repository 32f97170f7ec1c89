package oracle_test

import (
	"testing"

	"github.com/rummage-gui/rummage/oracle"
)

func TestACheckTellsSortsApart(t *testing.T) {
	const saved = `"Terms" has a contrast of 4.47 [#777777 on #ffffff]`
	for name, c := range map[string]struct {
		message, sort, check string
		want                 bool
	}{
		"another widget of the sort":  {`"Prices" has a contrast of 4.47`, "#777777 on #ffffff", saved, true},
		"the widget, badly mended":    {`"Terms" has a contrast of 4.41`, "#787878 on #ffffff", saved, true},
		"another widget and sort":     {`"Prices" has a contrast of 2.84`, "#999999 on #ffffff", saved, false},
		"another flaw":                {`"Terms" is cut off`, "#777777 on #ffffff", saved, false},
		"a check that names no sort":  {`"Prices" has a contrast of 2.84`, "#999999 on #ffffff", "has a contrast", true},
		"a sort that holds a bracket": {`"B" is wide`, "div.w- [9px]", oracle.Verdict{Message: `"A" is wide`}.OfSort("div.w- [9px]").Message, true},
	} {
		verdict := oracle.Verdict{Oracle: "o", Message: c.message}.OfSort(c.sort)
		if got := verdict.Is("o", c.check); got != c.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestLongNumbersHaveTheGistOfShortOnes(t *testing.T) {
	for _, number := range []string{"0.30000000000000004", "-1234567", "1234567.50"} {
		if got, want := oracle.Gist("the total is "+number), oracle.Gist("the total is 0.5"); got != want {
			t.Errorf("%s: got %q, want %q", number, got, want)
		}
	}
}

func TestTheLetterAtWhichAParserStopsIsData(t *testing.T) {
	if a, b := oracle.Gist("Unexpected token 'D', x"), oracle.Gist("Unexpected token '<', x"); a != b {
		t.Errorf("%q is not %q", a, b)
	}
}

func TestQuotedDataMayHoldQuotes(t *testing.T) {
	for message, want := range map[string]string{
		`it says "near "plum": syntax error"`: `it says "…"`,
		`"Total " is not "Sum"`:               `"…" is not "…"`,
		`"Total ", "Sum" and "Tax" differ`:    `"…", "…" and "…" differ`,
		`it says "a \"b\" c" twice`:           `it says "…" twice`,
	} {
		if got := oracle.Gist(message); got != want {
			t.Errorf("%s has the gist %s", message, got)
		}
	}
}
