package model

import (
	"math"
	"net/http"
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// What each counted thing costs, in plain clicks.
const (
	loadCost    = 8
	requestCost = 0.4
	stallCost   = 200
)

// mostPayoff is that of a page with many new things, where one new thing pays 1.
const mostPayoff = 3

// An Effect is what came of trying a move.
type Effect struct {
	// Steps has one step, or several for a flow, or none if the move could not be performed.
	Steps  []*gui.Step
	Faults int
	// NewFaults counts those that no earlier step had shown.
	NewFaults int
	// NewCode counts the functions that had not run before.
	NewCode int
	// OldCode is set if the app is known to have run nothing but functions that had.
	OldCode bool
}

// Idle reports whether nothing was seen to happen.
func (e Effect) Idle() bool {
	return !slices.ContainsFunc(e.Steps, func(step *gui.Step) bool { return step.Cost.Requests > 0 || changesAnything(step) })
}

// Loaded reports whether a page was loaded.
func (e Effect) Loaded() bool {
	return slices.ContainsFunc(e.Steps, func(step *gui.Step) bool { return step.Cost.Loads > 0 })
}

// Sent lists the requests that were meant to change data.
func (e Effect) Sent() (requests []*gui.Request) {
	for _, step := range e.Steps {
		for _, event := range step.Events {
			if r := event.Request; event.Kind == gui.Requested && r.Method != http.MethodGet {
				requests = append(requests, r)
			}
		}
	}
	return requests
}

// learn notes that the move taken led to a view, which is nil if the sequence ended.
func (w *Walker) learn(effect Effect, to *View) {
	offer := w.taken
	if w.taken = nil; offer == nil {
		return
	}
	move := offer.Move
	if len(effect.Steps) == 0 {
		// A move that again and again ends its sequence before it can be judged would otherwise stay untried, and the most promising.
		if move.Refusals++; to == nil && move.Refusals > 1 {
			move.Fatal++
		}
		return
	}
	news := w.model.record(move, effect, to)
	if w.sinceNews++; news > 0 {
		w.sinceNews = 0
	}
	if to != nil {
		move.ledTo = to.Key
		w.link(move, to)
	}
	matters := move.Idle == 0 && (offer.Form == nil || move.Kind.Needs() == 0)
	if matters {
		w.last = move.Key
	}
	if move.Writes() || move.Kind == gui.Accept {
		w.write = move.Key
	}
	if len(w.path) == 8*cornerSteps {
		w.path = slices.Delete(w.path, 0, cornerSteps)
	}
	w.path = append(w.path, footprint{w.steps - 1, w.view.Key, move, matters})
}

// record adds a try to a move, and returns how much news it brought.
func (m *Model) record(move *Move, effect Effect, to *View) float64 {
	news, cost := float64(effect.NewFaults)+math.Log2(1+float64(effect.NewCode))/2, 0.0
	for _, step := range effect.Steps {
		news += m.noteEvents(step)
		cost += CostOf(step)
		if step.Ended() {
			move.Fatal++
		}
	}
	if to != nil {
		news += to.News
	}
	// Old code that only draws something else is less of a find, unless that leads to other pages.
	if effect.OldCode && to != nil {
		news = 0.4*news + 0.6*min(to.newLinks, news)
	}
	// What new code has just drawn is likely to have more of it behind.
	if effect.NewCode > 0 && to != nil {
		to.cohort.Payoff += min(math.Log2(float64(effect.NewCode))/4, 1.5)
	}
	if move.Idle++; !effect.Idle() {
		move.Idle = 0
	}
	if effect.Faults > 0 {
		move.Faults++
	}
	const worthwhile = 0.25
	if move.Tries == 0 {
		move.Family.learn(news, cost)
		move.Namesakes.learn(news, cost)
		if cost < loadCost {
			move.Cohort.learn(news, cost)
		}
		tally := m.kinds[move.Kind]
		if tally.Tries++; news >= worthwhile {
			tally.Wins++
		}
		m.kinds[move.Kind] = tally
	} else if news >= worthwhile {
		move.Surprises++
	}
	move.Tries++
	move.Due, move.Missed = false, 0
	if len(effect.Sent()) > 0 {
		move.Sends++
	}
	move.Cost += (cost - move.Cost) / float64(move.Tries)
	return news
}

// CostOf counts a step in plain clicks beyond the first.
func CostOf(step *gui.Step) float64 {
	loads := step.Cost.Loads
	if loads == 0 && slices.ContainsFunc(step.Events, func(e gui.Event) bool { return e.Kind == gui.Requested && e.Request.Purpose == gui.ForFrame }) {
		loads = 1
	}
	return loadCost*float64(loads) + requestCost*float64(step.Cost.Requests) + stallCost*float64(step.Cost.Stalls)
}

func (f *Family) learn(news, cost float64) {
	f.Tries++
	f.Payoff += max(0.2, 1/float64(f.Tries+1)) * (min(news, math.Sqrt(news), mostPayoff) - f.Payoff)
	f.Cost += (cost - f.Cost) / float64(f.Tries)
}

// changesAnything leaves out focus and the colours of hovering, which any click changes.
func changesAnything(step *gui.Step) bool {
	return slices.ContainsFunc(step.Changes(), func(c gui.Change) bool {
		return c.Was == nil || c.Was.Text != c.Now.Text || c.Was.Value != c.Now.Value || (c.Was.States^c.Now.States)&^gui.Focused != 0 ||
			c.Was.Box.Height != c.Now.Box.Height || len(c.Was.Children) != len(c.Now.Children)
	})
}

// noteEvents returns how much of a step's requests and messages is new.
func (m *Model) noteEvents(step *gui.Step) float64 {
	news := 0.0
	note := func(key Key, worth float64) {
		if !m.known[key] && len(m.known) < mostMoves {
			m.known[key] = true
			news += worth
		}
	}
	for _, event := range step.Events {
		if r := event.Request; r != nil && r.Purpose != gui.ForResource {
			worth := 0.5
			switch r.Purpose {
			case gui.ForPage:
				worth = 0.2
			case gui.ForScript:
				worth = 1
			}
			note(addressKey(r.URL).with(r.Method).and(Key(r.Status/100)), worth) //nolint:gosec // a status is not negative
		}
	}
	if step.Cost.Loads == 0 {
		for _, change := range step.Changes() {
			if change.Was == nil && change.Path != nil {
				note(emptyKey.with(change.Now.Class).with(change.Path.Widget.Class), 0.25)
			}
		}
	}
	return news
}
