package sequences_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/sequences"
)

const secret = `p&ss "w/rd"!`

func newVariables() *sequences.Variables {
	return sequences.NewVariables(func(name string) (string, bool) {
		value, ok := map[string]string{"SECRET": secret, "WHO": "Ann", "LONGER": "Annabel"}[name]
		return value, ok
	})
}

func form() *gui.State {
	return guitest.Tree(`
		text "Hello, Ann"
		textbox "Name" value="Ann" #name
		textbox "Code" readonly
		textbox "Password" type=password value="•••"
		combobox "Country" options="New  Zealand|Norway|a b|A B" value="Norway" #country
		checkbox "Milk" checked
		checkbox "Tea"
		button "Save changes" #save
		button "Send" disabled
		button "Behind" covered
		group drop #bin
		  text "Bin"`)
}

func TestActions(t *testing.T) {
	state := form()
	for line, want := range map[string]gui.Action{
		`Enter "<${SECRET}>" in "name"`:     {Kind: gui.Enter, Target: guitest.Marked(state, "name"), Text: "<" + secret + ">"},
		`Select "new zealand" in "Country"`: {Kind: gui.Select, Target: guitest.Marked(state, "country"), Text: "New  Zealand"},
		`Select "A B" in "Country"`:         {Kind: gui.Select, Target: guitest.Marked(state, "country"), Text: "A B"},
		`Press Escape`:                      {Kind: gui.Press, Text: "Escape"},
		`Drag "Save changes" to the area containing "Bin"`: {
			Kind: gui.Drag, Target: guitest.Marked(state, "save"), Destination: guitest.Marked(state, "bin"),
		},
	} {
		if got, err := parse(t, line).Steps[0].Action(state, newVariables()); err != nil || got != want {
			t.Errorf("%s: got %+v, %v", line, got, err)
		}
	}
}

func TestStepsThatCannotBeFollowed(t *testing.T) {
	for line, want := range map[string]string{
		`Click on "Send"`:              `"Send" is disabled`,
		`Click on "Behind"`:            `"Behind" is covered`,
		`Enter "1" in "Code"`:          `"Code" is read-only`,
		`Enter "1" in "Save changes"`:  `not the sort of widget`,
		`Select "Peru" in "Country"`:   `has no option "Peru"`,
		`Select "ab" in "Country"`:     `several options`,
		`Accept the dialog`:            `no dialog is open`,
		`Click on "Save"`:              `if it was renamed, write: Click on "Save changes"`,
		`Enter "${SECRET}" in "Names"`: `write: Enter "${SECRET}" in "Name"`,
		`Click on "${SECRET}"`:         `"${SECRET}" is not on the screen`,
		`Click on "${UNSET}"`:          `set the environment variable UNSET`,
	} {
		_, err := parse(t, line).Steps[0].Action(form(), newVariables())
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "p&ss") {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestChecks(t *testing.T) {
	const holds, fails, lost = "holds", "fails", "cannot be followed"
	for claim, want := range map[string]string{
		`"Hello, ${WHO}" exists`:           holds,
		`"Hello" exists`:                   fails,
		`"Hello" does not exist`:           holds,
		`"Milk" does not exist`:            fails,
		`"Name" has the value "Ann"`:       holds,
		`"Name" has the value "ann"`:       fails,
		`"Country" has the value "norway"`: holds,
		`"Password" has the value "abc"`:   holds,
		`"Password" has the value "abcd"`:  fails,
		`"Surname" has the value "Ann"`:    lost,
		`"Milk" is checked`:                holds,
		`"Tea" is checked`:                 fails,
		`"Tea" is not checked`:             holds,
		`"Milk" is not checked`:            fails,
		`the checkbox is checked`:          lost,
		`"Send" is disabled`:               holds,
		`"Send" is enabled`:                fails,
		`"Behind" is enabled`:              holds,
		`"Hello, ${WHO}" is enabled`:       lost,
		`"Behind" is disabled`:             fails,
	} {
		err, got := parse(t, "Verify that "+claim).Steps[0].Check.Holds(form(), newVariables()), holds
		if errors.Is(err, sequences.ErrCheckFailed) {
			got = fails
		} else if err != nil {
			got = lost
		}
		if got != want {
			t.Errorf("%s %s (%v), want: %s", claim, got, err, want)
		}
	}
}

func TestNothingIsAbsentBehindADialog(t *testing.T) {
	check := parse(t, `Verify that "Milk" does not exist`).Steps[0].Check
	if err := check.Holds(guitest.Tree(`dialog "Sure?" native`), newVariables()); err == nil || errors.Is(err, sequences.ErrCheckFailed) {
		t.Errorf("got %v", err)
	}
}

func TestAValueMatchesHoweverItsAccentsAreStored(t *testing.T) {
	check := parse(t, `Verify that "Name" has the value "Zoe\u0308"`).Steps[0].Check
	if err := check.Holds(guitest.Tree(`textbox "Name" value="Zoë"`), newVariables()); err != nil {
		t.Error(err)
	}
}

func TestADescribedActionIsRepeatedExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := guitest.Tree("textbox\ntextbox #want")
		field := guitest.Marked(state, "want")
		field.Label = anyText().Draw(t, "label")
		want := gui.Action{Kind: gui.Enter, Target: field, Text: anyText().Draw(t, "text")}
		step, err := sequences.Describe(state, want, nil)
		if err != nil {
			t.Fatal(err)
		}
		script, err := sequences.Parse("x.seq", []byte(step.String()))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := script.Steps[0].Action(state, newVariables()); err != nil || got != want {
			t.Fatalf("%s: got %+v, %v", step, got, err)
		}
	})
}

func TestUniqueIsNewInEachReplay(t *testing.T) {
	one := newVariables()
	first, _ := one.Expand("${UNIQUE}")
	again, _ := one.Expand("${UNIQUE}")
	other, _ := newVariables().Expand("${UNIQUE}")
	if first != again || first == other {
		t.Errorf("got %q and %q in one replay, and %q in another", first, again, other)
	}
}

func TestMissingNamesTheLine(t *testing.T) {
	err := newVariables().Missing(parse(t, "Open \"/${WHO}\"\nVerify that \"A\" near \"${TOWN}\" exists"))
	if want := "x.seq:2: ${TOWN} has no value; set the environment variable TOWN"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestMask(t *testing.T) {
	variables := newVariables()
	if _, err := variables.Expand("${SECRET}${WHO}${LONGER}"); err != nil {
		t.Fatal(err)
	}
	for _, spelling := range []string{
		secret, `p%26ss+%22w%2Frd%22%21`, `p%26ss%20%22w%2Frd%22!`, `p&ss \"w/rd\"!`, `p\u0026ss \"w/rd\"!`,
	} {
		if got, want := variables.Mask("Annabel, Ann: "+spelling), "${LONGER}, ${WHO}: ${SECRET}"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
