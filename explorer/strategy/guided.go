package strategy

import (
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/sampleuv"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// guided does what promises most on the screen at hand, walks to a better
// screen when it knows of one, fills a form before it submits it, and follows
// what changes data with the orders of actions that apps forget.
type guided struct {
	Options
	lore map[*model.Move]*lore
	// forms is by a form's name.
	forms map[string]*form
	// upsets counts the orders that have followed the moves of a family.
	upsets map[*model.Family]int
	// luck is this step's draw for each kind of action.
	luck    map[gui.Kind]float64
	weights []float64
}

func newGuided(options Options) *guided {
	return &guided{
		Options: options, lore: map[*model.Move]*lore{}, forms: map[string]*form{}, upsets: map[*model.Family]int{}, luck: map[gui.Kind]float64{},
	}
}

type pilot struct {
	*guided
	walker *model.Walker

	// filling is the attempt at a form that is under way, and sent the one that was just submitted.
	filling, sent *attempt
	// plan is what is left of an order of actions.
	plan []stage
	// flow, if set, goes on through a wizard once the plan is done.
	flow stage
	// alone is set if the plan's step is not to start a form.
	alone  bool
	trip   trip
	detour detour
	// done has the deeds of this sequence.
	done []*model.Move
	// chain ends with the last move that was not for a form's field. Each of its moves revealed the next.
	chain []model.Leg
	// rest counts the steps until the next search for a route.
	rest int
}

const (
	// A walk must promise so many times more than the screen at hand.
	walkMargin   = 1.5
	restBetween  = 4
	longestChain = 4
)

func (g *guided) Begin(walker *model.Walker) Pilot { return &pilot{guided: g, walker: walker} }

func (p *pilot) End() { p.trip.set(nil) }

func (p *pilot) Choose(view *model.View) Pick {
	clear(p.luck)
	if view.News > 0 {
		p.Values.Notice(view.State)
	}
	pick, ok := p.fillOn(view)
	if !ok {
		pick = p.decide(view)
	}
	offer := view.Offers[pick.Index]
	if p.trip.pass(offer.Move); p.filling != nil || p.sent != nil && offer.Kind == gui.Accept {
		return pick
	}
	p.noteEnablers(offer.Move)
	if !offer.Fresh && p.sent == nil || len(p.chain) == longestChain {
		p.chain = nil
	}
	p.chain = append(slices.Clip(p.chain), model.Leg{Move: offer.Move, Item: offer.Item})
	pick.Twice = p.atOnce(view, pick.Index)
	return pick
}

// decide picks a step that is not a part of filling a form, though it may be the start of that.
func (p *pilot) decide(view *model.View) Pick {
	sent := p.sent
	// What came of a form shows only once its dialog has been answered, which is mostly by accepting it.
	if dialog := view.State.NativeDialog(); dialog != nil && sent != nil && view.Offers[0].Kind == gui.Accept && p.isSafe(view.Offers[0].Move) &&
		(len(view.Offers) == 1 || p.Random.IntN(6) > 0) && view.After.Faults == 0 {
		if dialog.Class == gui.NoticeClass && complains(dialog.Text) {
			sent.alert = dialog.Text
		}
		return Pick{}
	}
	p.sent = nil
	refused := sent != nil && p.review(view, sent)
	p.lookAhead(view)
	if n := len(p.chain); n > 0 && !refused {
		p.noteDeed(p.chain[n-1].Move)
	}
	if refused {
		if pick, ok := p.retry(view, sent, p.isOnErrand()); ok {
			return pick
		}
	} else if !p.hasPlans() {
		p.follow(view, sent != nil && sent.button != "" && !looksUp.MatchString(sent.button))
	}
	if i, ok := p.proceed(view); ok {
		return p.begin(view, i, true)
	}
	p.resume(view)
	if i, ok := p.walk(view); ok {
		return p.begin(view, i, !p.arrives(view, i))
	}
	p.detour = detour{}

	p.weights = p.weights[:0]
	for i := range view.Offers {
		p.weights = append(p.weights, p.promiseOn(view, i))
	}
	best := floats.Max(p.weights)
	if p.rest--; p.rest <= 0 && best < 1 && view.State.NativeDialog() == nil && !p.Without[Routes] {
		p.rest = restBetween
		if route, gain := p.Model.Route(view, p.worthWalkingTo, p.isSafe); gain > walkMargin*best {
			p.trip.set(route)
			if i, ok := p.walk(view); ok {
				return p.begin(view, i, !p.arrives(view, i))
			}
		}
	}
	i := p.sample(view)
	if view.Offers[i].Rows() > 1 {
		i, _ = p.find(view, model.Leg{Move: view.Offers[i].Move})
	}
	return p.begin(view, i, false)
}

// sample mostly takes one of the best choices, however many lesser ones there are. Now and then any may have its turn.
func (p *pilot) sample(view *model.View) int {
	if p.Random.IntN(8) > 0 {
		for i := range p.weights {
			p.weights[i] *= 1 - p.Random.Float64()/2
		}
		return floats.MaxIdx(p.weights)
	}
	for i, weight := range p.weights {
		// Like widgets share one chance.
		p.weights[i] = (weight*weight + 1e-12) / max(1, float64(view.Offers[i].Siblings())/4)
	}
	i, _ := sampleuv.NewWeighted(p.weights, p.Random).Take()
	return max(i, 0)
}

// hasBetterToDo is mostly true while the screen offers much that is new, which comes before a second look at anything.
func (p *pilot) hasBetterToDo(view *model.View) bool {
	return slices.ContainsFunc(view.Offers, func(offer model.Offer) bool {
		return offer.Tries == 0 && offer.Form == nil && p.promise(offer.Move, 0, 0) > 0.5
	}) && p.Random.IntN(6) > 0
}

func (p *pilot) hasPlans() bool   { return len(p.plan)+len(p.trip.route)+len(p.detour.goals) > 0 }
func (p *pilot) isOnErrand() bool { return p.flow != nil || p.hasPlans() }
