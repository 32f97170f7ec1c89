package clue_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
)

// These screens are rebuilt from the prose about the paper's figures.

func destinations(countries ...string) *gui.State {
	var b strings.Builder
	b.WriteString("heading \"Popular destinations\"\ngroup across\n")
	for _, country := range countries {
		fmt.Fprintf(&b, " group\n  image\n  text %q weight=700\n  group\n   text \"From 89 cents\"\n   link \"View rates\" #%s\n", country, country)
	}
	return guitest.Tree(b.String())
}

func TestFigure2DestinationsChangePlaces(t *testing.T) {
	const text = `"View rates" near "Britain"`
	assertNames(t, destinations("India", "Mexico", "Britain"), "Britain", 0, text)
	assertLocates(t, destinations("India", "Mexico", "China", "Britain"), text, 0, "Britain")
	assertRefuses(t, destinations("India", "Mexico", "China"), text, 0, `"Britain" is not on the screen`)
}

func TestFigure4NeedsTwoAnchors(t *testing.T) {
	tree := guitest.Tree(`
		group across
		  group
		    heading "BlackBerry"
		    group across
		      group
		        text "Postpaid" weight=700
		        link "Learn more" #first
		      group
		        text "Prepaid" weight=700
		        link "Learn more"
		  group
		    heading "Galaxy"
		    group across
		      group
		        text "Postpaid" weight=700
		        link "Learn more"
		      group
		        text "Prepaid" weight=700
		        link "Learn more" #last
		form
		  combobox "Sort by"`)
	assertNames(t, tree, "first", 0, `"Learn more" near "Postpaid" near "BlackBerry"`)
	assertNames(t, tree, "last", 0, `"Learn more" near "Prepaid" near "Galaxy"`)
	assertLocates(t, tree, `"learn more" near BlackBerry near Postpaid`, 0, "first")
	assertRefuses(t, tree, `"Learn more" near "Postpaid"`, 0, "matches 2 widgets")
}

func TestFigure7NegationDirectionAndOrdinal(t *testing.T) {
	tree := guitest.Tree(`
		group across
		  text "You are here"
		  text "Get insurance"
		heading "Get insurance" #title
		group
		  text "Name"
		  textbox
		  text "Email"
		  textbox #email
		  text "Town"
		  textbox
		table
		  row
		    cell "Phone Number"
		    cell across
		      textbox
		      textbox #middle
		      textbox`)
	assertNames(t, tree, "title", 0, `"Get insurance" not near "You are here"`)
	assertNames(t, tree, "email", gui.Editable, `"Email"`)
	assertNames(t, tree, "email", 0, `the text box below "Email"`)
	assertNames(t, tree, "middle", gui.Editable, `the second of 3 text boxes to the right of "Phone Number"`)
	assertLocates(t, tree, `the second text box to the right of "Phone Number"`, gui.Editable, "middle")
}

func TestFigure8SeveralBoxesUnderOneLabel(t *testing.T) {
	tree := guitest.Tree(`
		text "Primary Phone Number"
		group across
		  textbox #area
		  text "-"
		  textbox
		  text "-"
		  textbox #line
		text "Extension"
		textbox`)
	assertNames(t, tree, "area", gui.Editable, `the first of 3 text boxes below "Primary Phone Number"`)
	assertNames(t, tree, "line", gui.Editable, `the third of 3 text boxes below "Primary Phone Number"`)
	assertLocates(t, tree, `the third text box below "Primary Phone Number"`, gui.Editable, "line")
	assertRefuses(t, tree, `the fourth text box below "Primary Phone Number"`, gui.Editable, "it finds 3")
}

func TestFigure11AnotherBoxMovesUnderTheHeading(t *testing.T) {
	assertNames(t, draw(`heading "Find Locations";text "Zip Code";textbox #zip;text "Address";textbox`), "zip", gui.Editable, `"Zip Code"`)
	moved := draw(`heading "Find Locations";text "Address";textbox;text "Zip Code";textbox #zip`)
	gone := draw(`heading "Find Locations";text "Zip Code";text "Address";textbox`)
	for _, text := range []string{`"Zip Code"`, `the text box below "Zip Code"`} {
		assertLocates(t, moved, text, gui.Editable, "zip")
		assertRefuses(t, gone, text, gui.Editable, "matches nothing")
	}
}
