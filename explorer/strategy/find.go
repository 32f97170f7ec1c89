package strategy

import "github.com/rummage-gui/rummage/explorer/model"

// find returns an offer of a leg's move: on its record if that is there, or else
// on one that is new to it, the first and the last row before the others.
func (p *pilot) find(view *model.View, leg model.Leg) (index int, found bool) {
	var like []int
	for i, offer := range view.Offers {
		if offer.Move == leg.Move {
			if leg.Item != 0 && offer.Item == leg.Item {
				return i, true
			}
			like = append(like, i)
		}
	}
	most := -1.0
	for n, i := range like {
		score := p.Random.Float64() / 8
		if !p.Without[Circumstances] && p.walker.IsNewTo(view.Offers[i]) {
			if score++; n == 0 || n == len(like)-1 {
				score++
			}
		}
		if score > most {
			index, most = i, score
		}
	}
	return index, len(like) > 0
}

// anyOf returns one of the choices that match, at random.
func (p *pilot) anyOf(view *model.View, matches func(i int) bool) (index int, found bool) {
	count := 0
	for i, offer := range view.Offers {
		if p.isSafe(offer.Move) && matches(i) {
			if count++; p.Random.IntN(count) == 0 {
				index = i
			}
		}
	}
	return index, count > 0
}
