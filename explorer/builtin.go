package explorer

import (
	"context"
	"errors"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/sequences"
)

const (
	// A trail keeps each of its states, so a sequence ends when they hold so many bytes.
	mostKept = 24 << 20
	// So many dialogs, or refused actions, in a row are a trap that only a fresh start gets out of.
	mostDialogs  = 20
	mostRefusals = 30
)

// builtin adds the explorer's steps to the runner's.
func (w *worker) builtin(p protocol.Protocol) protocol.Protocol {
	nothing := func(context.Context, protocol.App) error { return nil }
	p.BeginSequence, p.FinishSequence = nothing, nothing
	p.GetState = func(_ context.Context, app protocol.App) (*gui.State, error) { return app.State(), nil }
	p.DeriveActions = func(_ context.Context, _ protocol.App, state *gui.State) ([]protocol.Choice, error) {
		return w.runner.Login.Harmless(state, w.deriver.Derive(state)), nil
	}
	p.SelectAction, p.ExecuteAction, p.MoreActions = w.selectAction, w.executeAction, w.moreActions
	return p
}

func (w *worker) moreActions(ctx context.Context, _ protocol.App) (bool, error) {
	if in, err := w.runner.StillIn(ctx); err != nil || !in {
		return false, err
	}
	trail := w.runner.Trail()
	return len(trail.Moves) < w.runner.Settings.SequenceSteps && trail.Bytes < mostKept &&
		w.turn.dialogs < mostDialogs && w.turn.refusals < mostRefusals && !w.isCornered(), nil
}

func (w *worker) executeAction(ctx context.Context, app protocol.App, choice protocol.Choice) error {
	var err error
	if choice.Flow != nil {
		err = app.Do(ctx, choice.Flow.Lines)
	} else {
		err = app.Perform(ctx, w.withValue(app.State(), choice))
	}
	_, lost := errors.AsType[*runner.LostError](err)
	if !lost && !errors.Is(err, gui.ErrUnusable) && !errors.Is(err, sequences.ErrCheckFailed) {
		w.turn.refusals = 0
		return err
	}
	// The screen is not as it was read, so it is read again.
	w.turn.refusals++
	return w.runner.Linger(ctx, 0)
}

// withValue gives an action that needs a text one, if it has none.
func (w *worker) withValue(state *gui.State, choice protocol.Choice) gui.Action {
	w.mu.Lock()
	defer w.mu.Unlock()
	action := choice.Action
	switch dialog := state.NativeDialog(); {
	case action.Text != "":
	case w.turn.text != nil && choice == w.turn.choice:
		action.Text = *w.turn.text
	case action.Kind == gui.Accept && dialog != nil && dialog.Field != nil:
		action.Text = w.values.Any(state, dialog)
	case action.Target == nil || action.Target.Field == nil:
	case action.Target.Field.Type == "choice" && len(action.Target.Field.Options) == 0:
	case action.Kind.Needs() != 0:
		action.Text = w.values.Any(state, action.Target)
	}
	return action
}
