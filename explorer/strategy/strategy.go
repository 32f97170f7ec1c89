// Package strategy chooses the next action.
package strategy

import (
	"math/rand/v2"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
)

// A Strategy picks among a screen's choices. It weighs counted costs and never
// the clock, so that one seed gives one run. Its pilots share what they learn,
// so one goroutine at a time may use them.
type Strategy interface {
	// Begin returns the pilot of a fresh sequence.
	Begin(walker *model.Walker) Pilot
}

// A Pilot steers one sequence.
type Pilot interface {
	// Choose is told of every screen in turn; the view has at least one choice.
	Choose(view *model.View) Pick
	// End is called when the sequence is over.
	End()
}

// A Pick is one of a view's choices.
type Pick struct {
	Index int
	// Text, if set, is the value to enter or select. Otherwise any will do.
	Text *string
	// Twice turns a click into a double click.
	Twice bool
}

// A Mechanism is a part of the guided strategy, which a benchmark can switch off to see what it gains.
type Mechanism string

// The mechanisms.
const (
	Routes        Mechanism = "routes"
	Circumstances Mechanism = "circumstances"
	Costs         Mechanism = "costs"
	Traps         Mechanism = "traps"
	Forms         Mechanism = "forms"
	Spoiling      Mechanism = "spoiling"
	Orders        Mechanism = "orders"
	Feedback      Mechanism = "feedback"
	Bandit        Mechanism = "bandit"
)

// Options are what a strategy works with.
type Options struct {
	Model    *model.Model
	Values   *inputs.Source
	Random   *rand.Rand
	Settings *configs.Settings
	// LoggedIn is set if there is a login to protect.
	LoggedIn bool
	Without  map[Mechanism]bool
}

// New returns the strategy that the settings name.
func New(options Options) Strategy {
	if options.Settings.Strategy == "random" {
		return uniform{options.Random}
	}
	return newGuided(options)
}

// uniform is TESTAR's own strategy: every choice is as likely as any other.
type uniform struct{ random *rand.Rand }

func (u uniform) Begin(*model.Walker) Pilot    { return u }
func (u uniform) Choose(view *model.View) Pick { return Pick{Index: u.random.IntN(len(view.Choices))} }
func (uniform) End()                           {}
