package atlas_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/rummage-gui/rummage/explorer/atlas"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
)

// A walk shows an atlas one drawn screen after another.
type walk struct {
	*atlas.Atlas
	state    *gui.State
	pictures int
}

func (w *walk) Mask(text string) string { return strings.ReplaceAll(text, "hunter2", "***") }

func (w *walk) Picture(context.Context, *gui.Widget) ([]byte, *gui.Rect) {
	w.pictures++
	return []byte("picture"), nil
}

func newWalk(pictures bool) *walk {
	w := &walk{}
	w.Atlas = atlas.New(w, atlas.Options{
		Scope:  gui.NewScope([]string{"http://localhost/"}, []*regexp.Regexp{regexp.MustCompile("/admin|dump=")}),
		Avoids: func(_ *gui.State, w *gui.Widget) bool { return w.Label == "Log out" }, Pictures: pictures,
	})
	return w
}

// to clicks on the first button, if there is one, and arrives at a screen.
func (w *walk) to(path, tree string, events ...gui.Event) {
	step := &gui.Step{Before: w.state, Action: gui.Action{Kind: gui.Click}}
	if w.state != nil {
		for each := range w.state.Root.All() {
			if each.Role == gui.Button && step.Action.Target == nil {
				step.Action.Target = each
			}
		}
	}
	w.state = guitest.Tree(fmt.Sprintf("window link=%q\n  %s", "http://localhost"+path, strings.ReplaceAll(tree, "\n", "\n  ")))
	step.State, step.Events = w.state, events
	w.Record(step, nil)
}

func TestAScreenIsOneWhateverDataItShows(t *testing.T) {
	w := newWalk(false)
	w.to("/", "heading \"Welcome hunter2\"\nbutton \"Orders\"")
	w.to("/orders/7?tab=1", "heading \"Ann's order\"\nbutton \"Next\"")
	w.to("/orders/INV-1046", "heading \"Bo's order\"\nbutton \"Delete\"")
	w.to("/orders/8", "dialog \"Delete order 8\"\n  button \"Yes\"")
	w.to("/#/help/3", `heading "Help"`)
	var got []string
	for _, screen := range w.Screens {
		got = append(got, screen.Path+" "+screen.Title)
		for _, way := range screen.Ways {
			got = append(got, fmt.Sprint("  ", way.Action, " ", way.To.Number))
		}
	}
	want := []string{
		"/ Welcome ***", "  click “Orders” 1", "/orders/* Ann's order", "  click “Delete” 2", "/orders/* Delete order 8", "  click “Yes” 3", "/#/help/* Help",
	}
	if diff := cmp.Diff(want, got); diff != "" || w.pictures > 0 {
		t.Errorf("%d pictures\n%s", w.pictures, diff)
	}
}

func TestAnAppThatGoesByItsQuery(t *testing.T) {
	w := newWalk(false)
	w.to("/?table=orders", "heading \"Table: orders\"\nlink \"Export\" link=http://localhost/?dump=orders&db=shop")
	w.to("/?table=old+notes", "heading \"Table: old notes\"\nlink \"Admin\" link=http://localhost/admin?tab=1")
	w.to("/?page=users", `heading "Settings: Users"`)
	var got []string
	for _, screen := range w.Screens {
		got = append(got, screen.Title)
	}
	for _, gap := range w.Gaps() {
		got = append(got, gap.What)
	}
	if diff := cmp.Diff([]string{"Table: …", "Settings: Users", "/?db=&dump=", "/admin"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestPicturesArePaidForInSteps(t *testing.T) {
	w := newWalk(true)
	for i := range 3050 {
		w.to("/"+strings.Repeat("a", i%100), `button "Next"`)
	}
	if w.pictures != 12+3000/300 {
		t.Errorf("it took %d pictures", w.pictures)
	}
}

func TestGaps(t *testing.T) {
	form := func(field, button string) string {
		return fmt.Sprintf("form\n  textbox %s\n  button %q submits", field, button)
	}
	w := newWalk(false)
	for range 3 {
		w.to("/voucher", form(`"Code" value=x invalid`, "Redeem"))
	}
	w.to("/voucher", form(`"Code" value=x invalid`, "Redeem"))
	w.state = nil
	w.to("/note", form(`"Note" value=x`, "Add"))
	w.to("/note", form(`"Note" invalid`, "Add"))
	w.state = nil
	w.to("/in", form(`"Password" type=password`, "Sign in"))
	w.to("/in", form(`"Password" type=password`, "Sign in"))
	w.state = nil
	w.to("/", "button \"Pay\" disabled\nbutton \"Undo\" disabled\nbutton \"Log out\"\nlink \"Admin\" link=http://localhost/admin/1")
	w.to("/", "button \"Pay\" disabled\nbutton \"Undo\"", gui.Event{Kind: gui.Blocked, Request: &gui.Request{URL: "https://api.example/x"}})

	var got []string
	for _, gap := range w.Gaps() {
		got = append(got, strings.TrimSpace(fmt.Sprintf("%d %s %s %d %s", gap.Reason, gap.What, gap.Screen.Path, gap.Tries, gap.Field)))
	}
	want := []string{"1 Redeem /voucher 3 Code", "0 Sign in /in 1", "2 Pay / 0", "4 Log out / 0", "4 /admin/* / 0", "3 https://api.example / 0"}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheOutlookIsNearWhatALongerRunBrings(t *testing.T) {
	for _, states := range []uint64{20, 1000, 100_000} {
		w, random := newWalk(false), rand.NewZipf(rand.New(rand.NewPCG(1, 0)), 1.1, 5, states)
		var now time.Duration
		visit := func(steps int) (atlas.Outlook, bool) {
			for range steps {
				w.Visit(random.Uint64(), now)
				now++
			}
			return w.Discovery.Outlook()
		}
		if _, ok := visit(100); ok {
			t.Error("100 steps are enough for an estimate")
		}
		half, ok := visit(4900)
		whole, _ := visit(5000)
		if !ok || 4*max(half.More-whole.Late, whole.Late-half.More) > whole.Late || whole.Late != whole.States-half.States || len(w.Discovery.Points()) > 512 {
			t.Errorf("of %d states it foresaw %d more, and %d came", states, half.More, whole.Late)
		}
	}
}

func TestAWorkerMayJoinWhenTheAtlasIsFull(t *testing.T) {
	w := newWalk(false)
	for i := range 2001 {
		w.to(fmt.Sprintf("/%c", 0x4e00+i), `button "On"`)
	}
	w.Follow(&walk{}, gui.NewScope(nil, nil))
	w.state = nil
	if w.to("/elsewhere", `button "Off" disabled`); len(w.Screens) != 2000 {
		t.Errorf("it has %d screens", len(w.Screens))
	}
	savedAndRead(t, w.Atlas)
}
