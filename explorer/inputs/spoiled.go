package inputs

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

var (
	formatted   = regexp.MustCompile(`phone|zip|post ?code|postal|iban|sku|\burl\b`)
	searches    = regexp.MustCompile(`search|filter|query|contains|\bq\b`)
	numericName = regexp.MustCompile(`amount|price|quantity|qty|\bcount\b|total|number|\brate\b|percent|discount|stock|size|cost|limit|budget|hours|weight`)
)

// A Spoiler is a value that a field's code may not expect.
type Spoiler struct {
	text string
	from origin
	// Mild is set on one that a field is likely to accept.
	Mild bool
}

// origin says where a spoiler's text comes from.
type origin int

const (
	asWritten   origin = iota
	takenBefore        // one that the app has already
	samePartner        // as the field before it, such as the start of a range
	dayOffset          // so many days from today
	nextSunday
	padded // a valid one, with spaces around it
)

// IsEmpty reports whether the spoiler leaves the field empty.
func (s Spoiler) IsEmpty() bool { return s.text == "" && s.from == asWritten }

func harsh(texts ...string) (spoilers []Spoiler) {
	for _, text := range texts {
		spoilers = append(spoilers, Spoiler{text: text})
	}
	return spoilers
}

func mild(text string) Spoiler { return Spoiler{text: text, Mild: true} }

// Spoilers lists the values that are worth trying on a field, the likeliest to
// break something first. For a box to tick, it is the other state.
func Spoilers(w *gui.Widget) []Spoiler {
	if w.Can(gui.Checkable) {
		if w.Role == gui.Radio {
			return []Spoiler{mild("other")}
		}
		return []Spoiler{mild("other"), mild("other")}
	}
	field := cmp.Or(w.Field, &gui.Field{Type: "choice"})
	numbers := harsh("0", "", "-1", "2.5", "999999999999", "1e21")
	kind := field.Type
	if kind == "text" && isDate(w) {
		kind = "date"
	}
	switch kind {
	case "choice":
		return options(field.Options)
	case "file":
		return harsh("sample.bin")
	case "color":
		return []Spoiler{mild("#000000"), mild("#ffffff")}
	case "range":
		return []Spoiler{mild(cmp.Or(field.Min, "0")), mild(cmp.Or(field.Max, "100"))}
	case "number":
		// The limits come early, since the browser itself refuses what is past them.
		if field.Max != "" {
			numbers[4].text, numbers[5].text = field.Max, "999999999999"
		}
		return append(numbers, harsh(cmp.Or(field.Min, "1"), "1000")...)
	case "date":
		return append([]Spoiler{{from: samePartner}, {}, {text: "-1", from: dayOffset}, {from: nextSunday}, {text: "0", from: dayOffset}},
			harsh("9999-12-31", "1900-01-01", "2024-02-29")...)
	case "datetime":
		return append(harsh("", "1900-01-01T00:00", "9999-12-31T23:59"), Spoiler{from: samePartner})
	case "time":
		return append(harsh("", "00:00", "23:59"), Spoiler{from: samePartner})
	case "month":
		return harsh("", "1900-01")
	case "week":
		return harsh("", "2020-W53")
	case "password":
		return harsh("", "a", strings.Repeat("Lo0ng!", 40))
	}
	return textSpoilers(w, field, numbers)
}

func textSpoilers(w *gui.Widget, field *gui.Field, numbers []Spoiler) []Spoiler {
	name := nameOf(w)
	switch {
	case field.Type == "email" || strings.Contains(name, "mail"):
		return append([]Spoiler{{}, mild("O'Hara+tag@example.com"), {from: takenBefore}}, harsh(strings.Repeat("a", 250)+"@example.com", "nobody")...)
	case field.Type == "search" || searches.MatchString(name):
		return harsh(`a(b[c*\`, "", `O'Hara "Jr"`, "Zoë 東京 🎉", `<i data-rummage>x</i> 100%`, "  ", strings.Repeat("long text ", 120))
	case numericName.MatchString(name):
		return append(numbers, harsh("1,5", "1000000", "abc", "1,000.50")...)
	case field.Pattern != "" || field.Type == "tel" || field.Type == "url" || formatted.MatchString(name):
		return []Spoiler{{}, {from: takenBefore}, {from: padded}, {text: "a"}, {text: "+44 (0) 20-7946 0000"}}
	}
	spoilers := []Spoiler{
		{}, mild("Zoë 東京 مرحبا 🎉"), mild(`O'Hara "Jr"`), {from: takenBefore}, {text: strings.Repeat("long text ", 120)},
		mild(`<i data-rummage>x</i> & co`), {text: "  "}, mild("🎉東京"), mild(`100% a(b[c*\`), {from: padded, Mild: true}, mild("Solo"),
		{text: strings.Repeat("W", 58)}, {text: "0"}, mild("../a/b?c=d&e#f, g;"), {text: "x"}, {text: "constructor"},
	}
	if field.Type == "multiline" {
		spoilers[len(spoilers)-1] = mild("first line\n\nthird line")
	}
	return spoilers
}

// options has the last and the first before the others, of which a long list gives only some.
func options(all []string) (spoilers []Spoiler) {
	const most = 12
	for i := range min(len(all), most) {
		at := (len(all) - 1 + i*max(1, len(all)/most)) % len(all)
		// The first is often only a prompt.
		if all[at] != "" {
			spoilers = append(spoilers, Spoiler{text: all[at], Mild: at > 0})
		}
	}
	return spoilers
}

// Spoil returns a spoiler's text. partner is the field before it of the same type, or nil.
func (s *Source) Spoil(state *gui.State, w *gui.Widget, spoiler Spoiler, partner *gui.Widget) string {
	if text, ok := s.Given(state, w); ok {
		return text
	}
	switch spoiler.from {
	case takenBefore:
		return cmp.Or(s.known(w), s.Valid(state, w, partner))
	case samePartner:
		if partner != nil {
			return partner.Value
		}
		return s.Valid(state, w, nil)
	case dayOffset:
		days, _ := strconv.Atoi(spoiler.text)
		return s.today.AddDate(0, 0, days).Format(layoutOf(state, w))
	case nextSunday:
		return s.today.AddDate(0, 0, 14-int(s.today.Weekday())).Format(layoutOf(state, w))
	case padded:
		return "  " + s.Valid(state, w, partner) + "  "
	default:
		// An option may have gone since it was listed.
		if f := w.Field; f != nil && f.Type == "choice" && !slices.Contains(f.Options, spoiler.text) {
			return s.Valid(state, w, nil)
		}
		return spoiler.text
	}
}
