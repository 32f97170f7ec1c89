package model

import (
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
)

// A View is a screen with its choices, as the model knows them.
type View struct {
	State   *gui.State
	Choices []protocol.Choice
	// Offers has an entry for each choice.
	Offers []Offer
	// Key is the same for screens on which the same things can be done.
	Key Key
	// News is how much of it had not been seen before.
	News float64
	// newLinks counts the links to pages that no screen had offered.
	newLinks float64
	cohort   *Family
	// After is what came of the move that led here.
	After Effect
}

// An Offer is a move, as one screen offers it.
type Offer struct {
	*Move
	// Form is the container whose fields go with the widget, if any.
	Form *gui.Widget
	// Item stands for the row or record that the widget is about, if it is about one.
	Item Key
	// Fresh is set if the screen before did not offer it.
	Fresh bool
	// Age counts the screens in a row before this one that did.
	Age int
}

// view takes in a screen and its choices. opener is the last move that answered no dialog, and places is scratch space.
func (m *Model) view(state *gui.State, choices []protocol.Choice, opener Key, places map[gui.ID]place) *View {
	m.views++
	view := &View{State: state, Choices: choices, Offers: make([]Offer, len(choices)), cohort: &Family{Payoff: 1}}
	clear(places)
	survey(state.Root, place{path: emptyKey}, places)
	page, _ := splitAddress(state.Address)

	for i, choice := range choices {
		at := place{title: opener}
		if w := choice.Target; w != nil {
			at = places[w.ID]
			at.item = itemOf(w, at, page)
		}
		view.Offers[i] = m.offer(view, choice, at, page)
	}
	if !m.states[view.Key] && len(m.states) < mostMoves {
		m.states[view.Key] = true
		view.News += 0.1
	}
	return view
}

func itemOf(w *gui.Widget, at place, page string) Key {
	switch {
	case leavesPage(w, page):
		return emptyKey.with(withoutOrigin(w.Link))
	case at.item != 0 && !at.inTable && at.item == textKey(w.Name()):
		return 0 // An entry of a menu is about whatever the screen is.
	default:
		return at.item
	}
}

// offer finds or makes the move for one of a view's choices, and adds to the view's key and news.
func (m *Model) offer(view *View, choice protocol.Choice, at place, page string) Offer {
	familyKey, key := keysOf(view.State, page, choice, at)
	family := m.families[familyKey]
	if family == nil && len(m.moves) >= mostMoves {
		familyKey = emptyKey.with(string(choice.Kind))
		family = m.families[familyKey]
	}
	if family == nil {
		family, _ = m.family(guessFamily(familyKey, choice, page))
		view.News++
	}
	// A sum, since the order of the widgets is no part of a state.
	if family.count(m.views) == 1 && (choice.Target != nil || view.State.NativeDialog() != nil) {
		view.Key += emptyKey.and(familyKey)
	}
	move := m.moves[key]
	if move == nil && (len(m.moves) >= mostMoves || m.isData(choice, family)) {
		if key, move = familyKey, m.moves[familyKey]; at.item == 0 && choice.Target != nil {
			at.item = textKey(choice.Target.Name())
		}
	}
	if move == nil {
		move = m.add(&Move{Key: key, Family: family, Cohort: view.cohort, Kind: choice.Kind, Label: labelOf(choice)})
		var isNew bool
		if move.Namesakes, isNew = m.family(Family{Key: familyKey.withoutNumbers(move.Label).with("namesakes"), Payoff: 1}); isNew {
			view.News += 0.2 * min(family.Payoff, 1) / float64(family.inView)
			if family.Cost >= loadCost && at.item != 0 {
				view.newLinks++
			}
		}
	}
	// Cards have no role that says so, and are known by their places.
	if place := move.count(m.views); place > 1 && at.item == 0 {
		at.item = key.and(Key(place)) //nolint:gosec // a count is not negative
	}
	return Offer{Move: move, Form: at.form, Item: at.item}
}

// isData reports whether a widget's label is a record's name, which makes no move of its own:
// it is what was typed, or many like it have brought nothing new.
func (m *Model) isData(choice protocol.Choice, family *Family) bool {
	const enoughTries, boring = 8, 0.12
	w := choice.Target
	if w == nil || w.Field != nil {
		return false
	}
	isNamed := w.Role == gui.Button || w.Role == gui.MenuItem || w.Role == gui.Tab || w.Link != ""
	return m.known[typedKey(w.Name())] || !isNamed && family.Tries >= enoughTries && family.Payoff < boring
}

func typedKey(text string) Key { return textKey(strings.TrimSpace(text)).with("typed") }

func labelOf(choice protocol.Choice) string {
	const longest = 80
	label := choice.Text
	switch {
	case choice.Flow != nil:
		label = choice.Flow.Name
	case choice.Kind == gui.Open:
		return ""
	case choice.Target != nil:
		label = choice.Target.Name()
	}
	// A copy, or it would keep a whole reading of the screen alive.
	return strings.ToValidUTF8(strings.Clone(label[:min(len(label), longest)]), "")
}

// guessFamily guesses at what a family will cost and bring. A part of the app that has not been visited brings most.
func guessFamily(key Key, choice protocol.Choice, page string) Family {
	switch choice.Kind {
	case gui.Open, gui.Reload, gui.Back, gui.Forward:
		return Family{Key: key, Payoff: 1, Cost: loadCost}
	case gui.Click:
		if w := choice.Target; w != nil && leavesPage(w, page) && !strings.Contains(w.Link, "#") {
			return Family{Key: key, Payoff: mostPayoff - 1, Cost: loadCost}
		}
	}
	return Family{Key: key, Payoff: 1}
}
