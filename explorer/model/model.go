package model

import (
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
)

// A Model grows with each screen that it is shown. It is for one goroutine.
type Model struct {
	moves    map[Key]*Move
	families map[Key]*Family
	// order has the moves by their index.
	order  []*Move
	states map[Key]bool
	// tried counts each move in each state.
	tried map[Key]int32
	// known has the requests and kinds of message that have been seen.
	known map[Key]bool
	views int

	places map[gui.ID]place
}

// A Move is one thing that can be done in the app.
type Move struct {
	Key    Key
	Family *Family
	// Namesakes is the moves of the family that have this label, such as a menu's "History" on each page.
	Namesakes *Family
	Kind      gui.Kind
	// Label and Address say, for a person, what and where it was first seen.
	Label, Address string

	Tries int
	// Refusals counts the tries that could not be performed, and Missed the walks to it that did not arrive.
	Refusals, Missed int
	// Faults counts the tries that showed one, and Fatal those that ended the sequence.
	Faults, Fatal int
	// Idle counts the tries in a row that changed nothing.
	Idle int
	// Cost is the mean of its tries' costs, in plain clicks beyond the first.
	Cost float64

	index   int
	reveals []*Move
	// revealers counts the edges that lead here.
	revealers int
	// seenIn is the latest view that offered it.
	seenIn int
}

// A Family is the moves of one kind on like widgets.
type Family struct {
	Tries int
	// Payoff is how much news its recent first tries have brought: 1 for one new thing each.
	Payoff float64
	// Cost is as a Move's, for those that are untried.
	Cost float64

	seenIn, inView int
}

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
}

// An Offer is a move, as one screen offers it.
type Offer struct {
	*Move
	// Form is the container whose fields go with the widget, if any.
	Form *gui.Widget
	// Fresh is set if the screen before did not offer it.
	Fresh bool
}

// New returns an empty model.
func New() *Model {
	return &Model{
		moves: map[Key]*Move{}, families: map[Key]*Family{}, states: map[Key]bool{},
		tried: map[Key]int32{}, known: map[Key]bool{}, places: map[gui.ID]place{},
	}
}

// States counts the different screens seen.
func (m *Model) States() int { return len(m.states) }

// Moves lists the moves in the order in which they were found.
func (m *Model) Moves() []*Move { return m.order }

// TriesIn counts the tries of a move in the view's state.
func (m *Model) TriesIn(view *View, move *Move) int { return int(m.tried[view.Key.and(move.Key)]) }

// Siblings counts the choices of the latest view that are in the move's family.
func (m *Move) Siblings() int { return m.Family.inView }

// mostMoves bounds the model's memory. Past it, new moves are known only by their families.
const mostMoves = 200_000

// See takes in a screen and its choices.
func (m *Model) See(state *gui.State, choices []protocol.Choice) *View {
	m.views++
	view := &View{State: state, Choices: choices, Offers: make([]Offer, len(choices))}
	clear(m.places)
	survey(state.Root, place{path: emptyKey}, m.places)
	page, _ := splitAddress(state.Address)

	for i, choice := range choices {
		var at place
		if choice.Target != nil {
			at = m.places[choice.Target.ID]
		}
		familyKey, key := keysOf(state, page, choice, at)
		family := m.families[familyKey]
		if family == nil {
			family = newFamily(choice, page)
			m.families[familyKey] = family
			view.News++
		}
		if family.seenIn != m.views {
			family.seenIn, family.inView = m.views, 0
			// A sum, since the order of the widgets is no part of a state.
			if choice.Target != nil || state.NativeDialog() != nil {
				view.Key += emptyKey.and(familyKey)
			}
		}
		family.inView++

		if len(m.moves) >= mostMoves && m.moves[key] == nil {
			key = familyKey
		}
		move := m.moves[key]
		if move == nil {
			move = m.add(key, family, state, choice)
			label := familyKey.withoutNumbers(move.Label).with("namesakes")
			if m.families[label] == nil {
				m.families[label] = &Family{Payoff: 1}
				view.News += 0.2 * min(family.Payoff, 1) / float64(family.inView)
			}
			move.Namesakes = m.families[label]
		}
		view.Offers[i] = Offer{Move: move, Form: at.form, Fresh: move.seenIn < m.views-1}
	}
	for _, offer := range view.Offers {
		offer.seenIn = m.views
	}
	if !m.states[view.Key] {
		m.states[view.Key] = true
		view.News += 0.1
	}
	return view
}

func (m *Model) add(key Key, family *Family, state *gui.State, choice protocol.Choice) *Move {
	move := &Move{Key: key, Family: family, Kind: choice.Kind, Label: choice.Text, Address: state.Address, index: len(m.order), seenIn: -1}
	switch {
	case choice.Flow != nil:
		move.Label = choice.Flow.Name
	case choice.Target != nil:
		move.Label = choice.Target.Name()
	}
	m.moves[key] = move
	m.order = append(m.order, move)
	return move
}
