package explorer

import (
	"context"
	"errors"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/sequences"
)

const (
	// A trail keeps each of its states, so a sequence ends when they hold so many widgets.
	mostWidgetsKept = 150_000
	// So many dialogs, or refused actions, in a row are a trap that only a fresh start gets out of.
	mostDialogs  = 20
	mostRefusals = 30
)

// A turn is the explorer's memory of the last choice, until the next screen shows what came of it.
type turn struct {
	view   *model.View
	move   *model.Move
	effect model.Effect
	// text is the value that the strategy chose for the choice.
	text   *string
	choice protocol.Choice

	dialogs, refusals int
}

// builtin adds the explorer's steps to the runner's.
func (e *Explorer) builtin(p protocol.Protocol) protocol.Protocol {
	nothing := func(context.Context, protocol.App) error { return nil }
	p.BeginSequence, p.FinishSequence = nothing, nothing
	p.GetState = func(_ context.Context, app protocol.App) (*gui.State, error) { return app.State(), nil }
	p.DeriveActions = func(_ context.Context, _ protocol.App, state *gui.State) ([]protocol.Choice, error) {
		return e.runner.Login.Harmless(state, e.deriver.Derive(state)), nil
	}
	p.SelectAction, p.ExecuteAction, p.MoreActions = e.selectAction, e.executeAction, e.moreActions
	return p
}

func (e *Explorer) moreActions(ctx context.Context, _ protocol.App) (bool, error) {
	if in, err := e.runner.StillIn(ctx); err != nil || !in {
		return false, err
	}
	trail := e.runner.Trail()
	return len(trail.Moves) < e.runner.Settings.SequenceSteps && trail.Widgets < mostWidgetsKept &&
		e.turn.dialogs < mostDialogs && e.turn.refusals < mostRefusals, nil
}

func (e *Explorer) selectAction(_ context.Context, _ protocol.App, state *gui.State, choices []protocol.Choice) (protocol.Choice, error) {
	view := e.model.See(state, choices)
	e.learn(view)
	pick := e.strategy.Choose(view)
	t := &e.turn
	t.view, t.move, t.choice, t.text = view, view.Offers[pick.Index].Move, choices[pick.Index], pick.Text
	if t.dialogs++; state.NativeDialog() == nil {
		t.dialogs = 0
	}
	return t.choice, nil
}

// learn tells the model what came of the last choice.
func (e *Explorer) learn(next *model.View) {
	if t := &e.turn; t.move != nil {
		e.model.Learn(t.view, t.move, t.effect, next)
	}
	e.turn.move, e.turn.effect = nil, model.Effect{}
}

func (e *Explorer) executeAction(ctx context.Context, app protocol.App, choice protocol.Choice) error {
	var err error
	if choice.Flow != nil {
		err = app.Do(ctx, choice.Flow.Lines)
	} else {
		err = app.Perform(ctx, e.withValue(app.State(), choice))
	}
	_, lost := errors.AsType[*runner.LostError](err)
	if !lost && !errors.Is(err, gui.ErrUnusable) && !errors.Is(err, sequences.ErrCheckFailed) {
		e.turn.refusals = 0
		return err
	}
	// The screen is not as it was read, so it is read again.
	e.turn.refusals++
	return e.runner.Linger(ctx, 0)
}

// withValue gives an action that needs a text one, if it has none.
func (e *Explorer) withValue(state *gui.State, choice protocol.Choice) gui.Action {
	action := choice.Action
	switch dialog := state.NativeDialog(); {
	case action.Text != "":
	case e.turn.text != nil && choice == e.turn.choice:
		action.Text = *e.turn.text
	case action.Kind == gui.Accept && dialog != nil && dialog.Field != nil:
		action.Text = e.values.Any(state, dialog)
	case action.Target == nil || action.Target.Field == nil:
	case action.Target.Field.Type == "choice" && len(action.Target.Field.Options) == 0:
	case action.Kind.Needs() != 0:
		action.Text = e.values.Any(state, action.Target)
	}
	return action
}
