package model

import (
	"math"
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

// A move is reached in few enough ways; more edges would only slow the search.
const mostRevealers = 8

// An Effect is what came of trying a move.
type Effect struct {
	// Steps has one step, or several for a flow, or none if the move could not be performed.
	Steps  []*gui.Step
	Faults int
	// NewFaults counts those that no earlier step had shown.
	NewFaults int
}

// Learn notes that trying a move in one view led to another, which is nil if the sequence ended.
func (m *Model) Learn(from *View, move *Move, effect Effect, to *View) {
	if len(m.tried) > 5*mostMoves {
		clear(m.tried)
	}
	m.tried[from.Key.and(move.Key)]++
	if len(effect.Steps) == 0 {
		move.Refusals++
		return
	}

	news, cost, idle := float64(effect.NewFaults), 0.0, true
	for _, step := range effect.Steps {
		news += m.noteEvents(step)
		cost += loadCost*float64(step.Cost.Loads) + requestCost*float64(step.Cost.Requests) + stallCost*float64(step.Cost.Stalls)
		idle = idle && step.Cost.Requests == 0 && !changesAnything(step)
		if step.Ended() {
			move.Fatal++
		}
	}
	if to != nil {
		news += to.News
		m.link(move, to)
	}
	if move.Idle++; !idle {
		move.Idle = 0
	}
	if effect.Faults > 0 {
		move.Faults++
	}

	if move.Tries == 0 {
		move.Family.learn(news, cost)
		move.Namesakes.learn(news, cost)
	}
	move.Tries++
	move.Cost += (cost - move.Cost) / float64(move.Tries)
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
			note(addressKey(r.URL).with(r.Method), worth)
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

// link notes which moves a move reveals.
func (m *Model) link(move *Move, to *View) {
	if move.Kind == gui.Back || move.Kind == gui.Forward || move.Kind == gui.Reload || move.Kind == gui.CloseWindow {
		return // Where these lead depends on the way there.
	}
	var known map[*Move]bool
	for _, offer := range to.Offers {
		if !offer.Fresh || offer.revealers >= mostRevealers || offer.Move == move {
			continue
		}
		if known == nil {
			known = make(map[*Move]bool, len(move.reveals))
			for _, revealed := range move.reveals {
				known[revealed] = true
			}
		}
		if !known[offer.Move] {
			known[offer.Move] = true
			offer.revealers++
			move.reveals = append(move.reveals, offer.Move)
		}
	}
}

// Unlink notes that a move did not reveal another after all.
func (m *Model) Unlink(move, next *Move) {
	if i := slices.Index(move.reveals, next); i >= 0 {
		move.reveals = slices.Delete(move.reveals, i, i+1)
		next.revealers--
	}
}
