package strategy

import "github.com/rummage-gui/rummage/explorer/model"

// Lore is what the strategy knows of a move, beyond what the model counts.
type lore struct {
	// These are what its label says.
	removes, logsOut, backsOut, leadsOn bool

	// form is the one that it submits, and deed is set if it changes data.
	form *form
	deed *deed
	// ahead is the promise of the records that it last led to, if it lists any.
	ahead float64
	lists bool
	// enablers has the guesses at which deed makes it appear, the likeliest first.
	enablers []*model.Move
	// wipes is set if it empties the form that it is in, and choosy if it leads on only once something has been chosen.
	wipes, choosy bool
	// deferred counts how often it was chosen, and its form was filled without it.
	deferred int
}

func (g *guided) of(move *model.Move) *lore {
	l := g.lore[move]
	if l == nil {
		l = &lore{
			removes: removes.MatchString(move.Label), logsOut: logsOut.MatchString(move.Label),
			backsOut: backsOut.MatchString(move.Label), leadsOn: leadsOn.MatchString(move.Label),
		}
		g.lore[move] = l
	}
	return l
}
