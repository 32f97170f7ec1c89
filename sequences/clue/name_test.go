package clue_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
	"github.com/rummage-gui/rummage/sequences/clue"
)

func assertNames(t *testing.T, state *gui.State, mark string, needs gui.Gestures, want string) {
	t.Helper()
	unstable := func(text string) bool { return strings.HasPrefix(text, "Changing") }
	got, err := clue.Name(state, guitest.Marked(state, mark), clue.Options{Needs: needs, Unstable: unstable})
	if err != nil {
		t.Fatal(err)
	}
	if got.String() != want {
		t.Errorf("named %s, want %s", got, want)
	}
	assertLocates(t, state, got.String(), needs, mark)
}

func TestNames(t *testing.T) {
	twoCards := func(texts string) string {
		return `group; ` + texts + `; button "Go" #want;group; ` + strings.ReplaceAll(texts, ` "`, ` "Other `) + `; button "Go"`
	}
	for name, c := range map[string]struct{ tree, want string }{
		"its own label":           {`button "Save:" #want;button "Cancel"`, `"Save"`},
		"a title says the same":   {`heading "Log in";button "Log in" #want`, `the "Log in" button`},
		"a tooltip":               {`button tooltip="Close" #want;button`, `"Close"`},
		"an icon by its place":    {`row; cell "A"; button #want;row; cell "B"; button`, `the icon near "A"`},
		"one of two icons":        {`row; cell "A"; button; button #want;row; cell "B"; button; button`, `the second of 2 icons near "A"`},
		"a heading first":         {twoCards(`heading "Title"; text "Close by"`), `"Go" near "Title"`},
		"larger type first":       {twoCards(`text "Small"; text "Large" size=20`), `"Go" near "Large"`},
		"not a counter":           {twoCards(`text "3 unread"; text "Inbox"`), `"Go" near "Inbox"`},
		"not a clock":             {twoCards(`heading "Seen at 10:42"; text "Inbox"`), `"Go" near "Inbox"`},
		"not a generated id":      {twoCards(`text "Order 9f2c41d0"; text "Inbox"`), `"Go" near "Inbox"`},
		"not what changes":        {twoCards(`text "Changing quote"; text "Inbox"`), `"Go" near "Inbox"`},
		"a number, failing those": {`row; cell "7"; button "Go" #want;row; cell "8"; button "Go"`, `"Go" near "7"`},
		"not the row's status":    {`row; cell "A"; cell "Paid"; button "Go" #want;row; cell "B"; cell "Due"; button "Go"`, `"Go" near "A"`},
		"the only row's button":   {`table; row;  cell "Invoice 7";  button "Delete" #want`, `"Delete" near "Invoice 7"`},
		"the only card with one":  {`group; text "A"; button "Pay" #want;group; text "B"; text "Paid"`, `"Pay" near "A"`},
		"a menu's entry":          {`list; listitem;  link "Mail" #want;  text "new"; listitem;  link "Files"`, `"Mail"`},
		"outside every row":       {`checkbox #want;list; listitem;  checkbox;  text "A"; listitem;  checkbox;  text "B"`, `the checkbox not in the list`},
		"a caption that two forms have": {
			`form; heading "Table"; group across;  text "Name";  textbox #want;  text "Size";  textbox;form; heading "View"; group across;  text "Name";  textbox`,
			`the text box near "Size" to the right of "Name"`,
		},
		"rows that say the same": {`listitem; text "Tea";listitem; group;  text "Tea";  button "x" #want`, `"x" near the second of 2 "Tea"`},
		"beside a named icon":    {`group across; button #want; button tooltip=Mail label=Mail; button`, `the first of 2 icons`},
		"one of two whole cards": {
			`group; heading "A"; link "` + strings.Repeat("Long ", 20) + `" #want;  text "Tea";group; heading "B"; link "` + strings.Repeat("Long ", 20) + `";  text "Tea"`,
			`the link containing "Tea" near "A"`,
		},
		"a toolbar's button":      {`group; link "Bold"; link "Italic" #want;group; link "Left"; link "Right"`, `"Italic"`},
		"in a dialog":             {`button "OK" covered;dialog; button "OK" #want`, `"OK" in the dialog`},
		"nothing but its place":   {`button "Go";button "Go" #want;button "Go"`, `the second of 3 "Go"`},
		"a label that changes":    {`group; heading "Cart"; button "Changing total" #want;group; heading "Help"; button "Ask"`, `the button near "Cart"`},
		"a label with a badge":    {`link "Inbox 12" box=0,0,200,40 #want; text "Inbox"; text "12" background=#ff0000ff box=180,0,16,16;link "Sent"`, `the link containing "Inbox"`},
		"a badge alone":           {`link "12" box=0,0,40,40 #want; text "12" background=#ff0000ff box=24,0,16,16;link "4" box=40,0,40,40; text "4" background=#ff0000ff box=64,0,16,16`, `the first of 2 links`},
		"a number that is a name": {`link "12" box=0,0,20,20 #want; text "12" background=#ff0000ff box=2,2,16,16;link "4"`, `"12"`},
		"a whole card": {
			`link "` + strings.Repeat("Long ", 20) + `" #want; heading "Tea"; text "Long";link "More"`, `the link containing "Tea"`,
		},
	} {
		t.Run(name, func(t *testing.T) { assertNames(t, draw(c.tree), "want", 0, c.want) })
	}
}

func TestAFieldGoesByItsLabelWhereThatIsSafe(t *testing.T) {
	for tree, want := range map[string]string{
		`textbox "Name" #want;checkbox`:                 `"Name"`,
		`textbox "Name" #want;textbox`:                  `the "Name" text box`,
		`text "Name";textbox #want;text "Town";textbox`: `"Name"`,
	} {
		assertNames(t, draw(tree), "want", gui.Editable, want)
	}
}

func TestNoDirectionLeadsFromARecurringTextToANamelessWidget(t *testing.T) {
	state := draw(`group across; button; text "Tea"; button #want;text "Tea"`)
	assertNames(t, state, "want", 0, `the second of 2 icons`)
}

func TestATrackIsNotTakenForItsHandle(t *testing.T) {
	state := draw(`heading "Menu";group hover; group click #handle`)
	c, err := clue.Name(state, guitest.Marked(state, "handle"), clue.Options{})
	if err != nil {
		t.Fatal(err)
	}
	assertRefuses(t, draw(`heading "Menu";group hover click`), c.String(), 0, "matches nothing")
}

// screens draws trees from few labels, so that most widgets have look-alikes.
func screens(t *rapid.T) *gui.State {
	var b strings.Builder
	depth := 0
	for range rapid.IntRange(1, 30).Draw(t, "size") {
		depth = rapid.IntRange(max(0, depth-2), depth).Draw(t, "depth")
		b.WriteString(strings.Repeat(" ", depth))
		if rapid.IntRange(0, 2).Draw(t, "container") == 0 {
			b.WriteString(rapid.SampledFrom([]string{"group", "group across", "group click", "row", "listitem", "dialog"}).Draw(t, "role"))
			depth++
		} else {
			fmt.Fprintf(&b, "%s %q", rapid.SampledFrom([]string{"text", "text", "heading", "button", "link", "textbox", "checkbox"}).Draw(t, "role"),
				rapid.SampledFrom([]string{"", "Go", "go", "Tea", "Milk", "Rice", "Salt", "7", `a "b"`}).Draw(t, "label"))
		}
		b.WriteString("\n")
	}
	t.Log("\n" + b.String())
	return guitest.Tree(b.String())
}

func without(w, gone *gui.Widget) *gui.Widget {
	rest := *w
	rest.Children = nil
	for _, child := range w.Children {
		if child != gone {
			rest.Children = append(rest.Children, without(child, gone))
		}
	}
	return &rest
}

func TestEveryWidgetIsFoundByItsPrintedClue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := screens(t)
		for w := range state.Root.All() {
			needs := w.Offers & (gui.Editable | gui.Checkable)
			named, err := clue.Name(state, w, clue.Options{Needs: needs})
			if err != nil {
				t.Fatalf("line %d: %v", w.ID, err)
			}
			c, err := clue.Parse(named.String())
			if err != nil {
				t.Fatal(err)
			}
			if got, err := clue.Locate(state, c, needs); got != w {
				t.Fatalf("line %d: %s leads to %v, %v", w.ID, c, got, err)
			}
		}
	})
}

func TestNothingTakesARemovedWidgetsPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		state := screens(t)
		for _, w := range slices.Collect(state.Root.All()) {
			needs := w.Offers & (gui.Editable | gui.Checkable)
			c, err := clue.Name(state, w, clue.Options{Needs: needs})
			if err != nil || c.Positional() && c.Of == 0 || !w.Role.IsControl() {
				continue
			}
			if got, err := clue.Locate(&gui.State{Root: without(state.Root, w)}, c, needs); err == nil {
				t.Fatalf("with line %d gone, %s leads to line %d", w.ID, c, got.ID)
			}
		}
	})
}

func invoices(rows int) *gui.State {
	var b strings.Builder
	b.WriteString("table\n")
	for i := range rows {
		fmt.Fprintf(&b, " row\n  cell \"Invoice %c%d\"\n  cell \"Paid\"\n  button \"Edit\"\n  button \"Delete\" #row%d\n", 'A'+i/1000, i%1000, i)
	}
	return guitest.Tree(b.String())
}

// Each round starts from a state without an index, as a replay's does.
func BenchmarkClues(b *testing.B) {
	for _, rows := range []int{400, 5000} {
		state := invoices(rows)
		w := guitest.Marked(state, fmt.Sprint("row", rows/2))
		c, err := clue.Name(state, w, clue.Options{})
		if err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprintf("name/%d-widgets", 5*rows), func(b *testing.B) {
			for b.Loop() {
				_, _ = clue.Name(state.Bare(), w, clue.Options{})
			}
		})
		b.Run(fmt.Sprintf("locate/%d-widgets", 5*rows), func(b *testing.B) {
			for b.Loop() {
				_, _ = clue.Locate(state.Bare(), c, 0)
			}
		})
	}
}
