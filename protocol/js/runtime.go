package js

import (
	"errors"
	"log/slog"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
)

// Options says what to load.
type Options struct {
	// Oracles are files, or folders of them.
	Oracles  []string
	Protocol string
	// Library holds the options of each ready oracle that is switched on.
	Library map[string]map[string]any
	// Where returns the place at which a setting was given.
	Where func(key string) string
	// Scope bounds the addresses that scripts may ask for. Nil allows none.
	Scope *gui.Scope
	// Avoids reports whether the user's filters forbid a widget, so that its link is not fetched.
	Avoids func(state *gui.State, widget *gui.Widget) bool
	Log    *slog.Logger
	// Watch reloads files when they change.
	Watch bool
	Seed  int64
	// Now is the clock of properties over time; nil means the real one.
	Now func() time.Time
}

// A Runtime holds the loaded scripts. It is for one goroutine.
type Runtime struct{}

// Load compiles and starts the scripts.
func Load(options Options) (*Runtime, error) {
	if len(options.Oracles)+len(options.Library)+len(options.Protocol) > 0 {
		return nil, errors.New("scripts cannot be loaded yet")
	}
	return &Runtime{}, nil
}

// Wrap returns builtin with the scripts' hooks, oracles and flows added.
func (r *Runtime) Wrap(builtin protocol.Protocol) protocol.Protocol { return builtin }

// Faults lists the oracles and hooks that were switched off.
func (r *Runtime) Faults() []error { return nil }

// Names lists the oracles.
func (r *Runtime) Names() []string { return nil }

// SourceOf says where an oracle comes from.
func (r *Runtime) SourceOf(oracleName string) (kind, path string) { return "", "" }

// Waiting reports whether a property over time is still undecided.
func (r *Runtime) Waiting() bool { return false }

// Close releases what the runtime holds.
func (r *Runtime) Close() {}
