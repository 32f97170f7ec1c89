package conformance

import (
	"bytes"
	"context"
	"errors"
	"image/jpeg"
	"slices"
	"testing"

	"github.com/rummage-gui/rummage/gui"
)

// Run holds a plugin to the contract, at both paces. address opens the specimen.
func Run(t *testing.T, plugin gui.Plugin, address string) {
	t.Helper()
	lacks := plugin.Lacks()
	clauses := []struct {
		name  string
		check func(*testing.T, *App)
	}{
		{"widgets are described", describesWidgets},
		{"input lands", takesInput},
		{"states share what did not change", sharesWidgets},
		{"a step waits for its work", func(t *testing.T, app *App) { settles(t, app, !slices.Contains(lacks, gui.Timers)) }},
		{"what cannot be used is refused", refusesTheUnusable},
		{"native dialogs are answered", answersDialogs},
		{"a screenshot shows a widget", takesScreenshots},
		{"an ended context ends a call", honoursContext},
	}
	for name, pace := range map[string]gui.Pace{"real pace": gui.RealPace, "fast-forward": gui.FastForward} {
		for _, clause := range clauses {
			t.Run(name+"/"+clause.name, func(t *testing.T) { clause.check(t, Open(t, plugin, pace, address)) })
		}
	}
	t.Run("a freeze is an event", func(t *testing.T) {
		reportsFreeze(t, Open(t, plugin, gui.FastForward, address), !slices.Contains(lacks, gui.Stacks))
	})
	t.Run("a crash is an event", func(t *testing.T) {
		app := Open(t, plugin, gui.FastForward, address)
		app.Do(gui.Click, "Die", "")
		app.Event(gui.Crashed)
	})
	t.Run("sessions share nothing, and start after a crash", func(t *testing.T) {
		for range 2 {
			app := Open(t, plugin, gui.FastForward, address)
			app.Do(gui.Click, "Remember", "")
			app.Widget("Visit 1")
		}
	})
}

func describesWidgets(t *testing.T, app *App) {
	if root := app.State.Root; root.Role != gui.Window || root.Label != "Specimen" || app.State.Windows != 1 {
		t.Errorf("the root is a %s called %q, of %d windows", root.Role, root.Label, app.State.Windows)
	}
	for _, want := range []gui.Widget{
		{Label: "Order", Role: gui.Heading},
		{Label: "Greet", Role: gui.Button, Offers: gui.Clickable},
		{Label: "Far", Role: gui.Button, Offers: gui.Clickable},
		{Label: "Name", Role: gui.TextBox, Offers: gui.Editable, Value: "old"},
		{Label: "Agree", Role: gui.CheckBox, Offers: gui.Checkable},
		{Label: "Size", Role: gui.ComboBox, Offers: gui.Selectable, Value: "Small"},
	} {
		got := app.Widget(want.Label)
		if got.Role != want.Role || got.Offers&want.Offers != want.Offers || got.Value != want.Value || !got.Usable() {
			t.Errorf("%s is %+v", want.Label, got)
		}
	}
	if got := app.Widget("Size").Field.Options; !slices.Equal(got, []string{"Small", "Medium", "Large"}) {
		t.Errorf("the options are %q", got)
	}
	if !app.Widget("Locked").Is(gui.Disabled) || Find(app.State, "Hidden") != nil {
		t.Error("a disabled or hidden button is offered")
	}
	ids := map[gui.ID]bool{}
	for w := range app.State.Root.All() {
		if ids[w.ID] || w.Style == nil || w.Offers != 0 && (w.Box.Width <= 0 || w.Box.Height <= 0) {
			t.Errorf("%+v has a used id, no style or no box", w)
		}
		ids[w.ID] = true
	}
}

func takesInput(t *testing.T, app *App) {
	for _, step := range []struct {
		kind             gui.Kind
		name, text, says string
	}{
		{gui.Click, "Greet", "", "Hello"},
		{gui.Hover, "Sheet", "", "Over"},
		{gui.DoubleClick, "Sheet", "", "Double"},
		{gui.RightClick, "Sheet", "", "Context"},
		{gui.Enter, "Name", `Zoë "東京" 1`, `Typed Zoë "東京" 1`},
		{gui.Enter, "Name", "", "Typed"},
		{gui.Enter, "Name", "🎉", "Typed 🎉"},
		{gui.Press, "Name", "Enter", "Sent"},
		{gui.Select, "Size", "Large", "Chose Large"},
		{gui.Select, "Size", "Small", "Chose Small"},
		{gui.Click, "Far", "", "Reached"},
	} {
		if (step.kind == gui.Hover || step.kind == gui.RightClick) && slices.Contains(app.lacks, gui.Mouse) {
			continue
		}
		app.Do(step.kind, step.name, step.text)
		app.Widget(step.says)
	}
	for _, kind := range []gui.Kind{gui.Check, gui.Check, gui.Uncheck, gui.Uncheck} {
		if app.Do(kind, "Agree", ""); app.Widget("Agree").Is(gui.Checked) != (kind == gui.Check) {
			t.Errorf("%s did not hold", kind)
		}
	}
	if app.Do(gui.Enter, "Secret", "abc"); app.Widget("Secret").Value != "•••" {
		t.Errorf("a password reads as %q", app.Widget("Secret").Value)
	}
}

func sharesWidgets(t *testing.T, app *App) {
	before, heading, button := app.State, app.Widget("Order"), app.Widget("Greet")
	app.Do(gui.Click, "Greet", "")
	if app.Widget("Order") != heading || app.Widget("Greet").ID != button.ID {
		t.Error("a widget was made anew, though it did not change")
	}
	if Find(before, "Hello") != nil {
		t.Error("an earlier state has changed")
	}
}

func settles(t *testing.T, app *App, seesTimers bool) {
	var seen []*gui.State
	click := func(name, outcome string) {
		app.Do(gui.Click, name, "")
		// Without a view of the timers, it takes a Wait to see what they do.
		for waits := 0; !seesTimers && waits < 30 && Find(app.State, outcome) == nil; waits++ {
			seen = append(append(seen, app.Glimpses...), app.State)
			app.Do(gui.Wait, "", "500ms")
		}
		seen = append(seen, app.Glimpses...)
		app.Widget(outcome)
	}
	click("Later", "Done")
	click("Flash", "Faded")
	if !slices.ContainsFunc(seen, func(state *gui.State) bool { return Find(state, "Flashed") != nil }) {
		t.Error("a message came and went unseen")
	}
}

func refusesTheUnusable(t *testing.T, app *App) {
	refused := func(w *gui.Widget) {
		t.Helper()
		if _, err := app.Session.Perform(t.Context(), gui.Action{Kind: gui.Click, Target: w}); !errors.Is(err, gui.ErrUnusable) {
			t.Errorf("a click on %q gave %v", w.Label, err)
		}
	}
	gone := app.Widget("Vanish")
	app.Do(gui.Click, "Vanish", "")
	refused(gone)

	app.Do(gui.Click, "Cover", "")
	if app.Widget("Greet").Usable() || app.Widget("Far").Usable() {
		t.Error("a button behind a modal dialog is usable")
	}
	refused(app.Widget("Greet"))
	app.Do(gui.Click, "Uncover", "")
	app.Do(gui.Click, "Greet", "")
	app.Widget("Hello")
}

func answersDialogs(t *testing.T, app *App) {
	for kind, says := range map[gui.Kind]string{gui.Accept: "Yes", gui.Dismiss: "No"} {
		app.Do(gui.Click, "Ask", "")
		if dialog := app.State.NativeDialog(); dialog == nil || dialog.Text != "Sure?" {
			t.Fatalf("the dialog is %+v", dialog)
		}
		app.Do(kind, "", "")
		app.Widget(says)
	}
}

func takesScreenshots(t *testing.T, app *App) {
	far := app.Widget("Far")
	picture, err := app.Session.Screenshot(t.Context(), far)
	if err != nil {
		t.Fatal(err)
	}
	size, err := jpeg.DecodeConfig(bytes.NewReader(picture.JPEG))
	if err != nil {
		t.Fatal(err)
	}
	if mark := picture.Mark; mark == nil || mark.Y < 0 || mark.Bottom() > size.Height+1 || mark.Width != far.Box.Width {
		t.Errorf("the mark is %+v, in a picture of %d by %d", mark, size.Width, size.Height)
	}
}

func honoursContext(t *testing.T, app *App) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := app.Session.Observe(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func reportsFreeze(t *testing.T, app *App, seesCalls bool) {
	app.Do(gui.Click, "Hang", "")
	froze := app.Event(gui.Froze)
	if at := slices.IndexFunc(froze.Stack, func(call gui.Call) bool { return call.Function == "spin" }); seesCalls && (at < 0 || at > 0 && !froze.Sampled) {
		t.Errorf("the stack is %v", froze.Stack)
	}
	if !app.Ended() || app.State == nil {
		t.Error("the outcome has not ended, or has no state")
	}
}
