package js

import (
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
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
	// Client fetches links. Nil is one without credentials.
	Client *http.Client
	// EveryWidget keeps each failure of a step, not only the first of each sort: a script's check may be about any.
	EveryWidget bool
	Log         *slog.Logger
	// Watch reloads files when they change.
	Watch bool
	Seed  int64
	// Now is the clock of properties over time and of Watch; nil means the real one.
	Now    func() time.Time
	Limits sandbox.Limits
}

// The kinds of source.
const (
	fromOracles  = "oracles"
	fromProtocol = "protocol"
	fromLibrary  = "library"
)

// An origin is a file, or the name of a library oracle.
type origin struct{ kind, path string }

// A Runtime holds the loaded scripts. It is for one goroutine.
type Runtime struct {
	options Options
	modules []*module
	// origins outlives reloads, since findings do.
	origins map[string]origin
	faults  []error

	links    *links
	promises promises
	watcher  watcher
	random   *rand.Rand
	// depth counts the scripts that are running, one within another.
	depth int
}

// Load compiles the scripts and runs their top levels. An error names the place and the cause.
func Load(options Options) (*Runtime, error) {
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	if options.Where == nil {
		options.Where = func(key string) string { return key }
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	r := &Runtime{
		options: options, origins: map[string]origin{}, links: newLinks(options.Scope, options.Client),
		promises: promises{broken: map[promiseKey]bool{}}, random: seeded(options.Seed),
	}
	origins, err := r.findOrigins()
	if err != nil {
		return nil, err
	}
	for _, from := range origins {
		if err := r.install(from); err != nil {
			return nil, err
		}
	}
	return r, nil
}

func seeded(seed int64) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

// install loads a module in the place of its earlier version, if it has one.
func (r *Runtime) install(from origin) error {
	m := newModule(r, from)
	err := m.start()
	r.watcher.note(from, m.script.Inputs)
	if err != nil {
		return err
	}
	earlier := slices.IndexFunc(r.modules, func(other *module) bool { return other.origin == from })
	if earlier < 0 {
		r.modules = append(r.modules, m)
	} else {
		r.promises.withdraw(r.modules[earlier])
		r.modules[earlier] = m
	}
	for _, name := range m.oracleNames() {
		r.origins[name] = from
	}
	return nil
}

// Faults lists the oracles, flows and hooks that were switched off, each with its place and cause.
func (r *Runtime) Faults() []error { return r.faults }

// Names lists the oracles, in the order in which they run.
func (r *Runtime) Names() []string {
	var names []string
	for _, m := range r.modules {
		names = append(names, m.oracleNames()...)
	}
	return names
}

// SourceOf says where an oracle comes from: "oracles" or "protocol" with a
// file, "library" with a name, or "" if from no script.
func (r *Runtime) SourceOf(oracleName string) (kind, path string) {
	from := r.origins[oracleName]
	return from.kind, from.path
}

// Waiting reports whether a property over time is still undecided.
func (r *Runtime) Waiting() bool { return len(r.promises.open) > 0 }

// Close releases what the runtime holds.
func (r *Runtime) Close() { r.links.client.CloseIdleConnections() }

// A part is an oracle, flow or hook: what a mistake switches off.
type part struct {
	module *module
	title  string // such as `oracle "totals"`
	place  string
	off    bool
}

// attempt runs body, which calls the part's code, and reports whether it came
// to its end. An error is the app's or our own; a mistake becomes a fault.
func (r *Runtime) attempt(p *part, body func()) (done bool, err error) {
	if p.off {
		return false, nil
	}
	r.depth++
	err = p.module.script.Run(body)
	r.depth--
	mistake, ok := errors.AsType[*sandbox.SourceError](err)
	if !ok {
		return err == nil, err
	}
	if mistake.Place == "" {
		mistake.Place = p.place
	}
	if !p.off { // a call within this one may have come first
		p.off = true
		fault := fmt.Errorf("%w (%s is switched off)", mistake, p.title)
		r.faults = append(r.faults, fault)
		r.options.Log.Error(fault.Error())
	}
	return false, nil
}
