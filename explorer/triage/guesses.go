package triage

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// A guess makes a route that may show a fault. One without an address is none.
type guess func(*occurrence) route

// guesses lists routes that may show a fault, cheapest kind first. Most faults need only
// the last step and what made its widget appear. The last kinds are all that was done.
func guesses(occurrences []*occurrence, origin string) []route {
	// Each group is tried on one occurrence after another.
	groups := [][]guess{
		{onWhatWasMade, lastForm, shortTrail, inWhatStayedOpen, sameThingTwice, lastOnItsPage(4), shortestWay(0), shortestWay(1)},
		{lastStep, lastFormOnItsData, lastOnItsPage(16), afterSubmissions(2), lastSteps, shortestWay(longestErrand)},
		{afterSubmissions(8), samePage},
		{busySteps, wholeTrail, afterEarlierSequences},
		{lateFault},
	}
	var routes []route
	for i, group := range groups {
		// The dearer kinds are not worth a third try.
		for _, o := range occurrences[:min(len(occurrences), max(2, 3-i))] {
			for _, guess := range group {
				if way := guess(o); way.address != "" {
					routes = append(routes, way.moved(o.origin, origin))
				}
			}
		}
	}
	return routes
}

// lastStep opens the page of the last step, and does only what shows its widget.
func lastStep(o *occurrence) route { return o.onItsPage(false) }

// lastForm also fills in what the last step submits.
func lastForm(o *occurrence) route { return o.onItsPage(true) }

func (o *occurrence) onItsPage(withForm bool) route {
	acted := o.acted()
	last := len(acted.moves) - 1
	if last < 0 {
		return acted
	}
	// A form on the way is always filled in, or it would not lead on.
	var indexes []int
	for more := []int{last}; len(more) > len(indexes); {
		indexes = acted.withNeeds(more, acted.moves[last].Address)
		more = slices.Clone(indexes)
		for _, i := range indexes {
			if i < last || withForm {
				more = append(more, o.forms[i]...)
			}
		}
		slices.Sort(more)
		more = slices.Compact(more)
	}
	way := acted.startingHalfway(indexes)
	// The errand is a better way there, and so long a chain is an app that redraws everything.
	if way.approach = nil; len(way.moves) > o.end().steps {
		return route{}
	}
	return way
}

// inWhatStayedOpen is for a widget in a panel that was opened at an earlier address, with no page loaded since.
func inWhatStayedOpen(o *occurrence) route {
	r := o.acted()
	last := len(r.moves) - 1
	if last < 0 {
		return route{}
	}
	chain := r.withNeeds(append(slices.Clone(o.forms[last]), last), r.moves[last].Address)
	needs := r.moves[chain[0]].Needs
	if len(needs) == 0 || needs[0] >= r.pageStart(last)-1 || r.moves[needs[0]].Loads {
		return route{}
	}
	way := r.startingHalfway(r.withNeeds(slices.Insert(chain, 0, needs[0]), r.moves[needs[0]].Address))
	if way.approach = nil; len(way.moves) > longestErrand {
		return route{}
	}
	return way
}

// lastOnItsPage opens the page of the last step, and makes the last few that were made there.
func lastOnItsPage(n int) guess {
	return func(o *occurrence) route {
		r := o.acted()
		last := len(r.moves) - 1
		if last < 1 {
			return route{}
		}
		first := max(r.pageStart(last), last+1-n)
		way := r.startingHalfway(r.withNeeds(r.where(func(i int) bool { return i >= first }), r.moves[last].Address))
		// So long a chain is an app that redraws everything.
		if way.approach = nil; len(way.moves) > 2*n {
			return route{}
		}
		return way
	}
}

// shortestWay goes there from the first screen, by way of so many submissions, having made what the steps name.
func shortestWay(depth int) guess {
	return func(o *occurrence) route { return o.after(nil, o.end(), depth).guess() }
}

// onWhatWasMade is the shortest way, where the last page shows something that was entered: its address alone leads to nothing.
func onWhatWasMade(o *occurrence) route {
	if len(o.makers(lastForm(o).moves)) == 0 {
		return route{}
	}
	return shortestWay(0)(o)
}

// after plans an errand, after some submissions and those that made what it names.
func (o *occurrence) after(submissions []*errand, end *errand, depth int) *plan {
	bare, p := newPlan(o.whole.address, depth), newPlan(o.whole.address, depth)
	bare.run(end)
	makers := o.makers(slices.Concat(bare.moves, lastStep(o).moves))
	p.runAll(slices.DeleteFunc(o.before(mostSubmissions), func(e *errand) bool {
		return !slices.Contains(makers, e) && !slices.Contains(submissions, e)
	}), end)
	p.run(end)
	return p
}

// lastFormOnItsData makes what the last page names, and then opens it.
func lastFormOnItsData(o *occurrence) route {
	form, p := lastForm(o), newPlan(o.whole.address, 0)
	if p.runAll(o.makers(form.moves), nil); len(p.moves) == 0 || form.address == "" {
		return route{}
	}
	if p.away || form.address != p.address {
		p.open(form.address)
	}
	p.add(form.moves...)
	return p.route
}

// afterSubmissions is for a fault that comes of data which no step names.
func afterSubmissions(n int) guess {
	return func(o *occurrence) route { return o.after(o.before(n), o.end(), 0).guess() }
}

// lastSteps goes by the shortest way to the last few steps, and makes them all.
func lastSteps(o *occurrence) route {
	if len(o.ends) == 0 {
		return route{}
	}
	acted := o.acted()
	first, p := len(acted.moves)-len(o.ends), o.after(nil, o.ends[0], 1)
	for i, end := range o.ends[1:] {
		// Its widget, or what it submits, is from before these steps.
		if slices.ContainsFunc(acted.moves[first+1+i].Needs, func(need int) bool { return need < first }) && !p.done[end.after] {
			p.run(end)
		} else {
			p.add(end.last())
		}
	}
	return p.route
}

// visits returns the moves of the last page. What an app remembers of a page was mostly entered there, on this visit or an earlier one.
func visits(r route) []int {
	last := len(r.moves) - 1
	if last < 0 {
		return nil
	}
	address, page := r.moves[last].Address, r.pageStart(last)
	return r.where(func(i int) bool {
		return i >= page || !r.moves[i].Idle && r.moves[i].Address == address && r.after(i) == address
	})
}

func samePage(o *occurrence) route {
	if moves := visits(o.acted()); len(moves) > 0 {
		return o.acted().startingHalfway(moves)
	}
	return route{}
}

const mostAlike = 4

func sameThingTwice(o *occurrence) route {
	r := o.acted()
	alike := slices.DeleteFunc(visits(r), func(i int) bool { return !isAlike(r.moves[i].Line, o.end().last().Line) })
	if len(alike) < 2 {
		return route{}
	}
	return r.part(alike[max(0, len(alike)-mostAlike):])
}

func isAlike(a, b sequences.Step) bool {
	return a.Kind == b.Kind && a.Target != nil && b.Target != nil && a.Target.Label == b.Target.Label
}

func busySteps(o *occurrence) route {
	r := o.acted()
	return route{address: r.address, moves: r.at(r.where(func(i int) bool { return i == len(r.moves)-1 || !r.moves[i].Idle }))}
}

func wholeTrail(o *occurrence) route { return o.whole }

// shortTrail is the whole trail, if that costs hardly more than a guess does.
func shortTrail(o *occurrence) route {
	if len(o.whole.moves) > startCost {
		return route{}
	}
	return o.whole
}

// afterEarlierSequences first submits again what those sequences left on the server.
func afterEarlierSequences(o *occurrence) route {
	const most = 40
	p := newPlan(o.whole.address, 0)
	if p.runAll(o.inherited[max(0, len(o.inherited)-most):], nil); len(p.moves) == 0 {
		return route{}
	}
	p.open(o.whole.address)
	p.add(o.whole.moves...)
	return p.route
}

// lateFaults is how long a fault may take to show after the step that causes it.
const lateFaults = "5s"

func lateFault(o *occurrence) route {
	return route{address: o.whole.address, moves: append(slices.Clone(o.whole.moves), waitMove())}
}

func waitMove() runner.Move {
	return runner.Move{Line: sequences.Step{Kind: gui.Wait, Text: lateFaults}}
}
