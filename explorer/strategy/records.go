package strategy

import (
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// recordPromise is that of a known move on a record that is new to it, since many a fault is in one record's data.
func (p *pilot) recordPromise(view *model.View, i int) float64 {
	offer := view.Offers[i]
	if offer.Tries == 0 || offer.Kind != gui.Click || p.Without[Circumstances] || !p.walker.IsNewTo(offer) {
		return 0
	}
	value := 0.2 / (1 + float64(offer.Tries)/(25+25*float64(offer.Surprises))) / float64(1+offer.Idle)
	// Looking at a record comes before changing it.
	switch {
	case p.of(offer.Move).removes:
		return 0
	case p.of(offer.Move).form != nil:
		return value / 3
	case p.of(offer.Move).deed != nil:
		return value / 1.5
	case view.Choices[i].Target.Role == gui.Tab || offer.Rows() == 1 && offer.Siblings() > 1 && offer.Item != 0 && view.Choices[i].Target.Link != "":
		// The tabs of a record cost one step now, and several later.
		return 0.45 / (1 + float64(offer.Tries)/40)
	default:
		return value
	}
}

// lookAhead notes that the last move leads to records that have not been looked at, if it does.
func (p *pilot) lookAhead(view *model.View) {
	if len(p.chain) == 0 {
		return
	}
	last, most := p.chain[len(p.chain)-1], 0.0
	for i, offer := range view.Offers {
		if offer.Item != 0 && offer.Rows() > 1 && offer.Move != last.Move {
			most = max(most, p.recordPromise(view, i))
		}
	}
	if l := p.of(last.Move); !last.IsHistory() && last.Kind.Needs() == 0 && (l.lists || most > 0 && !view.After.Idle()) {
		l.ahead, l.lists = 0.8*most, true
	}
}
