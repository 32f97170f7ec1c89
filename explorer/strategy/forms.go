package strategy

import (
	"math/rand/v2"
	"regexp"
	"slices"

	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

const mostFields = 40

var backsOut = regexp.MustCompile(`(?i)^\W*(cancel|close|back|previous|reset|clear|discard|dismiss|no|delete|remove)\b|^\W*$`)

// forms treats a form as a whole. It is first filled validly; once that has
// been tried, one field at a time is spoiled.
type forms struct {
	values *inputs.Source
	random *rand.Rand
	known  map[*model.Move]*form

	// filling is the attempt under way, and sent the one that was just submitted.
	filling, sent *attempt
}

// A form is what is known of one way to submit one.
type form struct {
	attempts, accepted int
	// spoiled counts the variants that have been tried, of so many.
	spoiled, variants int
}

type attempt struct {
	*form
	submit    *model.Move
	button    gui.ID
	container gui.ID
	// spoil is the place of the field to spoil among the form's, or -1.
	spoil, spoiler int
	// renew is the chance that a field which already has a value gets another.
	renew   float64
	visited map[gui.ID]bool
	entered []gui.Action
}

func newForms(values *inputs.Source, random *rand.Rand) *forms {
	return &forms{values: values, random: random, known: map[*model.Move]*form{}}
}

func (f *forms) abandon() { f.filling, f.sent = nil, nil }

func (f *forms) hasVariantsLeft(move *model.Move) bool {
	known := f.known[move]
	// A form that never takes valid values has no use for spoiled ones.
	return known != nil && known.spoiled < known.variants && (known.accepted > 0 || known.attempts < 6)
}

// begin returns the chosen action or, if that submits a form, the first step of filling it.
func (f *forms) begin(view *model.View, index int) Pick {
	offer, choice := view.Offers[index], view.Choices[index]
	container := offer.Form
	switch w := choice.Target; {
	case choice.Kind == gui.Press && choice.Text == "Enter" && w != nil && w.Field != nil:
		if container == nil || container.Role != gui.Form {
			container = w
		}
	case choice.Kind != gui.Click || container == nil || w.Role != gui.Button || backsOut.MatchString(w.Name()):
		return Pick{Index: index}
	case container.Role == gui.Form && !w.Is(gui.Submits) && hasSubmit(container):
		return Pick{Index: index}
	}
	fields := fieldsOf(container)
	if len(fields) == 0 {
		return Pick{Index: index}
	}
	known := f.known[offer.Move]
	if known == nil {
		known = &form{}
		f.known[offer.Move] = known
	}
	f.filling = f.plan(known, fields)
	f.filling.submit, f.filling.button, f.filling.container = offer.Move, choice.Target.ID, container.ID
	if pick, ok := f.next(view); ok {
		return pick
	}
	return Pick{Index: index}
}

func (f *forms) plan(known *form, fields []*gui.Widget) *attempt {
	a := &attempt{form: known, spoil: -1, renew: 0.3, visited: map[gui.ID]bool{}}
	type variant struct{ field, spoiler int }
	var variants []variant
	for i, w := range fields {
		if w.Field != nil && (w.Field.Type != "choice" || len(w.Field.Options) > 0) {
			for spoiler := range inputs.Spoilers(w) {
				variants = append(variants, variant{i, spoiler})
			}
		}
	}
	// Each field's likeliest spoiler comes before any field's second.
	slices.SortStableFunc(variants, func(a, b variant) int { return a.spoiler - b.spoiler })
	known.variants = min(len(variants), 8+2*len(fields))
	known.attempts++
	switch {
	case known.attempts == 1:
		a.renew = 0
	case known.attempts == 3 || f.random.IntN(12) == 0:
		// As it stands, which is often empty.
		for _, w := range fields {
			a.visited[w.ID] = true
		}
	case len(variants) > 0 && (known.accepted > 0 || known.attempts > 3) && f.random.IntN(3) > 0:
		chosen := variants[known.spoiled%len(variants)]
		a.spoil, a.spoiler = chosen.field, chosen.spoiler
		known.spoiled++
	}
	return a
}

// next returns the next step of the attempt under way: a field, or at last the submit.
func (f *forms) next(view *model.View) (Pick, bool) {
	a := f.filling
	if a == nil {
		return Pick{}, false
	}
	// Fields are looked up afresh, since a choice may show or replace others.
	container := view.State.Widget(a.container)
	if container == nil {
		f.filling = nil
		return Pick{}, false
	}
	for place, w := range fieldsOf(container) {
		if a.visited[w.ID] || len(a.visited) >= mostFields {
			continue
		}
		a.visited[w.ID] = true
		if pick, ok := f.fill(view, w, place == a.spoil); ok {
			return pick, true
		}
	}
	f.filling = nil
	i := slices.IndexFunc(view.Offers, func(offer model.Offer) bool { return offer.Move == a.submit })
	for j, choice := range view.Choices {
		if choice.Target != nil && choice.Target.ID == a.button && view.Offers[j].Kind == a.submit.Kind && (choice.Kind == gui.Click || choice.Text == "Enter") {
			i = j
		}
	}
	if i < 0 {
		return Pick{}, false
	}
	f.sent = a
	return Pick{Index: i}, true
}

func (f *forms) fill(view *model.View, w *gui.Widget, spoil bool) (Pick, bool) {
	a := f.filling
	index := -1
	for i, choice := range view.Choices {
		if choice.Target == w && choice.Kind.Needs() != 0 {
			index = i
		}
	}
	if index < 0 {
		return Pick{}, false
	}
	if w.Field == nil {
		// An unticked box may be a consent, so the first attempt ticks it.
		wanted := !w.Is(gui.Checked) && (w.Is(gui.Required|gui.Invalid) || a.accepted == 0 && w.Role == gui.CheckBox && a.attempts%2 == 0)
		unanswered := w.Role == gui.Radio && !anyChecked(view.State.Widget(a.container))
		return Pick{Index: index}, wanted || unanswered || f.random.Float64() < a.renew/2
	}
	var text string
	switch unset := w.Value == "" || w.Field.Type == "choice" && w.Value == w.Field.Options[0] && a.accepted == 0; {
	case spoil:
		spoilers := inputs.Spoilers(w)
		text = spoilers[a.spoiler%len(spoilers)]
	case unset || w.Is(gui.Invalid) || f.random.Float64() < a.renew:
		text = f.values.Valid(view.State, w)
		a.entered = append(a.entered, gui.Action{Target: w, Text: text})
	default:
		return Pick{}, false
	}
	return Pick{Index: index, Text: &text}, text != w.Value
}

// review learns from the screen after a submit, and reports whether there was one.
func (f *forms) review(view *model.View) bool {
	a := f.sent
	if a == nil {
		return false
	}
	f.sent = nil
	if container := view.State.Widget(a.container); container != nil {
		if slices.ContainsFunc(fieldsOf(container), func(w *gui.Widget) bool { return w.Is(gui.Invalid) && w.Value != "" }) {
			return true
		}
	}
	a.accepted++
	for _, entry := range a.entered {
		f.values.Accepted(entry.Target, entry.Text)
	}
	return true
}

func fieldsOf(container *gui.Widget) []*gui.Widget {
	var fields []*gui.Widget
	for w := range container.All() {
		if w.Can(gui.Editable|gui.Selectable|gui.Checkable|gui.Uploadable) && len(fields) < mostFields {
			fields = append(fields, w)
		}
	}
	return fields
}

func hasSubmit(container *gui.Widget) bool {
	for w := range container.All() {
		if w.Is(gui.Submits) {
			return true
		}
	}
	return false
}

func anyChecked(container *gui.Widget) bool {
	return slices.ContainsFunc(fieldsOf(container), func(w *gui.Widget) bool { return w.Role == gui.Radio && w.Is(gui.Checked) })
}
