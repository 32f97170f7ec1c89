package login_test

import (
	"slices"
	"testing"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner/login"
	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/guitest"
)

func TestASilentLogoutIsBlamedOnTheMoveThatWasNeverHarmless(t *testing.T) {
	const app = "http://localhost:3000/"
	settings := configs.Defaults()
	settings.BasicAuth = "ann:hunter2"
	l, err := login.Load(settings, gui.NewScope([]string{app}, nil), &secrets.Set{})
	if err != nil {
		t.Fatal(err)
	}
	state := guitest.Tree(`
		link "News" #news
		link "Shop" #shop
		button "Lock" #lock`)
	watch := l.Watch()
	click := func(mark string, status int) {
		answer := gui.Event{Kind: gui.Requested, Request: &gui.Request{URL: app + mark, Purpose: gui.ForData, Status: status}}
		watch.See(&gui.Step{
			Before: state, Action: gui.Action{Kind: gui.Click, Target: guitest.Marked(state, mark)},
			Outcome: gui.Outcome{State: state, Events: []gui.Event{answer}},
		})
	}
	click("news", 200)
	click("shop", 200)
	click("lock", 200)
	if watch.Alarm != nil {
		t.Fatal("the alarm came too soon")
	}
	click("news", 401)
	if watch.Alarm == nil {
		t.Fatal("a 401 raised no alarm")
	}
	if banned := watch.Convict(); !slices.Equal(banned, []string{"Lock"}) {
		t.Errorf("it banned %q", banned)
	}
}
