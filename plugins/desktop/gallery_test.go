package desktop_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
	"github.com/rummage-gui/rummage/plugins/desktop"
	"github.com/rummage-gui/rummage/plugins/desktop/desktoptest"
)

// A gallery checks after each click that what the events have told is all that there is to know.
type gallery struct {
	*conformance.App
	t *testing.T
}

func openGallery(t *testing.T, args ...string) gallery {
	t.Helper()
	plugin, address := desktoptest.Plugin(t, append([]string{desktoptest.Python, "testdata/gallery.py"}, args...))
	return gallery{conformance.Open(t, plugin, gui.FastForward, address), t}
}

func (g gallery) click(names ...string) {
	g.t.Helper()
	for _, name := range names {
		if g.Do(gui.Click, name, ""); g.Ended() {
			return
		}
		fresh, err := desktop.ReadAfresh(g.t.Context(), g.Session)
		if err != nil {
			g.t.Fatal(err)
		}
		for _, change := range gui.Changes(g.State, fresh) {
			g.t.Errorf("after %s, no event told that %+v is now %+v", name, change.Was, change.Now)
		}
	}
}

func TestArgumentsSurviveTheAddress(t *testing.T) {
	args := []string{"two words", `"it's"`, "100%", "#a?b", "${HOME}", "", "東京"}
	openGallery(t, args...).Widget(strings.Join(strings.Fields(strings.Join(args, " | ")), " "))
}

func TestMenusOpenAndCoverTheWindow(t *testing.T) {
	app := openGallery(t)
	if conformance.Find(app.State, "Export") != nil {
		t.Error("an item of a closed menu is in the tree")
	}
	if app.click("File"); app.Widget("Form").Usable() {
		t.Error("a tab is usable under a menu")
	}
	app.click("Export", "Text")
	app.Widget("Exported")
	app.click("Form", "More", "Archive")
	app.Widget("Archived")
	if app.click("Bubble"); app.Widget("More").Usable() || !app.Widget("Inside").Usable() {
		t.Error("a popover does not take all input")
	}
	app.Do(gui.Press, "", "Escape")
	app.Do(gui.RightClick, "Story", "")
	app.Widget("Paste")
}

func TestAWindowThatIsModalOnlyToTheDisplayCoversTheRest(t *testing.T) {
	app := openGallery(t)
	if app.click("File", "Sheet"); app.Widget("File").Usable() {
		t.Error("a menu is usable behind a modal window")
	}
}

func TestWindowsTakeTheFocusInTurn(t *testing.T) {
	app := openGallery(t)
	if app.click("File", "Window"); app.State.Root.Label != "Second" || app.State.Windows != 2 {
		t.Fatalf("%q is in front, of %d windows", app.State.Root.Label, app.State.Windows)
	}
	if app.Do(gui.Press, "", "A"); app.Widget("Note").Value != "a" {
		t.Errorf("the new window has %q", app.Widget("Note").Value)
	}
	app.Do(gui.CloseWindow, "", "")
	app.click("File", "Ask", "Discard")
	app.Widget("Answer 0")
	app.click("File", "Ask")
	app.Do(gui.Press, "Why", "Enter")
	app.Widget("Answer 2")
	if _, err := app.Session.Perform(t.Context(), gui.Action{Kind: gui.CloseWindow}); !errors.Is(err, gui.ErrUnusable) {
		t.Errorf("closing the last window gave %v", err)
	}
}

func TestALongTableHasTheRowsInView(t *testing.T) {
	app := openGallery(t)
	if row := app.State.Parent(app.Widget("Invoice 3")); row.Role != gui.Row || len(row.Children) != 2 || row.Children[1].Text != "3.00" {
		t.Errorf("the row is %+v", row)
	}
	if app.Widget("Total").Role != gui.Header || conformance.Find(app.State, "Invoice 45") != nil {
		t.Error("there is no header, or a row that is out of view")
	}
	app.Do(gui.Scroll, "", "down")
	app.Do(gui.Scroll, "", "down")
	app.click("Invoice 45", "Invoice 45")
	app.Widget("Ready") // Two clicks are no double click, however fast.
	app.Do(gui.DoubleClick, "Invoice 45", "")
	app.Widget("Opened Invoice 45")
}

func TestFieldsTakeAnyText(t *testing.T) {
	app := openGallery(t)
	app.click("Form")
	app.Do(gui.Enter, "Volume", "7")
	app.Widget("Volume 7")
	app.Do(gui.Press, "Volume", "Left")
	app.Widget("Volume 6")
	if _, err := app.Session.Perform(t.Context(), gui.Action{Kind: gui.Press, Target: app.Widget("Volume 6"), Text: "Left"}); !errors.Is(err, gui.ErrUnusable) {
		t.Errorf("a key for a label went to the slider that has the focus: %v", err)
	}
	if app.Do(gui.Drag, "Volume", "left"); app.Widget("Volume").Value >= "5" {
		t.Errorf("dragged from its middle to the left, the slider is at %s", app.Widget("Volume").Value)
	}
	texts := []string{"One\n<Two>", strings.Repeat("long é ", 500)}
	// These need more spare keys than there are.
	for first := rune(0x4e00); len(texts) < 9; first += 19 {
		var text []rune
		for i := range rune(20) {
			text = append(text, first+i)
		}
		texts = append(texts, string(text))
	}
	for _, text := range texts {
		if app.Do(gui.Enter, "Story", text); app.Widget("Story").Value != text {
			t.Errorf("%.50q became %.50q", text, app.Widget("Story").Value)
		}
	}
}

func TestNoKeyGoesToAnotherField(t *testing.T) {
	app := openGallery(t)
	app.click("Form")
	app.Do(gui.Enter, "Story", "Mine")
	for _, kind := range []gui.Kind{gui.Enter, gui.Press} {
		if _, err := app.Session.Perform(t.Context(), gui.Action{Kind: kind, Target: app.Widget("Shy"), Text: "X"}); !errors.Is(err, gui.ErrUnusable) {
			t.Errorf("%s in a field that refuses the focus gave %v", kind, err)
		}
	}
	if app.Do(gui.Wait, "", "0s"); app.Widget("Story").Value != "Mine" {
		t.Errorf("the field with the focus has %q", app.Widget("Story").Value)
	}
}

func TestStandardErrorBecomesEvents(t *testing.T) {
	app := openGallery(t)
	app.click("Faults", "Misuse")
	if got := app.Event(gui.Logged); got.Level != "error" || !strings.HasPrefix(got.Message, "Gtk-CRITICAL: gtk_box_reorder_child") {
		t.Errorf("the critical is %+v", got)
	}
	app.click("Faults", "Raise")
	if got := app.Event(gui.Threw); got.Message != "ZeroDivisionError: division by zero" || got.Stack[0].Function != "divide" {
		t.Errorf("the exception is %+v", got)
	}
}

func TestEachEndingHasItsEvent(t *testing.T) {
	for _, ending := range []struct {
		menu, item string
		kind       gui.EventKind
		message    string
	}{
		{"File", "Quit", gui.Quit, ""},
		{"Faults", "Fail", gui.Crashed, "the app ended with exit code 7: fatal: the ledger is torn\n"},
		{"Faults", "Sleep", gui.Froze, "stopped answering"},
	} {
		t.Run(ending.item, func(t *testing.T) {
			app := openGallery(t)
			app.click(ending.menu, ending.item)
			last := app.Events[len(app.Events)-1]
			if last.Kind != ending.kind || !strings.Contains(last.Message, ending.message) || !app.Ended() || app.State == nil {
				t.Errorf("the events are %+v", app.Events)
			}
		})
	}
}

func TestTheLossOfTheDisplayIsNoCrash(t *testing.T) {
	app := openGallery(t)
	desktop.EndDisplay(app.Session)
	outcome, err := app.Session.Perform(t.Context(), gui.Action{Kind: gui.Wait, Text: "1m"})
	if err == nil || slices.ContainsFunc(outcome.Events, func(e gui.Event) bool { return e.Kind == gui.Crashed }) {
		t.Errorf("got %+v and %v", outcome.Events, err)
	}
}
