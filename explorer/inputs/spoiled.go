package inputs

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

var numericName = regexp.MustCompile(`amount|price|quantity|qty|count|total|number|rate|percent|discount|stock|size|cost|limit`)

// Spoilers lists the values that are worth trying on a field, the likeliest to break something first.
func Spoilers(w *gui.Widget) []string {
	field := cmp.Or(w.Field, &gui.Field{})
	numbers := []string{"0", "", "-1", "999999999999", "0.5", "1e21"}
	switch field.Type {
	case "choice":
		return []string{field.Options[0], field.Options[len(field.Options)-1]}
	case "file":
		return []string{"sample.bin"}
	case "color":
		return []string{"#000000", "#ffffff"}
	case "range":
		return []string{cmp.Or(field.Min, "0"), cmp.Or(field.Max, "100")}
	case "number":
		return append(numbers, cmp.Or(field.Max, "100"))
	case "date":
		return []string{"", "1900-01-01", "9999-12-31", "2024-02-29"}
	case "datetime":
		return []string{"", "1900-01-01T00:00", "9999-12-31T23:59"}
	case "time":
		return []string{"", "00:00", "23:59"}
	case "month":
		return []string{"", "1900-01"}
	case "week":
		return []string{"", "2020-W53"}
	case "email":
		return []string{"", "o'hara+tag@example.com", strings.Repeat("a", 250) + "@example.com", "nobody"}
	}
	texts := []string{
		"", `<i data-rummage>x</i>`, `O'Hara "Jr"`, "  ", strings.Repeat("long text ", 120), "Zoë 東京 مرحبا 🎉", `a(b[c*\`, "100%", "0", "-1",
		"../a/b?c=d&e#f", "__proto__",
	}
	if numericName.MatchString(nameOf(w)) {
		return append(numbers, "abc", "1,5", texts[1])
	}
	return texts
}

// Spoiled returns a value that the field's code may not expect.
func (s *Source) Spoiled(w *gui.Widget) string { return pick(s.random, Spoilers(w)...) }
