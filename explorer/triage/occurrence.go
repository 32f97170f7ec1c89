package triage

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
)

// An occurrence is one meeting with a fault, and what was known then of the way to it.
type occurrence struct {
	// whole is all that the sequence did, to the instance of the app at origin.
	whole  route
	origin string
	// message is the verdict's, which may quote what was entered.
	message string
	// ends has the last few moves as errands, oldest first.
	ends []*errand
	// forms has, for each move, those whose entries it submitted.
	forms [][]int
	// submissions came before it on the same data, and inherited has those of other sequences.
	submissions, inherited []*errand
}

// lastMoves is how many moves at the end of a trail are tried as they were made.
const lastMoves = 6

// recall returns the occurrence at the end of the trail. With fresh, earlier sequences have no part in it.
func (m *memory) recall(message string, fresh bool) *occurrence {
	o := &occurrence{whole: routeOf(m.trail), origin: m.origin, message: message}
	own := map[*errand]bool{}
	for _, n := range m.notes {
		o.forms, own[n.errand] = append(o.forms, n.form), true
	}
	for _, e := range m.submissions {
		if own[e] || !fresh {
			o.submissions = append(o.submissions, e)
		}
		if !own[e] && !fresh {
			o.inherited = append(o.inherited, e)
		}
	}
	acted := len(o.acted().moves)
	for i := max(0, acted-lastMoves); i < acted; i++ {
		o.ends = append(o.ends, m.errandOf(i))
	}
	return o
}

// keep adds an occurrence to the few from which triage starts: the first, which had the least before it, and the easiest.
func (f *Finding) keep(o *occurrence) {
	const most = 3
	f.occurrences = append(f.occurrences, o)
	slices.SortStableFunc(f.occurrences[1:], func(a, b *occurrence) int {
		return cmp.Or(a.end().length()-b.end().length(), len(a.whole.moves)-len(b.whole.moves))
	})
	f.occurrences = slices.Delete(f.occurrences, min(len(f.occurrences), most), len(f.occurrences))
}

// acted returns the route without the waits at its end. The explorer waits for a property over time, but a replay's last check does that by itself.
func (o *occurrence) acted() route {
	moves := o.whole.moves
	for len(moves) > 0 && moves[len(moves)-1].Line.Kind == gui.Wait {
		moves = moves[:len(moves)-1]
	}
	return route{address: o.whole.address, moves: moves}
}

// end is the errand of the move that showed the fault, or nil if opening the app did.
func (o *occurrence) end() *errand {
	if len(o.ends) == 0 {
		return nil
	}
	return o.ends[len(o.ends)-1]
}

// before returns the latest submissions, at most n, but for the move that showed the fault.
func (o *occurrence) before(n int) []*errand {
	before := slices.DeleteFunc(slices.Clone(o.submissions), func(e *errand) bool { return e == o.end() })
	return before[max(0, len(before)-n):]
}

// shortestName is the length from which an entered text can be told from the app's own.
const shortestName = 3

// makers returns the submissions that entered a text which the message or these
// moves name, and those that they name in turn: they made what the moves act on.
func (o *occurrence) makers(moves []runner.Move) []*errand {
	var makers []*errand
	named, made := essence(o.message)+namesIn(moves), map[string]bool{}
	for _, e := range slices.Backward(o.before(mostSubmissions)) {
		makes := false
		for _, move := range e.moves {
			text := essence(string(move.Line.Text))
			if (move.Line.Kind == gui.Enter || move.Line.Kind == gui.Upload || move.Line.Kind == gui.Accept) &&
				len(text) >= shortestName && !made[text] && strings.Contains(named, text) {
				// A search may have named it too, after it was made.
				makes, made[text] = true, e.last().Writes
			}
		}
		if makes && len(makers) < mostMakers {
			makers, named = append(makers, e), named+namesIn(e.moves)
		}
	}
	slices.Reverse(makers)
	return makers
}

const mostMakers = 4

// namesIn returns the labels, options and addresses by which moves find their widgets.
func namesIn(moves []runner.Move) string {
	var names strings.Builder
	add := func(name string) string {
		names.WriteString(" " + essence(name))
		return name
	}
	for _, move := range moves {
		if address, err := url.QueryUnescape(move.Address); err == nil {
			add(address)
		}
		if move.Line.Target != nil {
			move.Line.Target.Map(add)
		}
		if move.Line.Kind == gui.Select {
			add(string(move.Line.Text))
		}
	}
	return names.String()
}

// essence is what is left of a name when an app has made a file's name or an address of it.
func essence(text string) string {
	const longest = 2000
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text[:min(len(text), longest)])
}
