package runner

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"os"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner/login"
	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/explorer/runner/server"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/oracle/source"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/sequences"
)

// Environment is what all the runners of one command share.
type Environment struct {
	Plugin   gui.Plugin
	Settings *configs.Settings
	Scope    *gui.Scope
	Scripts  Scripts
	Log      *slog.Logger
	// Login, Server and Secrets may be nil.
	Login   *login.Login
	Server  *server.Server
	Secrets *secrets.Set
	// Sources traces stacks to the app's own files. If it is nil, each runner has its own.
	Sources *source.Library
}

// Scripts are the user's oracles and hooks.
type Scripts interface {
	Wrap(builtin protocol.Protocol) protocol.Protocol
	// Waiting reports whether an oracle has yet to decide a property over time.
	Waiting() bool
}

// A Runner runs one sequence after another. It is a protocol.App.
type Runner struct {
	Environment
	// Protocol starts as the built-in one, with the steps that need no explorer.
	Protocol protocol.Protocol
	// Profiled asks for Coverage, which slows the app a little.
	Profiled bool
	// OnStep, if set, is told of each step once it is judged and in the trail.
	OnStep func(step *gui.Step, verdicts []oracle.Verdict)
	// OnLine, if set, is told of each line of a script that is about to be followed.
	OnLine func(line string)
	// BeforeAction, if set, is told of each action that is about to be performed.
	BeforeAction func(ctx context.Context, action gui.Action)

	pace      gui.Pace
	address   string
	session   gui.Session
	coverage  gui.Coverage
	judge     oracle.Oracle
	variables *sequences.Variables
	state     *gui.State
	trail     Trail
	starting  bool
	ended     bool
	manners   manners
	// acknowledged counts the alerts that came before the script's line for them.
	acknowledged int

	// raw is state as the session gave it, before screen masked it.
	raw    *gui.State
	screen *secrets.Screen
	// latest is the last step's outcome, and pageStatus that of the page which the last action loaded.
	latest     gui.Outcome
	pageStatus int
	loggingIn  bool
	watch      *login.Watch
	// wanted is set during a replay, and accepts the faults that it looks for.
	wanted func(oracle.Verdict) bool
	// restores is set during a replay that begins by restoring the server's data.
	restores bool
}

// ErrEnded means that the app has crashed or frozen, which was reported as a verdict.
var ErrEnded = errors.New("the app has crashed or frozen")

// New returns a runner that has no session yet.
func New(env Environment) *Runner {
	if env.Sources == nil {
		env.Sources = source.NewLibrary(env.Scope, nil)
	}
	if env.Secrets == nil {
		env.Secrets = &secrets.Set{}
	}
	r := &Runner{Environment: env, variables: sequences.NewVariables(os.LookupEnv)}
	r.Protocol = protocol.Protocol{
		StartSystem: r.startSystem,
		GetVerdicts: func(_ context.Context, _ protocol.App, step *gui.Step) ([]oracle.Verdict, error) {
			return r.judge(step), nil
		},
		StopSystem: func(context.Context, protocol.App) error { return r.closeSession() },
	}
	return r
}

// Start begins a sequence at an address. Call Stop even if it fails.
func (r *Runner) Start(ctx context.Context, address string, pace gui.Pace) error {
	r.pace, r.address, r.state, r.ended = pace, address, nil, false
	r.trail, r.acknowledged = Trail{Address: address}, 0
	r.variables = sequences.NewVariables(os.LookupEnv)
	r.starting = true
	defer func() { r.starting = false }()
	return r.Protocol.StartSystem(ctx, r)
}

// Stop ends the sequence.
func (r *Runner) Stop(ctx context.Context) error {
	// A hook may have replaced the built-in step, but the session must not outlive the sequence.
	return errors.Join(r.Protocol.StopSystem(ctx, r), r.closeSession())
}

func (r *Runner) startSystem(ctx context.Context, _ protocol.App) error {
	if err := r.Server.Prepare(ctx, r.restores); err != nil {
		return err
	}
	if r.Login != nil {
		r.watch = r.Login.Watch()
		return r.enterOrRestore(ctx)
	}
	if err := r.openSession(ctx, gui.Storage{}); err != nil {
		return err
	}
	return r.Perform(ctx, gui.Action{Kind: gui.Open, Text: r.address})
}

// openSession replaces the session with one that has only this storage.
func (r *Runner) openSession(ctx context.Context, storage gui.Storage) (err error) {
	if err := r.closeSession(); err != nil {
		return err
	}
	if r.session, err = r.Plugin.Start(ctx, r.pace); err != nil {
		return err
	}
	if profiler, ok := r.session.(gui.Profiler); ok && r.Profiled {
		if r.coverage, err = profiler.Profile(ctx); err != nil {
			return err
		}
	}
	r.judge = oracle.Builtin(r.Scope, r.Settings.Suspicious)
	r.screen, r.ended = secrets.NewScreen(r.Secrets, r.Scope), false
	if len(storage.Cookies)+len(storage.Origins) == 0 {
		return nil
	}
	keeper, ok := r.session.(gui.Keeper)
	if !ok {
		return errors.New("cookies and a stored state cannot be used on this platform")
	}
	return r.maskError(keeper.Restore(ctx, storage))
}

func (r *Runner) closeSession() error {
	session := r.session
	r.session, r.coverage, r.state, r.raw = nil, nil, nil, nil
	if session == nil {
		return nil
	}
	return session.Close()
}

// State implements protocol.App.
func (r *Runner) State() *gui.State { return r.state }

// Steps implements protocol.App.
func (r *Runner) Steps() int { return len(r.trail.Moves) }

// Trail returns what has been done in this sequence.
func (r *Runner) Trail() *Trail { return &r.trail }

// Ended reports whether the app has crashed or frozen.
func (r *Runner) Ended() bool { return r.ended }

// Picture returns the screen as a JPEG image, or nil if it cannot be had or could show
// a secret. Given a widget, it shows that part of the screen, and says where in the image it is.
func (r *Runner) Picture(ctx context.Context, w *gui.Widget) (image []byte, mark *gui.Rect) {
	if r.session == nil || r.ended || r.raw != nil && r.screen.Shows(r.raw) {
		return nil, nil
	}
	picture, _ := r.session.Screenshot(ctx, w)
	return picture.JPEG, picture.Mark
}

// Evaluate implements protocol.App.
func (r *Runner) Evaluate(ctx context.Context, source string) (json.RawMessage, error) {
	evaluator, ok := r.session.(gui.Evaluator)
	switch {
	case !ok:
		return nil, errors.New("there is no page to run JavaScript in")
	case r.ended:
		return nil, ErrEnded
	default:
		value, err := evaluator.Evaluate(ctx, source)
		if value = json.RawMessage(r.Secrets.Mask(string(value))); err == nil && !json.Valid(value) {
			return nil, errors.New("the value holds a secret outside a string")
		}
		return value, r.maskError(err)
	}
}
