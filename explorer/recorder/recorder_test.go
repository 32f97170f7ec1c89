package recorder_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rummage-gui/rummage/explorer/recorder"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/sequences"
)

// on returns an action on the marked widget of a screen, or on none.
func on(screen string, kind gui.Kind, mark, text string) gui.Input {
	input := gui.Input{Before: guitest.Tree(screen), Action: gui.Action{Kind: kind, Text: text}}
	if mark != "" {
		input.Action.Target = guitest.Marked(input.Before, mark)
	}
	return input
}

func marking(screen, mark string) gui.Input {
	state := guitest.Tree(screen)
	return gui.Input{Before: state, Mark: guitest.Marked(state, mark)}
}

// record returns the script without its Open, and all that was shown on the way.
func record(inputs ...gui.Input) (script, shown string) {
	var said strings.Builder
	r := recorder.New("/", recorder.Options{
		OnStep: func(_ int, step sequences.Step, _ bool) { said.WriteString(step.String() + "\n") },
		OnGap:  func(what string) { said.WriteString(what + "\n") },
		Mask:   strings.NewReplacer("s3ssion", "${TOKEN}").Replace,
	})
	for _, input := range inputs {
		r.Add(input)
	}
	script = strings.NewReplacer("\nOpen \"/\"\n", "", "Open \"/\"\n", "").Replace(r.Script().String())
	return strings.TrimSpace(script), said.String()
}

const (
	form = `
textbox "Name" #name
textbox "City" #city
button "Save" #save`
	locked = `
textbox "Name" #name
textbox "City" #city
button "Save" #save disabled`
	completed = `
textbox "Name" #name value=Annabel
textbox "City" #city
button "Save" #save`

	menuClosed = `
button "File" #file hover
button "Edit" #edit hover`
	menuOpen    = menuClosed + "\nmenuitem \"Export\" #export hover"
	submenuOpen = menuOpen + "\nmenuitem \"PDF\" #pdf"

	login = `
textbox "Old" #old type=password
textbox "New" #new type=password`
)

func TestFolding(t *testing.T) {
	tests := []struct {
		name   string
		inputs []gui.Input
		want   string
	}{
		{
			"a correction after a click in the field is the same entry",
			[]gui.Input{on(form, gui.Click, "name", ""), on(form, gui.Enter, "name", "An"), on(form, gui.Click, "name", ""), on(form, gui.Enter, "name", "Ann")},
			`Enter "Ann" in "Name"`,
		},
		{
			"a click in a field stays if nothing is typed there",
			[]gui.Input{on(form, gui.Click, "name", ""), on(form, gui.Click, "save", "")},
			"Click on \"Name\"\nClick on \"Save\"",
		},
		{
			"a Tab to the next field goes",
			[]gui.Input{on(form, gui.Enter, "name", "Ann"), on(form, gui.Press, "name", "Tab"), on(form, gui.Enter, "city", "Oslo")},
			"Enter \"Ann\" in \"Name\"\nEnter \"Oslo\" in \"City\"",
		},
		{
			"a Tab that completes the value stays",
			[]gui.Input{on(form, gui.Enter, "name", "Ann"), on(form, gui.Press, "name", "Tab"), on(completed, gui.Click, "save", "")},
			"Enter \"Ann\" in \"Name\"\nPress Tab\nClick on \"Save\"",
		},
		{
			"a click away that enables the next widget is a Tab",
			[]gui.Input{on(locked, gui.Enter, "name", "Ann"), on(locked, gui.Click, "", ""), on(form, gui.Click, "save", "")},
			"Enter \"Ann\" in \"Name\"\nPress Tab\nClick on \"Save\"",
		},
		{
			"a click away that closes a menu is owned up to",
			[]gui.Input{on(menuOpen, gui.Click, "", ""), on(menuClosed, gui.Click, "edit", "")},
			"# Left out after step 1: a click on the background, which closed something; Escape or a button can be recorded.\nClick on \"Edit\"",
		},
		{
			"a key names a widget that Tab led to",
			[]gui.Input{on(form, gui.Press, "city", "Tab"), on(form, gui.Press, "save", "Enter")},
			`Press Enter in "Save"`,
		},
		{
			"two quick clicks on different widgets are no double click",
			[]gui.Input{on(menuClosed, gui.Click, "file", ""), on(menuOpen, gui.DoubleClick, "export", "")},
			"Click on \"File\"\nClick on \"Export\"",
		},
		{
			"only the hovers that open nested menus stay",
			[]gui.Input{
				on(menuClosed, gui.Hover, "edit", ""), on(menuClosed, gui.Hover, "file", ""), on(menuOpen, gui.Hover, "export", ""),
				on(submenuOpen, gui.Hover, "pdf", ""), on(submenuOpen, gui.Click, "pdf", ""),
			},
			"Hover over \"File\"\nHover over \"Export\"\nClick on \"PDF\"",
		},
		{
			"a hover that gives a widget its name stays",
			[]gui.Input{on(menuClosed+"\nlink #more", gui.Hover, "file", ""), on(menuClosed+"\nlink \"More\" #more", gui.Click, "more", "")},
			"Hover over \"File\"\nClick on \"More\"",
		},
		{
			"what comes while the pointer rests on something inert needs no hover",
			[]gui.Input{on(form, gui.Hover, "save", ""), on(form+"\nlink \"Undo\" #undo", gui.Click, "undo", "")},
			`Click on "Undo"`,
		},
		{
			"a check fits its widget",
			[]gui.Input{marking(locked, "save"), marking(`checkbox "Fast" #fast`, "fast"), marking(login, "old")},
			"Verify that \"Save\" is disabled\nVerify that \"Fast\" is not checked\nVerify that \"Old\" exists",
		},
		{
			"text that looks like a variable stays text, and a known secret does not",
			[]gui.Input{on(form, gui.Enter, "name", "${HOME} s3ssion")},
			`Enter "${$}{HOME} ${TOKEN}" in "Name"`,
		},
		{
			"each password has its own variable",
			[]gui.Input{on(login, gui.Enter, "old", "tiger"), on(login, gui.Enter, "new", "Tiger"), on(login, gui.Enter, "old", "tiger")},
			"# To replay, set PASSWORD and PASSWORD_2 in the environment.\n" +
				"Enter \"${PASSWORD}\" in \"Old\"\nEnter \"${PASSWORD_2}\" in \"New\"\nEnter \"${PASSWORD}\" in \"Old\"",
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			script, _ := record(test.inputs...)
			if diff := cmp.Diff(test.want, script); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAPasswordIsNeitherWrittenNorShown(t *testing.T) {
	const revealed = `textbox "Old" #old type=text value="tiger&co*"`
	script, shown := record(
		on(login, gui.Hover, "old", ""),
		on(revealed, gui.Enter, "old", "tig"),
		on(revealed, gui.Enter, "old", "tiger&co*"),
		marking(revealed, "old"),
		on(`button "Forget tiger&co*" #echo`, gui.Click, "echo", ""),
		marking(`text "WEAK: TIGER&CO*" #echo`, "echo"),
		gui.Input{Action: gui.Action{Kind: gui.Open, Text: "http://localhost/?p=tiger%26co*"}},
		gui.Input{Action: gui.Action{Kind: gui.Open, Text: "http://ann:tigress@localhost/"}},
	)
	for _, text := range []string{script, shown} {
		if strings.Contains(strings.ToLower(text), "tig") || strings.Count(text, "${PASSWORD") != 5 {
			t.Errorf("want a variable in five places:\n%s", text)
		}
	}
}
