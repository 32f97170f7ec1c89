package web

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

const (
	// A step that has asked its page so often, or taken so long, is read as it is.
	mostPolls    = 150
	longestStep  = 20 * time.Second
	mostGlimpses = 8
	// A request that a step has waited for in so many rounds is polling.
	pollingRounds = 4
)

// An aftermath is what an action leaves for settling to do.
type aftermath struct {
	// drawn asks for a frame, which wheel input needs to take effect.
	drawn bool
	skip  time.Duration
}

// settle waits until the work that the action started is done. The probe waits
// for what is in the page; this waits for the network, and lets the page's time
// pass only when nothing is pending there.
func (s *Session) settle(ctx context.Context, after aftermath) (gui.Outcome, error) {
	s.steps++
	var outcome gui.Outcome
	deadline := time.Now().Add(longestStep)
	rounds := map[string]int{}
	request := poll{Step: s.steps, Drawn: after.drawn, Skip: after.skip.Milliseconds()}
	for polls := 0; !s.frozen; polls++ {
		s.awaitNetwork(ctx, deadline, rounds)
		request.Force = polls >= mostPolls || time.Now().After(deadline)
		done, err := s.look(ctx, request, &outcome)
		if err != nil {
			return gui.Outcome{}, err
		}
		if done {
			break
		}
		if polls > 2*mostPolls {
			return gui.Outcome{}, errors.New("the page keeps reloading, and cannot be read")
		}
		request = poll{Step: s.steps, MayPass: true}
	}
	outcome.State = s.state
	outcome.Events, outcome.Cost = s.activity.collect()
	outcome.Cost.Widgets, s.rows = s.rows, 0
	return outcome, nil
}

// look asks the page once, and reports whether the step is over.
func (s *Session) look(ctx context.Context, request poll, outcome *gui.Outcome) (done bool, err error) {
	v := s.activity.view()
	switch {
	case ctx.Err() != nil:
		return false, context.Cause(ctx)
	case v.lost != nil:
		return false, v.lost
	case v.crashed:
		return true, nil
	case v.tabs == 0:
		s.state = &gui.State{Root: emptyWindow(0)}
		return true, nil
	case v.dialog != nil:
		s.state = s.dialogState(v)
		return true, nil
	case v.main == nil:
		s.activity.sleep(ctx, time.Now().Add(watchEvery/5))
		return false, nil
	}

	request.Careful = s.activity.mayBeTimed()
	var screen screen
	err = s.attend(ctx, func(ctx context.Context) error {
		screen, err = s.read(ctx, v, request)
		return err
	})
	s.driver.Flush(ctx)
	if errors.Is(err, errInterrupted) || errors.Is(err, ErrDocumentGone) {
		return false, nil
	}
	if err != nil || screen.state == nil {
		return false, err
	}
	s.state, s.documents = screen.state, screen.documents

	if now := s.activity.view(); now.main != v.main || now.dialog != nil {
		return false, nil
	}
	if request.Force {
		return true, nil
	}
	if until, _ := s.activity.pending(nil); screen.status != settled || !until.IsZero() {
		if screen.status == glimpse && len(outcome.Glimpses) < mostGlimpses {
			outcome.Glimpses = append(outcome.Glimpses, screen.state)
		}
		return false, nil
	}
	// A tab that was opened for a download, or for an address out of scope, stays empty.
	if v.tabs > 1 && strings.HasPrefix(s.state.Address, "about:") && len(s.state.Root.Children) == 0 {
		return false, s.closeTab(ctx, v.tab)
	}
	return true, nil
}

// awaitNetwork returns when no load or request is pending. rounds counts how
// often this step has waited for each request.
func (s *Session) awaitNetwork(ctx context.Context, deadline time.Time, rounds map[string]int) {
	shapes := map[string]bool{}
	for ctx.Err() == nil && time.Now().Before(deadline) {
		until := s.giveUpOverdue(ctx, shapes)
		if v := s.activity.view(); until.IsZero() || v.dialog != nil || v.crashed || v.lost != nil {
			break
		}
		s.activity.sleep(ctx, until)
	}
	for shape := range shapes {
		if rounds[shape]++; rounds[shape] == pollingRounds {
			s.activity.background.learn(shape, endless)
		}
	}
}

// giveUpOverdue returns until when to wait for what is pending, or zero if nothing is.
func (s *Session) giveUpOverdue(ctx context.Context, shapes map[string]bool) time.Time {
	until, unanswered := s.activity.pending(shapes)
	if unanswered != "" {
		ctx, cancel := context.WithTimeout(ctx, callLimit)
		defer cancel()
		// If this fails, the next call finds out why.
		_ = s.driver.StopLoading(ctx, unanswered)
	}
	return until
}

func (s *Session) dialogState(v view) *gui.State {
	id := gui.ID(v.dialog.serial) << 32
	window := emptyWindow(id)
	dialog := &gui.Widget{
		ID: id + 1, Role: gui.Dialog, States: gui.Native,
		// The browser draws it, so it is given the style of a page that sets none.
		Style: &gui.Style{
			Color: gui.Color{A: 1}, Background: gui.Color{R: 255, G: 255, B: 255, A: 1},
			Opacity: 1, FontFamily: "system-ui", FontSize: 16, FontWeight: 400,
		},
		Text: strings.Join(strings.Fields(v.dialog.Message), " "), Value: v.dialog.Default, Class: gui.NoticeClass,
	}
	if v.dialog.Refusable {
		dialog.Class = "question"
	}
	if v.dialog.Asks {
		dialog.Field = &gui.Field{Type: "text"}
	}
	window.Label, window.Children = s.state.Root.Label, []*gui.Widget{dialog}
	return &gui.State{Root: window, Address: s.state.Address, Viewport: s.state.Viewport, Windows: v.tabs}
}
