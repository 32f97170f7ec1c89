package protocol

import (
	"context"
	"encoding/json"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
)

// Protocol is how a sequence is run. A run calls, for each sequence:
//
//	StartSystem, BeginSequence
//	while MoreActions: GetState, DeriveActions, SelectAction, ExecuteAction
//	FinishSequence, StopSystem
//
// GetVerdicts is called for every step that App performs, whoever asked for it.
// A replay takes its actions from the script, and so calls StartSystem,
// GetVerdicts and StopSystem alone: what the other hooks did is in the script.
type Protocol struct {
	// StartSystem starts a fresh session and opens the app in it.
	StartSystem   func(ctx context.Context, app App) error
	BeginSequence func(ctx context.Context, app App) error
	// GetState returns the screen from which actions are derived.
	GetState func(ctx context.Context, app App) (*gui.State, error)
	// DeriveActions lists what could be done. The slice is valid until the next call.
	DeriveActions func(ctx context.Context, app App, state *gui.State) ([]Choice, error)
	// SelectAction picks from choices, which is never empty.
	SelectAction   func(ctx context.Context, app App, state *gui.State, choices []Choice) (Choice, error)
	ExecuteAction  func(ctx context.Context, app App, choice Choice) error
	GetVerdicts    func(ctx context.Context, app App, step *gui.Step) ([]oracle.Verdict, error)
	MoreActions    func(ctx context.Context, app App) (bool, error)
	FinishSequence func(ctx context.Context, app App) error
	// StopSystem closes the session.
	StopSystem func(ctx context.Context, app App) error
}

// A Choice is an action that the explorer could take, or a flow. An Enter,
// Select, Upload or Accept without Text gets a made-up one when it is executed.
type Choice struct {
	gui.Action
	Flow *Flow
}

// A Flow is a few script lines that the explorer takes as one action.
type Flow struct {
	Name  string
	Lines string
}

// App is the running app, as hooks see it. Whatever is done through it is
// judged, and becomes part of the scripts of later findings.
type App interface {
	// State returns the latest screen, or nil while there is no session.
	State() *gui.State
	// Steps counts the actions of this sequence.
	Steps() int
	// Perform does one action.
	Perform(ctx context.Context, action gui.Action) error
	// Do follows script lines, waiting for their widgets as a replay does.
	Do(ctx context.Context, lines string) error
	// Evaluate runs JavaScript in the app's page; see gui.Evaluator.
	Evaluate(ctx context.Context, source string) (json.RawMessage, error)
}
