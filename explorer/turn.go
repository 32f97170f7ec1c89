package explorer

import (
	"context"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/explorer/strategy"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
)

// The browser keeps each page that it has left until its coverage is taken, so that is done after so many.
const mostLoadsUnsampled = 6

// A turn is a worker's memory of its sequence, and of the last choice until the next screen shows what came of it.
type turn struct {
	walker *model.Walker
	pilot  strategy.Pilot

	view   *model.View
	effect model.Effect
	// text is the value that the strategy chose for the choice.
	text   *string
	choice protocol.Choice
	// uncertain is set if the choice may run new code, and loads counts the pages since coverage was last taken.
	uncertain bool
	loads     int

	dialogs, refusals int
}

func (w *worker) begin() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.progress.Sequences++
	walker := w.model.Walker()
	w.turn = turn{walker: walker, pilot: w.strategy.Begin(walker), uncertain: true}
}

func (w *worker) end(ctx context.Context) {
	w.turn.uncertain = true
	scripts := w.sample(ctx)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.turn.walker.End(w.takeEffect(scripts))
	w.turn.pilot.End()
}

// sample takes the app's coverage, which costs half a step, only if there may be news in it.
func (w *worker) sample(ctx context.Context) []gui.Script {
	t := &w.turn
	for _, step := range t.effect.Steps {
		t.loads += step.Cost.Loads
	}
	if !t.uncertain && t.loads < mostLoadsUnsampled {
		return nil
	}
	t.loads = 0
	return w.runner.Coverage(ctx)
}

func (w *worker) takeEffect(scripts []gui.Script) model.Effect {
	effect := w.turn.effect
	if news := w.model.Cover(scripts); w.turn.uncertain && !w.options.Without[strategy.Feedback] {
		effect.NewCode, effect.OldCode = news, news == 0 && scripts != nil
	}
	w.turn.effect = model.Effect{}
	return effect
}

func (w *worker) selectAction(ctx context.Context, _ protocol.App, state *gui.State, choices []protocol.Choice) (protocol.Choice, error) {
	scripts := w.sample(ctx)
	w.mu.Lock()
	defer w.mu.Unlock()
	t := &w.turn
	t.view = t.walker.See(state, choices, w.takeEffect(scripts))
	pick := t.pilot.Choose(t.view)
	t.uncertain = t.walker.Take(pick.Index)
	if t.choice, t.text = choices[pick.Index], pick.Text; pick.Twice {
		t.choice.Kind = gui.DoubleClick
	}
	if t.dialogs++; state.NativeDialog() == nil {
		t.dialogs = 0
	}
	return t.choice, nil
}

func (w *worker) isCornered() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return !w.options.Without[strategy.Traps] && w.turn.walker.Cornered()
}
