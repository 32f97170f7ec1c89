package strategy

import (
	"slices"

	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

// fill returns the step for one of a form's fields, unless it is to stay as it is.
func (p *pilot) fill(view *model.View, a *attempt, slots []slot, at int) (Pick, bool) {
	s := slots[at]
	index := -1
	for i, choice := range view.Choices {
		if choice.Target == s.Widget && (choice.Kind.Needs() != 0 || index < 0 && choice.Kind == gui.Click) {
			index = i
		}
	}
	if index < 0 {
		return Pick{}, false
	}
	if a.fields[s.name] == nil {
		a.learn(slots, p.Without[Spoiling])
	}
	// The field that the attempt was chosen for is not passed over.
	isDue := a.retries == 0 && view.Offers[index].Move == a.anchor.Move
	switch kind := view.Choices[index].Kind; kind {
	case gui.Click:
		a.opened = prompts.MatchString(s.Name()) || a.renew[s.name] || a.retries == 0 && (a.accepted == 0 || p.Random.IntN(2) == 0)
		return Pick{Index: index}, a.opened
	case gui.Check, gui.Uncheck:
		return Pick{Index: index}, a.toggles(slots, s) || isDue
	}
	if s.Field == nil {
		return Pick{Index: index}, isDue
	}
	text, ok := p.textFor(view.State, a, slots, at, isDue)
	a.typed = ok && (text != s.Value || a.button == "")
	return Pick{Index: index, Text: &text}, a.typed
}

func (a *attempt) toggles(slots []slot, s slot) bool {
	_, spoil := a.dealt[s.name]
	switch {
	case spoil || s.Is(gui.Checked):
		return spoil
	case s.Role == gui.Radio:
		return !slices.ContainsFunc(slots, func(o slot) bool { return o.Role == gui.Radio && o.Is(gui.Checked) })
	// An unticked box may be a consent, so every other attempt ticks it until one is accepted.
	case a.accepted == 0 && a.attempts%2 == 0:
		a.entered[s.name] = gui.Action{Target: s.Widget, Text: "ticked"}
		return true
	default:
		return s.Is(gui.Required|gui.Invalid) || a.renew[s.name] || a.fields[s.name].good != ""
	}
}

func (p *pilot) textFor(state *gui.State, a *attempt, slots []slot, at int, isDue bool) (text string, ok bool) {
	s, known, partner := slots[at], a.fields[slots[at].name], partnerOf(slots, at)
	if text, given := p.Values.Given(state, s.Widget); given {
		return text, true
	}
	if v, spoil := a.dealt[s.name]; spoil {
		a.spoilt = p.Values.Spoil(state, s.Widget, v.Spoiler, partner)
		return a.spoilt, true
	}
	isChoice := s.Field.Type == "choice"
	unset := s.Value == "" || isChoice && slices.Index(s.Field.Options, s.Value) == 0 && (a.accepted == 0 || known.good != "")
	mustChange := isDue || s.Is(gui.Invalid) || a.renew[s.name] || slices.Contains(known.bad, s.Value) || a.tainted && isChoice
	switch {
	case mustChange:
	case unset && known.optional && p.Random.IntN(3) > 0:
		return "", false
	case !unset && (a.retries > 0 || p.Random.IntN(3*len(slots)) > 0):
		return "", false
	}
	// A text may have to be unique, but a number or a date that worked will again.
	if text = known.good; text == "" || isChoice && a.retries == 0 || !isMeasure(s.Field) || p.Random.IntN(4) == 0 {
		text = p.Values.Valid(state, s.Widget, partner)
	}
	for try := 0; try < 3 && slices.Contains(known.bad, text); try++ {
		text = p.Values.Valid(state, s.Widget, partner)
	}
	a.entered[s.name] = gui.Action{Target: s.Widget, Text: text}
	return text, true
}

func isMeasure(field *gui.Field) bool {
	return slices.Contains([]string{"number", "range", "date", "datetime", "time", "month", "week", "choice"}, field.Type)
}

// partnerOf returns the nearest earlier field of the same type: the start of a range, or what is to be confirmed.
func partnerOf(slots []slot, at int) *gui.Widget {
	for _, s := range slices.Backward(slots[:at]) {
		if s.Field != nil && inputs.Alike(s.Widget, slots[at].Widget) {
			return s.Widget
		}
	}
	return nil
}
