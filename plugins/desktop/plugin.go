package desktop

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

// Options say which app to run, and how.
type Options struct {
	// Address is the app's, as the function of that name gives it.
	Address       string
	Width, Height int
	FreezeAfter   time.Duration
	// NoSandbox runs the app with all the user's rights.
	NoSandbox bool
	// Shown are more files and folders that the app may read in its sandbox.
	Shown []string
}

// A Plugin starts sessions of one app. Each has all its own processes, so the plugin has none.
type Plugin struct {
	options Options
	command []string
}

// New returns a plugin, or says what this machine lacks for one.
func New(options Options) (*Plugin, error) {
	if err := Check(); err != nil {
		return nil, err
	}
	command, err := commandOf(options.Address)
	if err != nil {
		return nil, err
	}
	if command[0], err = exec.LookPath(command[0]); err != nil {
		return nil, fmt.Errorf("the app cannot be run: %w", err)
	}
	for _, path := range options.Shown {
		if _, err := os.Stat(path); err != nil {
			return nil, fmt.Errorf("sandbox-show: %w", err)
		}
	}
	if !options.NoSandbox {
		if err := CheckSandbox(); err != nil {
			return nil, fmt.Errorf("%w\nOr pass --no-sandbox, and the app can change or delete any file of yours", err)
		}
	}
	return &Plugin{options, command}, nil
}

// Start implements gui.Plugin.
func (p *Plugin) Start(ctx context.Context, pace gui.Pace) (gui.Session, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, startLimit, errors.New("the display or the bus did not start in time"))
	defer cancel()
	s := &session{command: p.command, pace: pace, pulse: newPulse(), widgets: newWidgets()}
	var err error
	if s.desk, err = openDesk(ctx, p.options, s.pulse.stir); err != nil {
		return nil, err
	}
	return s, nil
}

// Lacks implements gui.Plugin.
func (*Plugin) Lacks() []gui.Feature {
	return []gui.Feature{gui.Addresses, gui.Network, gui.Timers, gui.Stacks, gui.Styles, gui.Browser}
}

// Close implements gui.Plugin.
func (*Plugin) Close() error { return nil }
