package desktop

import (
	"context"
	"errors"
	"fmt"
	"syscall"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

const (
	// An app whose last window has closed has so long to end, or to show another.
	partingLimit = 3 * time.Second
	// An app that shows a window has so long to join the bus.
	joinLimit = 10 * time.Second
)

// A session is one run of the app, on a desk of its own.
type session struct {
	command []string
	*desk
	pace  gui.Pace
	pulse *pulse
	app   *process

	widgets *widgets
	screen  *screen
	// readAt is the pulse's count when the screen was read.
	readAt int64
	// shown is the state in which the last step ended, and outcome is that of the step under way.
	shown   *gui.State
	outcome gui.Outcome
	// restless is set if the last step ended with the app still at work.
	restless bool
}

// Perform implements gui.Session.
func (s *session) Perform(ctx context.Context, action gui.Action) (gui.Outcome, error) {
	if s.app == nil {
		return s.open(ctx, action)
	}
	return s.step(ctx, func(ctx context.Context) error { return s.act(ctx, action) })
}

// Observe implements gui.Session.
func (s *session) Observe(ctx context.Context) (gui.Outcome, error) {
	return s.Perform(ctx, gui.Action{Kind: gui.Wait, Text: "0s"})
}

func (s *session) open(ctx context.Context, action gui.Action) (_ gui.Outcome, err error) {
	if action.Kind != gui.Open || action.Text != s.options.Address {
		return gui.Outcome{}, fmt.Errorf("this session can only begin by opening %s", s.options.Address)
	}
	if s.app, err = s.launch(s.command); err != nil {
		return gui.Outcome{}, err
	}
	s.outcome.Cost.Loads = 1
	err = s.attend(ctx, func(ctx context.Context) error { return s.awaitWindow(ctx, startLimit) })
	switch {
	case errors.Is(err, errExited):
		return gui.Outcome{}, fmt.Errorf("%s before it showed a window%s\n%s", s.fate(), s.sandboxHint(), s.app.output.tail())
	case err != nil:
		return gui.Outcome{}, fmt.Errorf("%s: %w", s.command[0], err)
	case !s.screen.hasContent:
		return gui.Outcome{}, fmt.Errorf("%s showed no window within %s\n%s", s.command[0], startLimit, s.app.output.tail())
	}
	s.shown = s.screen.state
	return s.step(ctx, func(context.Context) error { return nil })
}

func (s *session) sandboxHint() string {
	if s.options.NoSandbox {
		return ""
	}
	return "; if it needs files in a home folder or /tmp, name them with --sandbox-show"
}

// awaitWindow returns when a window's widgets can be read, or after limit.
func (s *session) awaitWindow(ctx context.Context, limit time.Duration) error {
	end, windowless := time.Now().Add(limit), time.Now()
	for {
		if err := s.read(ctx); err != nil || s.screen.hasContent || time.Now().After(end) {
			return err
		}
		if len(s.display.Windows()) == 0 || len(s.bus.Processes()) > 0 {
			windowless = time.Now()
		} else if time.Since(windowless) > joinLimit {
			return errors.New("its window has no widgets that can be read; its toolkit must support AT-SPI, as GTK 3, GTK 4 and Qt do")
		}
		s.pulse.await(ctx, s.readAt, time.Now().Add(watchEvery))
	}
}

// step does something, waits for what follows, and says what came of it.
func (s *session) step(ctx context.Context, do func(context.Context) error) (gui.Outcome, error) {
	err := s.attend(ctx, func(ctx context.Context) error {
		if err := do(ctx); err != nil {
			return err
		}
		if err := s.settle(ctx); err != nil || s.screen.hasContent {
			return err
		}
		if err := s.awaitWindow(ctx, partingLimit); err != nil {
			return err
		}
		return s.settle(ctx)
	})
	ending, err := s.endingOf(err)
	if err != nil {
		return gui.Outcome{}, err
	}
	if ending == nil {
		s.shown = s.screen.state
	}
	outcome := s.outcome
	outcome.State, outcome.Events, outcome.Cost.Widgets = s.shown, append(s.app.output.take(), ending...), s.widgets.takeCount()
	s.outcome = gui.Outcome{}
	return outcome, nil
}

// endingOf returns the event that ends the session, if the app has come to its end.
func (s *session) endingOf(err error) ([]gui.Event, error) {
	switch {
	case errors.Is(err, errFrozen):
		return []gui.Event{{Kind: gui.Froze, Message: err.Error()}}, nil
	case errors.Is(err, errExited) || err == nil && s.app.HasExited():
		// An app cannot outlive its display, and is not at fault for that.
		if err := s.checkDesk(); err != nil {
			return nil, err
		}
		if !s.app.command.ProcessState.Success() {
			return []gui.Event{{Kind: gui.Crashed, Message: s.fate() + s.app.output.lastWords() + "\n" + s.app.output.tail()}}, nil
		}
		return []gui.Event{{Kind: gui.Quit}}, nil
	case err == nil && s.screen.state.Windows == 0:
		return []gui.Event{{Kind: gui.Quit}}, s.checkDesk()
	default:
		return nil, err
	}
}

// fate says how the app ended.
func (s *session) fate() string {
	// The sandbox, like a shell, passes a signal on as this number plus the signal's.
	const signalled, lastSignal = 128, 31
	code := s.app.command.ProcessState.ExitCode()
	if status, ok := s.app.command.ProcessState.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		code = signalled + int(status.Signal())
	}
	if code > signalled && code <= signalled+lastSignal {
		return "the app died of a signal: " + syscall.Signal(code-signalled).String()
	}
	return fmt.Sprintf("the app ended with exit code %d", code)
}

// Screenshot implements gui.Session.
func (s *session) Screenshot(ctx context.Context, show *gui.Widget) (picture gui.Picture, err error) {
	if s.shown == nil {
		return picture, errors.New("the app has not been opened")
	}
	err = s.attend(ctx, func(ctx context.Context) (err error) {
		if show != nil {
			if found, err := s.reveal(ctx, show.ID); err == nil {
				picture.Mark = new(found.box)
			}
		}
		picture.JPEG, err = s.display.JPEG()
		return err
	})
	return picture, err
}

// Close implements gui.Session.
func (s *session) Close() error { return s.close() }
