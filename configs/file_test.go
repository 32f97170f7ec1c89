package configs_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestOtherSpellingsGiveTheSameSettings(t *testing.T) {
	const plain = "triage-for: 90s\nheaded: true\navoid:\n  labels: [Größe]\n"
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	want := mustLoad(t, plain)
	for name, file := range map[string]string{
		"byte order mark": "\ufeff" + plain,
		"UTF-16":          wide,
		"CRLF":            strings.ReplaceAll(plain, "\n", "\r\n"),
		"no-break spaces": strings.ReplaceAll(plain, " ", "\u00a0"),
		"document marks":  "---\n" + plain + "---\n",
		"empty keys":      plain + "scope:\nsuspicious:\n",
		"loose words":     "Triage_For: 1m 30s\nHEADED: Yes\nAvoid:\n  Labels: Größe\n",
		"merged":          "<<: {triageFor: 90s, headed: false}\nheaded: true\navoid: {labels: [Größe]}",
	} {
		t.Run(name, func(t *testing.T) { assertEqual(t, mustLoad(t, file), want) })
	}
}

func TestMistakesNameTheirPlaceAndCause(t *testing.T) {
	bomb := "library:\n  x:\n    a0: &a0 [1, 1]\n"
	for i := range 40 {
		bomb += fmt.Sprintf("    a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
	}
	for _, test := range []struct{ file, word, want string }{
		{file: "\nfor: soon", want: `rummage.yaml:2: for: "soon" is not a duration`},
		{file: "for: -1s", want: "rummage.yaml:1: for: -1s is too small"},
		{file: "for: [1s]", want: "rummage.yaml:1: for: expected a single duration"},
		{file: "for:60s", want: "with a space after the colon"},
		{file: "for: “60s”", want: "rummage.yaml:1: for: “60s” is in curly quotes"},
		{file: "sequence-steps: 0", want: "the least is 1"},
		{file: "steps: 1,000", want: `"1,000" is not a whole number`},
		{file: "headed: maybe", want: "neither true nor false"},
		{file: "window: 5x5", want: "from 100 to 10000 pixels"},
		{file: "strategy: randm", want: `did you mean "random"?`},
		{file: "severity:\n  crash: fatal", want: `rummage.yaml:2: severity.crash: "fatal" is not known; use one of error, warning, off`},
		{file: "triage-for: 1s\ntriage_for: 2s", want: `rummage.yaml:2: "triage-for" is already set on line 1`},
		{file: "avoid:\n  lables: [x]", want: `rummage.yaml:2: avoid: unknown setting "lables"; did you mean "labels"?`},
		{file: "labels: [x]", want: `write "labels:" indented under "avoid:"`},
		{file: "avoid:\n  labels:\n    - ok\n    - a(", want: "rummage.yaml:4: avoid.labels.1: `a(` is not a regular expression"},
		{file: "avoid:\n  labels: ['']", want: "would match everything"},
		{file: "avoid:\n  widgets:\n    - #save", want: "rummage.yaml:3: avoid.widgets.0: the value is missing"},
		{file: "avoid:\n  widgets:\n    - ok\n    - \"Delete\" near \"Ann\"", want: "rummage.yaml:4: text follows a closing quote"},
		{file: "avoid:\n  labels: \"\\d+\"", want: "rummage.yaml:2: in double quotes"},
		{file: "avoid:\n\tlabels: x", want: "rummage.yaml:2: this line is indented with a tab"},
		{file: "seed: 1\nout: [*gone]\nsteps: 1", want: "rummage.yaml:2: not valid YAML"},
		{file: "ignore:\n  - oracle: crash\n    message: #7", want: "rummage.yaml:3: ignore.0.message: the value is missing"},
		{file: "ignore:\n  - {}", want: "rummage.yaml:2: ignore.0: this entry is empty"},
		{file: "values:\n  - field: Code", want: `rummage.yaml:2: values.0: "enter" is missing`},
		{file: "library: [contrast]", want: "rummage.yaml:1: library: expected names with their values"},
		{file: "library: {contrast: AAA}", want: "library.contrast: expected true, false, or options"},
		{file: "seed: 1\n---\nseed: 2", want: "rummage.yaml:2: a second document"},
		{file: "seed: 1\nout: Gr\xf6\xdfe", want: "rummage.yaml:2: this is not UTF-8 text"},
		{file: strings.Repeat("#\n", 1<<20), want: "at most 1 MiB"},
		{file: bomb, want: "more than 100000 values"},
		{file: "scope: &loop [*loop]", want: "more than 100000 values"},
		{word: "--for=60", want: "--for: 60 needs a unit"},
		{word: "--config=gone.yaml", want: "gone.yaml: cannot read the settings: no such file"},
		{word: "RUMMAGE_SEED=x", want: `RUMMAGE_SEED: "x" is not a whole number`},
		{word: "RUMMAGE_STRATGY=random", want: "unknown variable RUMMAGE_STRATGY; did you mean RUMMAGE_STRATEGY?"},
	} {
		t.Run(test.want, func(t *testing.T) {
			if _, err := load(t, test.file, test.word); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v", err)
			}
		})
	}
}
