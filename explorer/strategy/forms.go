package strategy

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rummage-gui/rummage/explorer/inputs"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/gui"
)

const (
	mostFields = 40
	// mostForms bounds the memory for an app whose fields are named after its data.
	mostForms = 2000
	// A form that has refused so many valid attempts, and taken none, is given up.
	mostFailures = 10
)

// A form is what is known of some fields with the button that submits them, or of a field on its own.
// It is first filled validly; once it has taken that, its fields are spoiled.
type form struct {
	attempts, accepted int
	fields             map[string]*field
	// variants counts those that are pending in the fields that it last showed.
	variants int
	// rank is that of the latest variant: the higher, the less likely to matter.
	rank int
	// inert is set on a field on its own that nothing reacts to.
	inert bool
	// wantsClicks is set once the form has taken an attempt in which its other controls were used.
	wantsClicks bool
	// tainted is set if the last attempt brought a fault, whose cause may still be filled in.
	tainted bool
	deed    deed
}

type field struct {
	pending []variant
	// good is the valid value that was last accepted.
	good string
	// bad has the values that brought a fault by themselves, which would hide any other.
	bad []string
	// optional is set once it was accepted empty, and strict once it refused a mild variant.
	optional, strict bool
}

// A variant is a value to try. Mild ones are tried many at a time, and one by one only if that fails.
type variant struct {
	inputs.Spoiler
	rank    int
	wasMild bool
	// turns counts the attempts in which something else may have hidden what it does.
	turns int
}

func (f *form) hasVariantsLeft() bool {
	return f != nil && !f.inert && (f.accepted > 0 && f.variants > 0 || f.accepted == 0 && f.attempts < mostFailures)
}

// A slot is a field as it is on the screen, with the name that it keeps when it is drawn anew.
type slot struct {
	*gui.Widget
	name string
	// row counts the fields like it, up to itself.
	row int
}

// partsOf yields what is in a form, but not what is in another form inside it, or in a table of records beside its fields.
func partsOf(container *gui.Widget) iter.Seq[*gui.Widget] {
	var each func(w *gui.Widget, yield func(*gui.Widget) bool) bool
	each = func(w *gui.Widget, yield func(*gui.Widget) bool) bool {
		isApart := w != container && (w.Role == gui.Form || w.Role == gui.Table && container.Role != gui.Form && !hasFields(w))
		return yield(w) && (isApart || !slices.ContainsFunc(w.Children, func(child *gui.Widget) bool { return !each(child, yield) }))
	}
	return func(yield func(*gui.Widget) bool) { each(container, yield) }
}

// isDropDown also knows a home-made one, by its arrow or its prompt.
func isDropDown(w *gui.Widget) bool {
	return w.Can(gui.Clickable) && (w.Role == gui.ComboBox || model.IsButton(w) && !w.Is(gui.Submits) && (model.HasArrow(w) || dropsDown.MatchString(w.Name())))
}

func hasFields(container *gui.Widget) bool {
	for w := range container.All() {
		if w.Field != nil {
			return true
		}
	}
	return false
}

func slotsOf(container *gui.Widget) []slot {
	var slots []slot
	seen := map[string]int{}
	for w := range partsOf(container) {
		if isDropDown := isDropDown(w); len(slots) < mostFields &&
			(isDropDown || w.Can(gui.Editable|gui.Selectable|gui.Checkable|gui.Uploadable)) {
			name := string(w.Role)
			// A drop-down's own text is its value.
			if w.LabelFrom > gui.FromContent || !isDropDown {
				name += withoutDigits(w.Label)
			}
			if w.Field != nil {
				name += withoutDigits(w.Field.Name)
			}
			seen[name]++
			slots = append(slots, slot{w, name + strconv.Itoa(seen[name]), seen[name]})
		}
	}
	return slots
}

func withoutDigits(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, text[:min(len(text), 60)])
}

// mainButton returns the one that most likely submits a form, or nil.
func mainButton(container *gui.Widget) (main *gui.Widget) {
	most, afterField := 0, false
	for w := range partsOf(container) {
		// What follows a list of records is the list's, such as its "Next".
		if w.Role == gui.Table && main != nil && container.Role != gui.Form && !hasFields(w) {
			break
		}
		if afterField = afterField || w.Field != nil; !model.IsButton(w) || isDropDown(w) || backsOut.MatchString(w.Name()) || removes.MatchString(w.Name()) {
			continue
		}
		score := 0
		for points, earned := range [...]bool{1: afterField, 2: goesOn.MatchString(w.Name()), 4: w.Is(gui.Submits)} {
			if earned {
				score += points
			}
		}
		if afterField = false; score > most {
			main, most = w, score
		}
	}
	return main
}

// learn takes in the fields that are new, and counts the variants of those that are shown.
func (f *form) learn(slots []slot, validOnly bool) {
	f.variants = 0
	marksRequired := slices.ContainsFunc(slots, func(s slot) bool { return s.Is(gui.Required) })
	for _, s := range slots {
		if known := f.fields[s.name]; known != nil {
			f.variants += len(known.pending)
			continue
		}
		fd := &field{}
		f.fields[s.name] = fd
		// A long form is most often a few fields many times over.
		if validOnly || len(f.fields) > mostFields {
			continue
		}
		for rank, spoiler := range inputs.Spoilers(s.Widget) {
			if spoiler.IsEmpty() {
				spoiler.Mild = marksRequired && !s.Is(gui.Required)
			}
			fd.pending = append(fd.pending, variant{Spoiler: spoiler, rank: rank, wasMild: spoiler.Mild})
		}
		f.variants += len(fd.pending)
	}
}

// deal takes the variants for one attempt: the likeliest that is pending and, if that is mild, a mild one for each other field.
func (f *form) deal(slots []slot, mildOnly bool) map[string]variant {
	dealt := map[string]variant{}
	isMild := func(s slot) func(variant) bool {
		return func(v variant) bool { return v.Mild && (!f.fields[s.name].strict || v.IsEmpty()) }
	}
	take := func(s slot, i int) {
		fd := f.fields[s.name]
		dealt[s.name] = fd.pending[i]
		fd.pending = slices.Delete(fd.pending, i, i+1)
		f.variants--
	}
	var first slot
	for _, s := range slots {
		if pending := f.fields[s.name].pending; len(pending) > 0 && (first.Widget == nil || pending[0].rank < f.fields[first.name].pending[0].rank) {
			first = s
		}
	}
	if first.Widget == nil {
		return dealt
	}
	if f.rank = f.fields[first.name].pending[0].rank; !mildOnly && !isMild(first)(f.fields[first.name].pending[0]) {
		take(first, 0)
		return dealt
	}
	hasRadio := false
	for _, s := range slots {
		if i := slices.IndexFunc(f.fields[s.name].pending, isMild(s)); i >= 0 && (s.Role != gui.Radio || !hasRadio) {
			hasRadio = hasRadio || s.Role == gui.Radio
			take(s, i)
		}
	}
	return dealt
}
