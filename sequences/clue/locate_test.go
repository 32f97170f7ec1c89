package clue_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/sequences/clue"
)

func parse(t testing.TB, text string) *clue.Clue {
	t.Helper()
	c, err := clue.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func assertLocates(t *testing.T, state *gui.State, text string, needs gui.Gestures, mark string) {
	t.Helper()
	got, err := clue.Locate(state, parse(t, text), needs)
	if err != nil {
		t.Error(err)
	} else if want := guitest.Marked(state, mark); got != want {
		t.Errorf("%s leads to line %d, want line %d", text, got.ID, want.ID)
	}
}

func assertRefuses(t *testing.T, state *gui.State, text string, needs gui.Gestures, reason string) {
	t.Helper()
	got, err := clue.Locate(state, parse(t, text), needs)
	if err == nil {
		t.Errorf("%s leads to line %d, want a refusal", text, got.ID)
	} else if !strings.Contains(err.Error(), reason) {
		t.Errorf("got %q, want it to say %q", err, reason)
	}
}

// draw takes a tree on one line, with semicolons for line breaks.
func draw(tree string) *gui.State { return guitest.Tree(strings.ReplaceAll(tree, ";", "\n")) }

func TestLocates(t *testing.T) {
	for name, c := range map[string]struct {
		tree, clue string
		needs      gui.Gestures
	}{
		"case, spacing and marks":     {`textbox "E-mail  Address: *" #want`, `"e-mail address"`, 0},
		"an icon font's glyph":        {`button "\uf0c7 Save" #want`, `"Save"`, 0},
		"composed and decomposed":     {`button "Cafe\u0301" #want`, `"CAFÉ"`, 0},
		"a button that became a link": {`heading "Save";link "Save" #want`, `the "Save" button`, 0},
		"a control before a title":    {`heading "Log in";button "Log in" #want`, `"Log in"`, 0},
		"a field before its caption":  {`text "Name" caption click;textbox "Name" #want`, `"Name"`, 0},
		"a placeholder":               {`textbox "Find" placeholder="Search" #want`, `"Search"`, 0},
		"a tooltip":                   {`button tooltip="Close" #want;button`, `"Close"`, 0},
		"text across markup":          {`text "Open it now" #want; text "Open"; text "it"; text "now"`, `"Open it now"`, 0},
		"the link in a cell":          {`cell "Edit"; link "Edit" #want`, `"Edit"`, 0},
		"a twin under a modal":        {`button "OK" covered;dialog; button "OK" #want`, `"OK"`, 0},
		"a modal that has no role":    {`button "OK" covered;link "Home" covered;group; button "OK" #want`, `"OK"`, 0},
		"a covered button, not text":  {`button "Archive" covered #want;text "Archive"`, `"Archive"`, 0},
		"a row within a row":          {`listitem; text "Fruit"; list;  listitem;   text "Fig";   button "Drop" #want`, `"Drop" near "Fig" near "Fruit"`, 0},
		"an entry of a submenu":       {`listitem; link "Fruit"; list;  listitem;   link "All" #want;listitem; link "All"`, `"All" near "Fruit"`, 0},
		"a covered row keeps its own": {`row; cell "A"; button "Go" covered #want;row; cell "B"; button "Go"`, `"Go" near "A"`, 0},
		"a caption turned to text":    {`text "Name";textbox;text "Email";textbox #want`, `"Email"`, gui.Editable},
		"text after a checkbox":       {`group across; checkbox; text "Tea"; checkbox #want; text "Milk"`, `"Milk"`, gui.Checkable},
		"an anchor that recurs":       {`heading "A";row; cell "A"; button "Go" #want;row; cell "B"; button "Go";button "Go"`, `"Go" near "A"`, 0},
		"sections without containers": {`heading "A";button "Edit";heading "B";button "Edit" #want;heading "C";button "Edit"`, `"Edit" near "B"`, 0},
		"cards with more plain text": {
			`group; text "Tea"; group;  text "Hot";  button "Buy";group; text "Milk"; group;  text "Cold";  button "Buy" #want`, `"Buy" near "Milk"`, 0,
		},
		"terms and definitions":  {`text "A" class=dt;group class=dd; text "a" class=dd; button "Go";text "B" class=dt;group class=dd; text "b" class=dd; button "Go" #want`, `"Go" near "B"`, 0},
		"a title across a table": {`table; row;  cell "May" box=0,0,99,20; row;  button "1";  button "2" #want;button "2"`, `"2" near "May"`, 0},
		"the nearest that way":   {`text "A";button "Go" #want;button "Go"`, `"Go" below "A"`, 0},
		"above":                  {`button "Go";button "Go" #want;text "A";button "Go"`, `"Go" above "A"`, 0},
		"to the left":            {`group across; checkbox #want; text "A"; checkbox`, `checkbox to the left of "A"`, 0},
		"past other cells":       {`row; cell "A"; cell "5"; button "Go" #want;row; cell "B"; cell "6"; button "Go"`, `"Go" to the right of "A"`, 0},
		"a row and a column":     {`row; header "X"; header "Min" box=24,0,120,20; header "Max";row; cell "A"; textbox; textbox #want`, `textbox near "A" below "Max"`, 0},
		"the last":               {`button "Go";button "Go" #want`, `the last "Go"`, 0},
		"a row by what it says":  {`row; cell "A";row #want; cell "B"`, `the row containing "B"`, 0},
	} {
		t.Run(name, func(t *testing.T) { assertLocates(t, draw(c.tree), c.clue, c.needs, "want") })
	}
}

func TestRefuses(t *testing.T) {
	const elsewhere = "belong with something else"
	for name, c := range map[string]struct{ tree, clue, reason string }{
		"a prefix":                        {`button "Saved searches"`, `"Save"`, `on the screen: "Saved searches"`},
		"digits run together":             {`button "1 2"`, `"12"`, "is not on the screen"},
		"a tie":                           {`group across; button "30"; text "October"; button "30"`, `"30" near "October"`, "matches 2 widgets"},
		"the anchor's row is gone":        {`row; cell "Invoice 70"; button "Delete"`, `"Delete" near "Invoice 7"`, `on the screen: "Delete" near "Invoice 70"`},
		"the row lost its button":         {`row; cell "A"; cell "Paid";row; cell "B"; button "Delete"`, `"Delete" near "A"`, elsewhere},
		"the toolbar has one too":         {`button "Delete";table; row;  cell "A";  cell "Paid"`, `"Delete" near "A"`, elsewhere},
		"the card lost its button":        {`group; text "A"; text "Paid";group; text "B"; button "Delete"`, `"Delete" near "A"`, elsewhere},
		"only the card's text is left":    {`text "A";group; text "B"; button "Delete"`, `"Delete" near "A"`, elsewhere},
		"the section lost its button":     {`heading "A";heading "B";button "Edit"`, `"Edit" near "A"`, elsewhere},
		"the line lost its button":        {`text "A";text "B" box=0,30,20,20;button "Go" box=30,30,20,20`, `"Go" near "A"`, elsewhere},
		"the next card's, just below":     {`group; text "A"; text "Paid";group; button "Go"; text "B"`, `"Go" below "A"`, elsewhere},
		"the next column's":               {`text "A" box=0,0,20,20;text "B" box=200,0,20,20;textbox box=200,24,99,20`, `textbox below "A"`, elsewhere},
		"one entry of a long sidebar":     {`group` + strings.Repeat(`; text "Entry" size=9`, 20) + `; text "A";group; button "Go"`, `"Go" near "A"`, elsewhere},
		"past a larger heading":           {`heading "A" size=18;heading "B";button "Edit"`, `"Edit" near "A"`, elsewhere},
		"a highlighted card lost its own": {`group class=card.best; text "A" size=22; text "Paid";group class=card; text "B"; button "Go"`, `"Go" near "A"`, elsewhere},
		"a tie in a direction":            {`text "A" box=0,0,400,20;group across; textbox; textbox`, `textbox below "A"`, "matches 2 widgets"},
		"a spinner over one twin":         {`group; button "Go" covered;group; button "Go";link "Home"`, `"Go"`, "matches 2 widgets"},
		"a nested row's":                  {`listitem; text "Fruit"; list;  listitem;   text "Fig";   button "Drop"`, `"Drop" near "Fruit"`, elsewhere},
		"the next panel's":                {`group class=in; button "Schema"; text "A";group class=out` + strings.Repeat(`; text "Line" size=9`, 13) + `; button "Go"`, `"Go" near "A"`, elsewhere},
		"a mention in a wrapped entry":    {`group; group class=entry;  group;   button "x";   link "A"; group class=entry;  group;   button "x";   link "B";group class=page; heading "B"; button "Edit"`, `"Edit" near "A"`, elsewhere},
		"under another heading":           {`group class=page; heading "B" size=20; text "A" size=9;group class=side; heading "Open"; link "Go"`, `"Go" near "A"`, elsewhere},
		"nothing to be not near":          {`button "Go"`, `"Go" not near "Menu"`, `"Menu" is not on the screen`},
		"another count":                   {`button "Go";button "Go"`, `the second of 3 "Go"`, "it finds 2"},
		"behind a dialog that is gone":    {`button "OK"`, `"OK" in the dialog`, elsewhere},
		"another field's box":             {`text "Email";text "Phone";textbox`, `the "Email" field`, "not the sort of widget"},
	} {
		t.Run(name, func(t *testing.T) { assertRefuses(t, draw(c.tree), c.clue, 0, c.reason) })
	}
}

func TestRepair(t *testing.T) {
	state := draw(`row; cell "Invoice 8"; button "Save changes";row; cell "Customers"; button "Save changes"`)
	for text, want := range map[string]string{
		`"Save" near "Invoice 8"`:         `"Save changes" near "Invoice 8"`,
		`"Save changes" near "Customer"`:  `"Save changes" near "Customers"`,
		`"Save changes" near "Invoice 7"`: "",
		`"Print"`:                         "",
	} {
		_, err := clue.Locate(state, parse(t, text), 0)
		missing, _ := errors.AsType[*clue.NotFound](err)
		got := ""
		if repair := missing.Repair(); repair != nil {
			got = repair.String()
		}
		if got != want {
			t.Errorf("%s is repaired as %#q, want %#q", text, got, want)
		}
	}
}

func TestAll(t *testing.T) {
	state := draw(`image;image "Logo";link "Go";dialog; button "Go"; button "Stop"`)
	for text, want := range map[string]int{`image`: 2, `"go"`: 2, `button`: 2, `"Go" in the dialog`: 1, `"Go" not near "Gone"`: 2, `"G"`: 0} {
		if got := len(clue.All(state, parse(t, text))); got != want {
			t.Errorf("%s matches %d widgets, want %d", text, got, want)
		}
	}
}

func TestACellDoesNotTakeThePlaceOfItsIcon(t *testing.T) {
	state := guitest.Tree(`
		row
		  cell click
		  cell "Invoice 7"`)
	icon, err := clue.Parse(`the icon near "Invoice 7"`)
	if err != nil {
		t.Fatal(err)
	}
	if w, err := clue.Locate(state, icon, 0); err == nil {
		t.Errorf("it found a %s", w.Role)
	}
}
