package web

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

const watchEvery = 250 * time.Millisecond

var (
	errBusy   = errors.New("the page is computing and does not answer")
	errSilent = errors.New("the browser does not answer")
)

// attend makes a call that the page must answer. It returns errInterrupted if
// the page cannot: it shows a dialog, has crashed or frozen, or waits for a
// server that does not answer.
func (s *Session) attend(parent context.Context, call func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(parent)
	defer cancel(nil)
	s.activity.onInterrupt(cancel)
	watchdog := time.AfterFunc(watchEvery, func() { s.watch(ctx, cancel) })
	defer watchdog.Stop()

	err := ctx.Err()
	if err == nil {
		err = call(ctx)
	}
	if err == nil || ctx.Err() == nil {
		return err
	}
	cause := context.Cause(ctx)
	if errors.Is(cause, errBusy) || errors.Is(cause, errSilent) {
		return s.diagnose(parent, cause)
	}
	return cause
}

// watch counts processor time and not the clock's, so that a slow machine is no freeze.
func (s *Session) watch(ctx context.Context, cancel context.CancelCauseFunc) {
	ctx, stop := context.WithTimeout(ctx, max(callLimit, 6*s.options.FreezeAfter))
	defer stop()
	defer cancel(errSilent)
	start, _ := s.driver.BusyTime(ctx)
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if s.activity.awaitsPage() {
			s.giveUpOverdue(ctx, nil)
		}
		busy, _ := s.driver.BusyTime(ctx)
		for process, before := range start {
			if busy[process]-before >= s.options.FreezeAfter {
				cancel(errBusy)
			}
		}
	}
}

// diagnose reports a freeze if the app's own script is what holds the page.
func (s *Session) diagnose(ctx context.Context, cause error) error {
	ctx, cancel := context.WithTimeout(ctx, callLimit/6)
	defer cancel()
	loop, sampled, _ := s.driver.Interrupt(ctx, s.activity.view().tab)
	if len(loop) == 0 {
		return fmt.Errorf("%w, though none of the app's scripts is running", cause)
	}
	s.frozen = true
	s.activity.Report(gui.Event{Kind: gui.Froze, Message: "the app stopped answering", Stack: loop, Sampled: sampled})
	return errInterrupted
}
