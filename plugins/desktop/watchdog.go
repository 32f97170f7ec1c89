package desktop

import (
	"context"
	"errors"
	"time"
)

const (
	watchEvery = 100 * time.Millisecond
	// silenceLimit ends a wait for an answer on a machine so slow that it is no freeze.
	silenceLimit = time.Minute
	// serverLimit is how long the display and the bus may take to answer.
	serverLimit = 20 * time.Second
)

var (
	errFrozen = errors.New("the app stopped answering")
	errExited = errors.New("the app has ended")
)

// attend does work that the app must answer, and cuts it short with errFrozen or errExited if the app cannot.
func (s *session) attend(parent context.Context, work func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(parent)
	defer cancel(nil)
	go func() { cancel(s.watch(ctx)) }()
	err := context.Cause(ctx)
	if err == nil {
		err = work(ctx)
	}
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// watch counts the time for which the app computes or sleeps while it owes an
// answer, and not that for which it waits its turn: a slow machine is no freeze.
func (s *session) watch(ctx context.Context) error {
	ticker := time.NewTicker(watchEvery)
	defer ticker.Stop()
	var (
		answered int64
		since    time.Time
		asleep   time.Duration
		start    map[int]time.Duration
	)
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-s.app.Exited():
			return errExited
		case <-ticker.C:
		}
		// An app that waits for one of our servers is not at fault.
		if err := s.checkDesk(); err != nil {
			return err
		}
		processes := s.bus.Processes()
		answers, waiting := s.bus.Progress()
		if !waiting || answers != answered || start == nil {
			answered, since, asleep, start = answers, time.Now(), 0, processorTime(processes)
			continue
		}
		if !isWorking(processes) {
			asleep += watchEvery
		}
		for id, now := range processorTime(processes) {
			if before, ok := start[id]; ok && asleep+now-before >= s.options.FreezeAfter {
				return errFrozen
			}
		}
		if time.Since(since) > max(silenceLimit, 6*s.options.FreezeAfter) {
			return errors.New("the machine is too busy for the app to answer")
		}
	}
}

// checkDesk returns an error unless the display and the bus both answer.
func (s *session) checkDesk() error {
	ctx, cancel := context.WithTimeout(context.Background(), serverLimit)
	defer cancel()
	defer context.AfterFunc(ctx, s.display.Close)()
	if err := s.bus.Check(ctx); err != nil {
		return errors.Join(errors.New("the message bus does not answer"), err)
	}
	return s.display.Check()
}
