package strategy

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// An order is a way to follow a move, of those that break apps.
type order int

const (
	again        order = iota // the same again, once it has settled
	onOthers                  // the same on other records
	retrace                   // step back in a flow, change something, and carry on
	goBack                    // Back, and the same again
	reload                    // reload, and carry on
	atOnce                    // a double click in place of a click
	thereAndBack              // Back, then Forward
	drain                     // again until nothing is left: an empty list, undo past the start
	orders
	reopen // cancel what the move opened, and open it again
)

// A deed is a move that changes data. Each order follows it at least once.
type deed struct{ done [orders]int }

func (d *deed) hasOrdersLeft() bool { return d != nil && slices.Min(d.done[:]) == 0 }

func (d *deed) next() order { return order(slices.Index(d.done[:], slices.Min(d.done[:]))) }

// A stage gives the steps of one part of an order, until it has no more.
type stage func(view *model.View) (index int, ok bool)

// follow plans what comes after the last move, which may have submitted a form.
func (p *pilot) follow(view *model.View, submitted bool) {
	if len(p.chain) == 0 {
		return
	}
	last := p.chain[len(p.chain)-1].Move
	if !p.Without[Orders] && !view.After.Idle() && view.State.NativeDialog() == nil && !p.hasBetterToDo(view) {
		p.plan = p.upset(view, last, submitted)
	}
	if (p.flow == nil || p.plan != nil) && (submitted || p.of(last).leadsOn) && p.Random.IntN(8) > 0 {
		p.flow = p.carryOn()
	}
}

func (p *pilot) upset(view *model.View, move *model.Move, submitted bool) []stage {
	if !p.isSafe(move) || move.IsHistory() || move.Kind == gui.Open || move.Kind == gui.Hover || move.Kind == gui.Scroll || move.Kind.Needs() != 0 {
		return nil
	}
	d := p.of(move).deed
	opened := !submitted && slices.ContainsFunc(view.Offers, func(o model.Offer) bool { return o.Fresh && p.of(o.Move).backsOut })
	if d == nil && (p.of(move).leadsOn && p.of(move).form == nil && p.canBackOut(view) || !opened && p.changesData(move, submitted)) {
		d = p.deedOf(move)
	}
	if d == nil {
		return p.upsetInPassing(move, opened)
	}
	// A record that is deleted on its own page is one step back, and there may be few to delete.
	if d.done[goBack] == 0 && p.hasRemoved() && hasMoved(view) {
		d.done[goBack]++
		return p.stages(goBack, submitted)
	}
	midFlow, chance := slices.ContainsFunc(view.Offers, p.isNextStep) || p.of(move).leadsOn && hasNews(view) && p.canBackOut(view), 0.3
	if d.hasOrdersLeft() && !midFlow {
		chance = 0.7
	}
	if view.News >= 1 || p.Random.Float64() >= chance {
		return nil
	}
	o := d.next()
	// In the middle of a flow, to do a step again is to start over.
	for ; midFlow && (o == again || o == onOthers || o == drain) || o == retrace && !p.canBackOut(view); o = d.next() {
		d.done[o]++
	}
	switch {
	case midFlow && p.canBackOut(view) && p.Random.IntN(3) == 0:
		// There are many things to change on the way back, so this comes out of turn too.
		return p.stages(retrace, submitted)
	case o == atOnce:
		return nil
	}
	d.done[o]++
	return p.stages(o, submitted)
}

// upsetInPassing now and then follows a move that is no deed, once what it reveals has been seen.
func (p *pilot) upsetInPassing(move *model.Move, opened bool) []stage {
	// The next page of a list that has been seen may have new records.
	if l := p.of(move); l.lists && l.ahead == 0 && l.leadsOn && p.Random.IntN(4) > 0 {
		return p.stages(again, false)
	}
	if move.Tries < 2 || move.Cost >= 4 && !opened || p.Random.IntN(3+p.upsets[move.Family]/2) > 0 {
		return nil
	}
	p.upsets[move.Family]++
	if opened {
		return p.stages(reopen, false)
	}
	return p.stages([...]order{again, again, drain}[p.Random.IntN(3)], false)
}

// hasRemoved reports whether one of the last two moves deletes something, since a dialog may have come between.
func (p *pilot) hasRemoved() bool {
	return slices.ContainsFunc(p.chain[max(0, len(p.chain)-2):], func(leg model.Leg) bool { return p.of(leg.Move).removes })
}

func hasMoved(view *model.View) bool {
	return slices.ContainsFunc(view.After.Steps, func(step *gui.Step) bool { return step.Before != nil && step.Before.Address != view.State.Address })
}

func (p *pilot) isNextStep(offer model.Offer) bool {
	return offer.Fresh && offer.Kind == gui.Click && p.of(offer.Move).leadsOn
}

func (p *pilot) changesData(move *model.Move, submitted bool) bool {
	if move.Kind == gui.Press {
		// Enter in a form that has a button leaves the orders to the button.
		return move.Label == "Control+Z" || submitted && p.of(move).form != nil
	}
	return submitted || move.Writes() || move.Kind == gui.Accept || p.of(move).removes || alters.MatchString(move.Label)
}

func (p *pilot) canBackOut(view *model.View) bool {
	return slices.ContainsFunc(view.Offers, func(offer model.Offer) bool { return p.of(offer.Move).backsOut })
}

// deedOf lets like moves take their turns together, such as Enter in each field of a form, or a button in each row.
func (p *pilot) deedOf(move *model.Move) *deed {
	const fewLike = 6
	if p.of(move).form == nil && move.Family.Tries > fewLike && move.Family.Payoff < 0.2 {
		return nil
	}
	d := &deed{}
	if f := p.of(move).form; f != nil {
		d = &f.deed
	}
	p.of(move).deed = d
	return d
}

// atOnce reports whether it is a deed's turn to be double-clicked. The second
// click lands on whatever is there by then, which must not be something forbidden.
func (p *pilot) atOnce(view *model.View, i int) bool {
	d, s := p.of(view.Offers[i].Move).deed, p.Settings
	if d == nil || d.next() != atOnce || p.sent != nil && p.sent.isHarsh() {
		return false
	}
	d.done[atOnce]++
	// A login rules out only a few widgets, and a form that waits for its server stays under the pointer.
	return view.Choices[i].Kind == gui.Click && len(s.Avoid.Widgets)+len(s.Avoid.Labels) == 0 && s.Protocol == "" &&
		(!p.LoggedIn || p.sent != nil && view.Offers[i].Writes())
}

// proceed returns the plan's next step. A dialog in its way is accepted.
func (p *pilot) proceed(view *model.View) (int, bool) {
	for len(p.plan) > 0 {
		if view.State.NativeDialog() != nil && p.isSafe(view.Offers[0].Move) && len(p.chain) > 0 && p.chain[len(p.chain)-1].IsHistory() {
			return 0, true
		}
		if i, ok := p.plan[0](view); ok {
			return i, true
		}
		p.plan = p.plan[1:]
	}
	if p.flow != nil {
		if i, ok := p.flow(view); ok {
			return i, true
		}
	}
	p.plan, p.flow = nil, nil
	return 0, false
}
