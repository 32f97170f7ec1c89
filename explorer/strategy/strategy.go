// Package strategy chooses the next action.
package strategy

import (
	"math/rand/v2"

	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
)

// A Strategy picks among a screen's choices. It weighs counted costs and never
// the clock, so that one seed gives one run.
type Strategy interface {
	// Choose is told of every screen in turn; the view has at least one choice.
	Choose(view *model.View) Pick
	// Restart is called when a fresh sequence begins.
	Restart()
}

// A Pick is one of a view's choices.
type Pick struct {
	Index int
	// Text, if set, is the value to enter or select. Otherwise any will do.
	Text *string
}

// New returns the strategy of that name: random, or else guided.
func New(name string, m *model.Model, values *inputs.Source, random *rand.Rand) Strategy {
	if name == "random" {
		return uniform{random}
	}
	return newGuided(m, values, random)
}

// uniform is TESTAR's own strategy: every choice is as likely as any other.
type uniform struct{ random *rand.Rand }

func (u uniform) Choose(view *model.View) Pick { return Pick{Index: u.random.IntN(len(view.Choices))} }
func (uniform) Restart()                       {}
