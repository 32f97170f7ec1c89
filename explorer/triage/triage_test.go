package triage_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/sequences"
)

func armed(trigger string) func(*toySession, string) string {
	return func(s *toySession, button string) string {
		if button == trigger && s.clicked["Arm"] {
			return "Error: boom"
		}
		return ""
	}
}

func triageOne(t *testing.T, store *triage.Store) *triage.Finding {
	t.Helper()
	store.Triage(t.Context(), func(int, int) {})
	if len(store.Findings()) != 1 {
		t.Fatalf("there are %d findings", len(store.Findings()))
	}
	return store.Findings()[0]
}

func TestTwoStepsAmongTwoHundredShrinkInFifteenReplays(t *testing.T) {
	for name, c := range map[string]struct {
		trigger, want string
		last          []string
	}{
		"on one page":  {"Fire", `Open "http://localhost/"; Click on "Arm"; Click on "Fire"`, []string{"Fire"}},
		"on two pages": {"otherFire", `Open "http://localhost/"; Click on "Arm"; Click on "Turn"; Click on "Fire"`, []string{"Turn", "Fire"}},
	} {
		t.Run(name, func(t *testing.T) {
			most := 0
			for at := 0; at < 198; at += 7 {
				random, app := rand.New(rand.NewPCG(uint64(at), 0)), &toy{react: armed(c.trigger)}
				f := triageOne(t, app.meet(t, slices.Concat(noise(random, at), []string{"Arm"}, noise(random, 199-at-len(c.last)), c.last)))
				replays := app.starts[gui.FastForward]
				if most = max(most, replays); scriptOf(f) != c.want || f.Status != triage.Confirmed || f.OriginalSteps != 200 || replays > 15 {
					t.Errorf("armed at %d of %d: %s after %d replays: %s", at, f.OriginalSteps, f.Status, replays, scriptOf(f))
				}
			}
			t.Logf("at most %d replays", most)
		})
	}
}

func onClick(button, message string) func(*toySession, string) string {
	return func(_ *toySession, clicked string) string { return map[string]string{button: message}[clicked] }
}

func TestAScriptStartsHalfwayIfTheAppAllows(t *testing.T) {
	for shallow, want := range map[bool]string{
		false: `Open "http://localhost/other"; Click on "Fire"`,
		true:  `Open "http://localhost/"; Click on "Turn"; Click on "Fire"`,
	} {
		app := &toy{react: onClick("otherFire", "Error: boom"), shallow: shallow}
		f := triageOne(t, app.meet(t, append(noise(rand.New(rand.NewPCG(1, 0)), 40), "Turn", "Red", "Fire")))
		if scriptOf(f) != want || app.starts[gui.FastForward] > 3 {
			t.Errorf("after %d replays: %s", app.starts[gui.FastForward], scriptOf(f))
		}
		if len(f.Film) != f.Steps()+1 || f.Film[f.Steps()-1].Mark == nil || f.Film[f.Steps()-1].Caption != `Click on "Fire"` {
			t.Errorf("the film is %+v", f.Film)
		}
	}
}

func TestAFaultOfDoingOneThingTwiceIsGuessed(t *testing.T) {
	app := &toy{react: func(s *toySession, button string) string {
		if button != "Fire" {
			return ""
		}
		defer func() { s.clicked["before"] = true }()
		return map[bool]string{true: "Error: twice"}[s.clicked["before"]]
	}}
	random := rand.New(rand.NewPCG(1, 0))
	f := triageOne(t, app.meet(t, slices.Concat(noise(random, 50), []string{"Fire"}, noise(random, 50), []string{"Fire"})))
	if replays := app.starts[gui.FastForward]; f.Steps() != 2 || replays > 3 {
		t.Errorf("after %d replays: %s", replays, scriptOf(f))
	}
}

func TestAFlakyFaultIsShrunkAndHasItsRate(t *testing.T) {
	app, fired := &toy{}, 0
	app.react = func(s *toySession, button string) string {
		if message := armed("Fire")(s, button); message != "" {
			if fired++; fired%2 == 1 {
				return message
			}
		}
		return ""
	}
	random := rand.New(rand.NewPCG(1, 0))
	f := triageOne(t, app.meet(t, slices.Concat(noise(random, 20), []string{"Arm"}, noise(random, 20), []string{"Fire"})))
	if f.Status != triage.Flaky || f.Recurred != 5 || f.Replays != 10 || f.Steps() != 2 || !f.Fails() {
		t.Errorf("%s, %d of %d: %s", f.Status, f.Recurred, f.Replays, scriptOf(f))
	}
}

func TestWhatDoesNotRecurIsKeptAndSaysWhy(t *testing.T) {
	for name, c := range map[string]struct {
		change   func(*toy)
		status   triage.Status
		severity oracle.Severity
	}{
		"mended":          {func(app *toy) { app.react = onClick("", "") }, triage.Unreproduced, oracle.Error},
		"its button gone": {func(app *toy) { app.gone = "Fire" }, triage.Blocked, oracle.Error},
		"only fast-forwarded": {func(app *toy) {
			app.react = func(s *toySession, _ string) string {
				return map[gui.Pace]string{gui.FastForward: "Error: boom"}[s.pace]
			}
		}, triage.Unreproduced, oracle.Warning},
	} {
		app := &toy{react: onClick("Fire", "Error: boom")}
		store := app.meet(t, []string{"Red", "Fire"})
		c.change(app)
		if f := triageOne(t, store); f.Status != c.status || f.Severity != c.severity || f.Note == "" {
			t.Errorf("%s: %s %s, %q", name, f.Status, f.Severity, f.Note)
		}
	}
}

func TestRevisitCallsFixedOnlyWhatItCanProve(t *testing.T) {
	for name, c := range map[string]struct {
		app  toy
		was  triage.Status
		want triage.Fate
	}{
		"still there":     {toy{react: onClick("Fire", "Error: boom")}, triage.Confirmed, triage.Present},
		"mended":          {toy{react: onClick("", "")}, triage.Confirmed, triage.Fixed},
		"another error":   {toy{react: onClick("Fire", "Error: bang")}, triage.Confirmed, triage.Unknown},
		"flaky, and shy":  {toy{react: onClick("", "")}, triage.Flaky, triage.Unknown},
		"its button gone": {toy{gone: "Fire"}, triage.Confirmed, triage.Unknown},
	} {
		script, err := sequences.Parse("old.seq", []byte("Open \"http://localhost:9/\"\nClick on \"Fire\"\nVerify that there is no \"uncaught-error\" like \"boom\""))
		if err != nil {
			t.Fatal(err)
		}
		if fate, why := c.app.meet(t).Revisit(t.Context(), "0", c.was, script); fate != c.want {
			t.Errorf("%s: %s (%s), want %s", name, fate, why, c.want)
		}
	}
}

func TestAFilmHasTheStepsThatAReplayAdds(t *testing.T) {
	f := triageOne(t, (&toy{react: onClick("Fire", "Error: boom"), greets: true}).meet(t, []string{"Fire"}))
	var captions []string
	for _, frame := range f.Film {
		captions = append(captions, frame.Caption)
	}
	if want := []string{"Accept the dialog", `Click on "Fire"`, "The fault"}; !slices.Equal(captions, want) {
		t.Errorf("the captions are %q", captions)
	}
}

func TestRevisitAimsADesktopScriptAtThisRunsCommand(t *testing.T) {
	script, err := sequences.Parse("old.seq", []byte("Open \"desktop:old/app\"\nClick on \"Fire\"\nVerify that there is no \"uncaught-error\" like \"boom\""))
	if err != nil {
		t.Fatal(err)
	}
	app := &toy{react: onClick("desktop:new/appFire", "Error: boom"), starts: map[gui.Pace]int{}}
	store := triage.NewStore(environment(app, "desktop:new/app"), func(*triage.Finding) {})
	if fate, why := store.Revisit(t.Context(), "0", triage.Confirmed, script); fate != triage.Present {
		t.Errorf("it is %s: %s", fate, why)
	}
}
