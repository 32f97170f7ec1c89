package sequences_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
	"github.com/rummage-gui/rummage/sequences/clue"
)

func parse(t testing.TB, source string) *sequences.Script {
	t.Helper()
	script, err := sequences.Parse("x.seq", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return script
}

func everyStep(t testing.TB) string { return readFile(t, "testdata/every-step.seq") }

func TestEveryStepPrintsAsItWasWritten(t *testing.T) {
	source := everyStep(t)
	if diff := cmp.Diff(source, parse(t, source).String()); diff != "" {
		t.Error(diff)
	}
}

func TestOtherSpellings(t *testing.T) {
	for line, want := range map[string]string{
		`3. Click on "View Rates" near "United Kingdom"`:          `Click on "View Rates" near "United Kingdom"`,
		`4) Verify "Rates" exists`:                                `Verify that "Rates" exists`,
		`Click on "Learn more" near Postpaid near Galaxy S`:       `Click on "Learn more" near "Postpaid" near "Galaxy S"`,
		`Enter 27608 in textbox below "Find Locations"`:           `Enter "27608" in the text box below "Find Locations"`,
		`verify that "A" not near You are here does not exist`:    `Verify that "A" not near "You are here" does not exist`,
		`CLICK “Save”  # why`:                                     `Click on "Save"`,
		"Type\u00a0'it\\'s\u00a0me'\tinto the 2nd field":          `Enter "it's me" in the second field`,
		`Double click the link "A"`:                               `Double-click on the "A" link`,
		`Drag "A" near To do to "B" to the left of Done`:          "",
		`Drag "A" near Inbox to "B" to the left of Done`:          `Drag "A" near "Inbox" to "B" to the left of "Done"`,
		`Drag "A" near Inbox Down`:                                `Drag "A" near "Inbox" down`,
		`press ctrl + z`:                                          `Press Control+Z`,
		`Wait 2 seconds`:                                          `Wait for 2s`,
		`Open http://localhost:3000/#/orders`:                     `Open "http://localhost:3000/#/orders"`,
		`Verify the radio "Yes" near Smoker is unchecked`:         `Verify that the "Yes" radio button near "Smoker" is not checked`,
		`Enter "# not a comment" in "A" # but "this is, unclosed`: `Enter "# not a comment" in "A"`,
	} {
		got := ""
		if script, err := sequences.Parse("x.seq", []byte(line)); err == nil {
			got = script.Steps[0].String()
		}
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", line, got, want)
		}
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	source := everyStep(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(source)
	if err != nil {
		t.Fatal(err)
	}
	for name, variant := range map[string]string{
		"byte order mark":     "\ufeff" + source,
		"UTF-16":              utf16,
		"CRLF":                strings.ReplaceAll(source, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(source, "\n", "\r"),
		"empty lines":         strings.ReplaceAll(source, "\n", " \n\n\t"),
		"non-breaking spaces": strings.ReplaceAll(source, " ", "\u00a0"),
	} {
		if diff := cmp.Diff(source, parse(t, variant).String()); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestSyntaxErrors(t *testing.T) {
	for source, want := range map[string]string{
		"Reload\n\n  Wiggle \"A\"":      `x.seq:3:3: expected a step that starts with Open, Go, Click,`,
		`Clik on "A"`:                   `x.seq:1:1: expected a step, found "Clik"; did you mean Click?`,
		`Click on Save`:                 `x.seq:1:10: expected a label in quotation marks`,
		`Click on "é`:                   `x.seq:1:12: expected a closing quotation mark`,
		`Click on "A" "B"`:              `x.seq:1:14: expected the end of the line, found "B"`,
		`Click on "A" near`:             `x.seq:1:18: expected a label after "near", but the line ends`,
		`Click on ""`:                   `x.seq:1:10: expected a label between`,
		`Click on the third of 2 "A"`:   `x.seq:1:23: expected how many there are, at least 3`,
		`Enter "C:\dir" in "A"`:         `x.seq:1:10: expected an escape`,
		`Enter "a" "B"`:                 `x.seq:1:11: expected "in", found "B"`,
		`Press Whatever`:                `x.seq:1:7: "Whatever" is not a key`,
		`Scroll sideways`:               `x.seq:1:8: expected up, down, left or right`,
		`Wait for 5`:                    `x.seq:1:10: expected a duration`,
		`Verify that "A" shines`:        `x.seq:1:17: expected "exists", "does not exist", "has the value",`,
		`Use the force in "a.js"`:       `x.seq:1:9: expected oracles, protocol, login, settings or device`,
		"Click on \"caf\xe9\"":          `x.seq:1:14: expected UTF-8 text`,
		"# nothing\n":                   `x.seq:1:1: expected a step`,
		strings.Repeat("Reload\n", 1e6): `x.seq: a script may be at most 4 MiB`,
	} {
		if _, err := sequences.Parse("x.seq", []byte(source)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40s\n got %v\nwant %s", source, err, want)
		}
	}
}

func TestAHeaderCannotBecomeAStep(t *testing.T) {
	script := sequences.Script{Header: []string{"a\nReload\rReload\x1b[2J"}, Steps: []sequences.Step{{Kind: gui.Back}}}
	if got := parse(t, script.String()); len(got.Steps) != 1 || strings.Contains(script.String(), "\x1b") {
		t.Errorf("got %q", script.String())
	}
}

func anyText() *rapid.Generator[string] {
	pieces := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"$", "${", "A}", "${$}", "${UNIQUE}", `"`, "”", `\`, "\n", "\u00a0", "\xff", " near "}))
	return rapid.Map(rapid.SliceOfN(pieces, 0, 5), func(parts []string) string { return strings.Join(parts, "") })
}

func anyClue(t *rapid.T) *clue.Clue {
	label := anyText().Filter(func(text string) bool { return strings.TrimSpace(text) != "" })
	c := &clue.Clue{
		Noun:    rapid.SampledFrom([]clue.Noun{"", "text", "text box", "canvas", "list", "list item", clue.Icon}).Draw(t, "noun"),
		Ordinal: rapid.IntRange(clue.Last, 125).Draw(t, "ordinal"),
	}
	if c.Ordinal > 0 && rapid.Bool().Draw(t, "counted") {
		c.Of = c.Ordinal + rapid.IntRange(0, 2).Draw(t, "more")
	}
	if c.Noun == "" || rapid.Bool().Draw(t, "labelled") {
		c.Label = label.Draw(t, "label")
	}
	relations := rapid.SampledFrom([]clue.Relation{clue.Near, clue.NotNear, clue.Containing, clue.Above, clue.Below, clue.LeftOf, clue.RightOf})
	for _, relation := range rapid.SliceOfN(relations, 0, 3).Draw(t, "relations") {
		c.Anchors = append(c.Anchors, clue.Anchor{Relation: relation, Text: label.Draw(t, "anchor")})
	}
	return c
}

func TestAnyStepSurvivesPrinting(t *testing.T) {
	templates := parse(t, everyStep(t)).Steps
	rapid.Check(t, func(t *rapid.T) {
		step := rapid.SampledFrom(templates).Draw(t, "step")
		step.Line = 1
		if step.Target != nil {
			step.Target = anyClue(t)
		}
		if step.Destination != nil {
			step.Destination = anyClue(t)
		}
		if step.Kind == gui.Enter || step.Kind == gui.Accept || step.Kind == gui.Open {
			step.Text = sequences.Literal(anyText().Draw(t, "text"))
		}
		if check := step.Check; check != nil && check.Fault != nil {
			step.Check = &sequences.Check{Fault: &sequences.Fault{Oracle: anyText().Draw(t, "oracle"), Message: anyText().Draw(t, "message")}}
		} else if check != nil {
			step.Check = &sequences.Check{Target: anyClue(t), Condition: check.Condition, Value: check.Value}
		}
		script, err := sequences.Parse("x.seq", []byte(step.String()))
		if err != nil {
			t.Fatalf("%s: %v", step, err)
		}
		if diff := cmp.Diff([]sequences.Step{step}, script.Steps, cmpopts.EquateEmpty()); diff != "" {
			t.Fatal(diff)
		}
	})
}

func FuzzParse(f *testing.F) {
	for line := range strings.Lines(everyStep(f)) {
		f.Add([]byte(line))
	}
	f.Fuzz(func(t *testing.T, source []byte) {
		script, err := sequences.Parse("x.seq", source)
		if err != nil {
			return
		}
		if printed := script.String(); parse(t, printed).String() != printed {
			t.Errorf("%q changes when it is read and printed again", printed)
		}
	})
}
