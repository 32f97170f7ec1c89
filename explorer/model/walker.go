package model

import (
	"slices"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
)

// A Walker is one sequence's way through the model: where it is, and how it came there.
type Walker struct {
	model  *Model
	places map[gui.ID]place

	view *View
	// taken is the offer whose effect is not known yet.
	taken *Offer
	// takenSince is the step at which it came onto the screen.
	takenSince int32
	// offered has, by a move's index, the run of steps through which it has been on the screen.
	offered []run
	steps   int
	// path has the latest steps, oldest first.
	path []footprint

	// item is the record that the screen is about, last the latest move to change the screen, and write the latest to change data.
	item, last, write Key
	opener            Key
	// itemSince is the step at which it became so.
	itemSince, sinceNews int
}

type run struct{ first, last int32 }

type footprint struct {
	step  int
	state Key
	move  *Move
	// matters is unset for a move that did nothing, or only filled a form's field.
	matters bool
}

// Walker starts a sequence.
func (m *Model) Walker() *Walker {
	return &Walker{model: m, places: map[gui.ID]place{}, steps: 1}
}

// See takes in a screen and its choices, with the effect of the move that was last taken.
func (w *Walker) See(state *gui.State, choices []protocol.Choice, effect Effect) *View {
	for _, step := range effect.Steps {
		if a := step.Action; a.Kind == gui.Enter && len(a.Text) > 3 && len(w.model.known) < mostMoves/2 {
			w.model.known[typedKey(a.Text)] = true
		}
	}
	view := w.model.view(state, choices, w.opener, w.places)
	view.After = effect
	w.steps++
	w.offered = append(w.offered, make([]run, len(w.model.order)-len(w.offered))...)
	for i := range view.Offers {
		offer, now := &view.Offers[i], int32(w.steps) //nolint:gosec // a sequence is far shorter
		seen := &w.offered[offer.index]
		if seen.last < now-1 {
			seen.first = now
		}
		seen.last, offer.Fresh, offer.Age = now, seen.first == now, int(now-seen.first)
	}
	movedOn := w.view == nil || w.view.State.Address != state.Address && (w.taken == nil || w.taken.Item == 0)
	if w.learn(effect, view); movedOn {
		w.item, w.itemSince = emptyKey.with(withoutOrigin(state.Address)), w.steps
	}
	w.view = view
	return view
}

// Take notes which of the latest view's choices is about to be performed, and
// reports whether there is much to learn from what it does.
func (w *Walker) Take(index int) (uncertain bool) {
	offer := &w.view.Offers[index]
	uncertain = offer.Tries < 2 || offer.Due || w.Novelty(*offer) > 0 && offer.Tries < 4+4*offer.Surprises
	if len(w.model.tried) > 4*mostMoves {
		clear(w.model.tried)
	}
	for _, circumstance := range w.circumstances(*offer) {
		w.model.tried[circumstance] = struct{}{}
	}
	if w.view.State.NativeDialog() == nil {
		w.opener = offer.Namesakes.Key
	}
	if w.taken, w.takenSince = offer, w.offered[offer.index].first; offer.Item != 0 {
		w.item, w.itemSince = offer.Item, w.steps+1
	}
	return uncertain
}

// End takes the effect of a sequence's last move.
func (w *Walker) End(effect Effect) { w.learn(effect, nil) }

func (w *Walker) circumstances(offer Offer) [4]Key {
	item := offer.Item
	if item == 0 {
		item = w.item
	}
	return [...]Key{offer.Key.and(item), offer.Key.and(w.view.Key + 1), offer.Key.and(w.write + 2), offer.Key.and(w.last + 3)}
}

// IsNewTo reports whether an offer's move has not been tried on the record that it is about.
func (w *Walker) IsNewTo(offer Offer) bool {
	// What was there before the record, such as the app's menu, is not about it.
	if offer.Item == 0 && int(w.offered[offer.index].first) < w.itemSince {
		return false
	}
	_, tried := w.model.tried[w.circumstances(offer)[0]]
	return !tried
}

// Novelty is from 0 to 1, as the move has not been tried on this record, in
// this state, after this change of data, and straight after the last move.
func (w *Walker) Novelty(offer Offer) (novelty float64) {
	weights := [...]float64{0.15, 0.35, 0.25, 0.25}
	for i, circumstance := range w.circumstances(offer) {
		if _, tried := w.model.tried[circumstance]; !tried {
			novelty += weights[i]
		}
	}
	return novelty
}

const (
	// A walker is cornered after so many steps without news in so few states.
	cornerSteps  = 60
	cornerStates = 3
)

// Cornered reports whether the walker is shut in a small part of the app, as
// after logging out. The move that led there is avoided from then on.
func (w *Walker) Cornered() bool {
	if w.sinceNews < cornerSteps || w.model.States() < 4*cornerStates {
		return false
	}
	var states []Key
	for i, at := range slices.Backward(w.path) {
		if slices.Contains(states, at.state) {
			continue
		}
		if len(w.path)-i > cornerSteps {
			// It may only be staying by choice.
			if slices.ContainsFunc(w.view.Offers, func(o Offer) bool { return !o.IsHistory() && !slices.Contains(states, o.ledTo) }) {
				return false
			}
			at.move.Traps++
			return true
		}
		if states = append(states, at.state); len(states) > cornerStates {
			return false
		}
	}
	return false
}

// prelude lists what has been done, that mattered, since a move came onto the screen.
func (w *Walker) prelude(since int32) (moves []*Move) {
	const longest = 6
	for _, at := range slices.Backward(w.path) {
		if at.step < int(since) || len(moves) == longest {
			break
		}
		if at.matters {
			moves = append(moves, at.move)
		}
	}
	slices.Reverse(moves)
	return moves
}
