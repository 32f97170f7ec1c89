package desktop

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

const (
	// A toolkit lays out its windows at most one frame, 17 ms, after a change.
	oneFrame = 20 * time.Millisecond
	// realQuiet also leaves time for the app's short timers.
	realQuiet = 100 * time.Millisecond
	// A step waits so long for an app that goes on working, or so briefly if it did that last time too.
	patience, shortPatience = 2 * time.Second, 100 * time.Millisecond
	// However slow the machine, the app is looked at so many times before that wait is given up.
	fewestRounds = 4
	nap          = time.Millisecond
)

// A pulse notes each sign of the app's life: an event on the bus, or a window that changes.
type pulse struct {
	count atomic.Int64
	beats chan struct{}
}

func newPulse() *pulse { return &pulse{beats: make(chan struct{}, 1)} }

func (p *pulse) stir() {
	p.count.Add(1)
	select {
	case p.beats <- struct{}{}:
	default:
	}
}

// await returns when there have been more signs than seen, or at the deadline.
func (p *pulse) await(ctx context.Context, seen int64, deadline time.Time) {
	timer := time.NewTimer(time.Until(deadline))
	defer timer.Stop()
	for p.count.Load() == seen {
		select {
		case <-p.beats:
		case <-timer.C:
			return
		case <-ctx.Done():
			return
		}
	}
}

// settle reads the screen, and returns once the app has stayed idle and silent since.
func (s *session) settle(ctx context.Context) error {
	quiet, limit := oneFrame, patience
	if s.pace == gui.RealPace && !s.restless {
		quiet = realQuiet
	}
	if s.restless {
		limit = shortPatience
	}
	deadline := time.Now().Add(limit)
	for round := 1; ; round++ {
		if _, err := s.catchUp(ctx, deadline); err != nil {
			return err
		}
		seen, since := s.pulse.count.Load(), time.Now()
		if err := s.read(ctx); err != nil {
			return err
		}
		s.pulse.await(ctx, seen, since.Add(quiet))
		idle, err := s.catchUp(ctx, deadline)
		switch {
		case err != nil:
			return err
		case idle && s.pulse.count.Load() == seen:
			s.restless = false
			return nil
		case round >= fewestRounds && time.Now().After(deadline):
			if !s.restless {
				s.outcome.Cost.Stalls++
			}
			s.restless = true
			return s.read(ctx)
		}
		// Only the first wait is long, or a progress bar that pulses would keep every step from ending.
		quiet = oneFrame
	}
}

// catchUp returns once the app has dealt with its input, and all its threads sleep.
func (s *session) catchUp(ctx context.Context, deadline time.Time) (idle bool, err error) {
	for {
		// An app that waits for the display sleeps too, but not after both have answered.
		if err := s.display.Check(); err != nil {
			return false, err
		}
		seen := s.pulse.count.Load()
		if err := s.bus.Ping(ctx); err != nil {
			return false, err
		}
		if err := s.display.Check(); err != nil {
			return false, err
		}
		if !isWorking(s.bus.Processes()) && s.pulse.count.Load() == seen {
			return true, nil
		}
		if time.Now().After(deadline) {
			return false, nil
		}
		time.Sleep(nap)
	}
}

// read brings the screen up to date.
func (s *session) read(ctx context.Context) error {
	s.readAt = s.pulse.count.Load()
	moved, err := s.display.Arrange()
	if err != nil {
		return err
	}
	return s.readTrees(ctx, moved)
}

func (s *session) readTrees(ctx context.Context, afresh bool) error {
	nodes, err := s.bus.Windows(ctx, afresh)
	if err != nil {
		return err
	}
	s.screen = s.widgets.describe(nodes, s.display.Windows(), s.display.Screen)
	if !slices.ContainsFunc(s.screen.layers, func(l *layer) bool { return l.Popup && l.node == nil && len(l.content) == 0 }) {
		return nil
	}
	menus, err := s.bus.Menus(ctx)
	if err == nil {
		s.screen = s.widgets.describe(append(nodes, menus...), s.display.Windows(), s.display.Screen)
	}
	return err
}

// pass lets time go by, and keeps each screen that is shown meanwhile.
func (s *session) pass(ctx context.Context, duration time.Duration) error {
	const mostGlimpses = 50
	for end := time.Now().Add(duration); time.Now().Before(end); {
		if s.pulse.await(ctx, s.readAt, end); s.pulse.count.Load() == s.readAt {
			break
		}
		before := s.screen.state
		if err := s.settle(ctx); err != nil {
			return err
		}
		if before.Root != s.screen.state.Root && before != s.shown && len(s.outcome.Glimpses) < mostGlimpses {
			s.outcome.Glimpses = append(s.outcome.Glimpses, before)
		}
	}
	return context.Cause(ctx)
}
