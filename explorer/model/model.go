package model

import "github.com/rummage-gui/rummage/gui"

// A Model grows with each screen that its walkers are shown. One goroutine at a time may use it or them.
type Model struct {
	moves    map[Key]*Move
	families map[Key]*Family
	// order has the moves by their index.
	order  []*Move
	states map[Key]bool
	// tried has each move in each circumstance.
	tried map[Key]struct{}
	// known has the requests and kinds of message that have been seen, and the texts that were typed.
	known   map[Key]bool
	kinds   map[gui.Kind]Tally
	scripts map[Key]*script
	views   int
	search  search
}

// A Move is one thing that can be done in the app.
type Move struct {
	Key    Key
	Family *Family
	// Namesakes is the moves of the family that have this label, such as a menu's "History" on each page.
	Namesakes *Family
	// Cohort is the moves that were first seen with it. Once some of a page have brought nothing, the rest can wait.
	Cohort *Family
	Kind   gui.Kind
	// Label is the one that it had when it was first seen.
	Label string
	Record

	// Refusals counts the tries that could not be performed, and Missed the walks to it that did not arrive.
	Refusals, Missed int
	// Fatal counts the tries that ended the sequence, and Traps those that led to a corner with no way out.
	Fatal, Traps int
	// Idle counts the tries in a row that changed nothing.
	Idle int
	// Due is set on a move that only an earlier run has tried.
	Due bool
	// Sought counts the walkers that are on their way to it.
	Sought int

	index int
	// ledTo is the state in which its last try ended.
	ledTo   Key
	reveals []*Edge
	// revealers counts the edges that lead here.
	revealers int
	presence
}

// A Record is what stays true of a move from one run to the next.
type Record struct {
	Tries int `json:"tries,omitempty"`
	// Faults counts the tries that showed one, and Surprises those after the first that brought news.
	Faults    int `json:"faults,omitempty"`
	Surprises int `json:"surprises,omitempty"`
	// Cost is the mean of its tries' costs, in plain clicks beyond the first.
	Cost float64 `json:"cost,omitempty"`
	// Sends counts the tries that sent something to a server.
	Sends int `json:"sends,omitempty"`
}

// Writes reports whether the move changes a server's data. An answer to an earlier step may come during any other.
func (r Record) Writes() bool { return r.Sends > 0 && 4*r.Sends >= r.Tries }

// Reveals reports whether the move has been seen to lead to others.
func (m *Move) Reveals() bool { return len(m.reveals) > 0 }

// IsHistory reports whether where the move leads depends on the way there.
func (m *Move) IsHistory() bool {
	return m.Kind == gui.Back || m.Kind == gui.Forward || m.Kind == gui.Reload || m.Kind == gui.CloseWindow
}

// Rows counts the choices of the latest view that are this very move.
func (m *Move) Rows() int { return m.inView }

// Siblings counts the choices of the latest view that are in the move's family.
func (m *Move) Siblings() int { return m.Family.inView }

// A Family is the moves of one kind on like widgets.
type Family struct {
	Key   Key `json:"key"`
	Tries int `json:"tries,omitempty"`
	// Payoff is how much news its recent first tries have brought: 1 for one new thing each.
	Payoff float64 `json:"payoff"`
	// Cost is as a Move's, for those that are untried.
	Cost float64 `json:"cost,omitempty"`

	presence
}

// A presence counts how often the latest view to offer something does so.
type presence struct{ seenIn, inView int }

func (p *presence) count(view int) int {
	if p.seenIn != view {
		p.seenIn, p.inView = view, 0
	}
	p.inView++
	return p.inView
}

// A Tally counts the first tries of one kind of action, and those of them that brought news.
type Tally struct{ Tries, Wins int }

// New returns an empty model.
func New() *Model {
	return &Model{
		moves: map[Key]*Move{}, families: map[Key]*Family{}, states: map[Key]bool{}, tried: map[Key]struct{}{},
		known: map[Key]bool{}, kinds: map[gui.Kind]Tally{}, scripts: map[Key]*script{},
	}
}

// States counts the different screens seen.
func (m *Model) States() int { return len(m.states) }

// Moves lists the moves in the order in which they were found.
func (m *Model) Moves() []*Move { return m.order }

// Tally says how a kind of action has paid in this app.
func (m *Model) Tally(kind gui.Kind) Tally { return m.kinds[kind] }

// mostMoves bounds the model's memory. Past it, new moves are known only by their families.
const mostMoves = 100_000

func (m *Model) add(move *Move) *Move {
	move.index = len(m.order)
	m.moves[move.Key] = move
	m.order = append(m.order, move)
	return move
}

// family returns the family of that key, which is fresh if there was none.
func (m *Model) family(fresh Family) (family *Family, isNew bool) {
	if family = m.families[fresh.Key]; family != nil {
		return family, false
	}
	family = new(fresh)
	m.families[fresh.Key] = family
	return family, true
}
