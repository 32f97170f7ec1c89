package inputs

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// password passes the usual rules, and is the same everywhere so that its confirmation matches.
const password = "Tr0ub4dor&Three"

var (
	camelCase  = regexp.MustCompile(`([a-z])([A-Z])`)
	example    = regexp.MustCompile(`(?i)(?:e\.g\.|for example|such as|like|example:|format:?)[ ,]*["“']?([^\s"”',;)]*[^\s"”',;).])`)
	codeShape  = regexp.MustCompile(`\b[A-Z]{1,5}-?[0-9#]{2,8}(-[0-9A-Z#]+)*`)
	lastDigits = regexp.MustCompile(`\d{2,4}$`)
	digitRule  = regexp.MustCompile(`(?i)(\d+)[ -](digits?|numbers)`)
	plainWords = regexp.MustCompile(`^\pL+( \pL+)+$`)
	confirms   = regexp.MustCompile(`confirm|repeat|again|retype|verify`)
	mustExist  = regexp.MustCompile(`(?i)unknown|not found|no such|exist`)
	dateRule   = regexp.MustCompile(`(?i)(dd|mm|yyyy)[./-](dd|mm)[./-](dd|yyyy)`)
)

func nameOf(w *gui.Widget) string {
	name := w.Label
	if w.Field != nil {
		name += " " + camelCase.ReplaceAllString(w.Field.Name, "$1 $2") + " " + w.Field.Purpose
	}
	return strings.ToLower(strings.NewReplacer("_", " ", "-", " ").Replace(name))
}

// Valid returns a value that the field should accept, going by its type, its
// limits, its name, and what the app says of it. partner is the field before it of the same type, or nil.
func (s *Source) Valid(state *gui.State, w, partner *gui.Widget) string {
	if text, ok := s.Given(state, w); ok {
		return text
	}
	field := w.Field
	switch field.Type {
	case "choice":
		if len(field.Options) == 0 {
			return ""
		}
		// The first option is often only a prompt.
		options := field.Options
		if len(options) > 1 && s.random.IntN(8) > 0 {
			options = options[1:]
		}
		// From one place to another, and not to the same.
		at := s.random.IntN(len(options))
		if partner != nil && options[at] == partner.Value && slices.Equal(partner.Field.Options, field.Options) {
			at = (at + 1) % len(options)
		}
		return options[at]
	case "file":
		return gui.SampleFile(field.Accept)
	case "color":
		return s.fake.HexColor()
	case "password":
		return fit(password, field)
	default:
		return harmless(s.text(state, w, partner), w)
	}
}

func (s *Source) text(state *gui.State, w, partner *gui.Widget) string {
	field := w.Field
	hint := strings.Join(s.rules[nameOf(w)], " ") + " " + hintFor(state, w) + " " + w.Label
	switch known := s.known(w); {
	case partner != nil && partner.Value != "" && confirms.MatchString(nameOf(w)):
		return partner.Value
	case slices.Contains([]string{"date", "datetime", "time", "month", "week"}, field.Type):
		return s.moment(w, field, hint, partner)
	case field.Type == "number" || field.Type == "range":
		return s.number(field, hint)
	case known != "" && !strings.Contains(hint, "already") && (s.random.IntN(20) == 0 || mustExist.MatchString(hint) && s.random.IntN(4) > 0):
		return known
	}
	text := s.fromName(state, w, field, hint)
	// What is refused for no reason that can be read is often meant to be an identifier.
	if len(s.rules[nameOf(w)]) > 0 && plainWords.MatchString(text) && s.random.IntN(2) == 0 {
		text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	}
	if !isDate(w) && !isPhone(w) {
		text = cmp.Or(s.fromHint(hint), text)
	}
	if pattern, err := regexp.Compile("^(?:" + field.Pattern + ")$"); field.Pattern != "" && err == nil {
		for _, try := range []string{text, w.Placeholder, s.fake.Regex(field.Pattern)} {
			if text = try; pattern.MatchString(try) && try != "" {
				break
			}
		}
	}
	return fit(text, lengthsOf(field, hint))
}

// hintFor returns the text around a field: its help, or why it was refused.
func hintFor(state *gui.State, w *gui.Widget) string {
	hint := w.Placeholder + " " + w.Tooltip
	parent := state.Parent(w)
	if parent == nil {
		return hint + " " + w.Text
	}
	after := false
	for _, sibling := range parent.Children {
		if after && sibling.Field != nil {
			break
		}
		if after && sibling.Offers == 0 {
			hint += " " + sibling.Text
		}
		after = after || sibling == w
	}
	return hint
}

func (s *Source) fromHint(hint string) string {
	if m := digitRule.FindStringSubmatch(hint); m != nil {
		n, _ := strconv.Atoi(m[1])
		return s.fake.Numerify("1" + strings.Repeat("#", min(max(n, 1), 40)-1))
	}
	if rangeRule.MatchString(hint) && !strings.Contains(hint, "char") {
		return s.number(&gui.Field{}, hint)
	}
	if m := example.FindStringSubmatch(hint); m != nil && s.random.IntN(6) > 0 {
		return s.vary(m[1])
	}
	if code := codeShape.FindString(hint); code != "" && !dateRule.MatchString(hint) && s.random.IntN(4) > 0 {
		return s.vary(strings.NewReplacer("#", "0").Replace(code))
	}
	return ""
}

// vary often changes the last digits of an example, since the example itself may be taken.
func (s *Source) vary(text string) string {
	if end := lastDigits.FindStringIndex(text); end != nil && s.random.IntN(4) > 0 && !strings.ContainsAny(text, ":/") && strings.Count(text, "-") < 2 {
		return text[:end[0]] + s.fake.Numerify(strings.Repeat("#", end[1]-end[0]))
	}
	return text
}

func (s *Source) fromName(state *gui.State, w *gui.Widget, field *gui.Field, hint string) string {
	f := s.fake
	name := nameOf(w) + " " + field.Type
	has := func(words ...string) bool {
		for _, word := range words {
			if strings.Contains(" "+name+" ", word) {
				return true
			}
		}
		return false
	}
	mail := func() string { return strings.ToLower(f.LetterN(6)) + "@example.com" }
	switch {
	case searches.MatchString(name):
		return pick(s.random, "a", "in", s.wordOn(state), s.wordOn(state), f.Noun())
	case has("email", "e mail"):
		return mail()
	case has(" url", "website", "homepage", " link "):
		return "https://example.com/" + strings.ToLower(f.LetterN(5))
	case isPhone(w):
		return s.phone(hint)
	case has("zip", "postal", "postcode"):
		return f.Zip()
	case has("card number", "cc number", "credit card"):
		return "4242424242424242"
	case has("cvc", "cvv", " csc"):
		return "123"
	case has("iban"):
		return "GB82WEST12345698765432"
	case isDate(w) || strings.Contains(strings.ToLower(hint), "yyyy"):
		return s.day(name, hint).Format(layoutOf(state, w))
	case has(" time "):
		return "09:30"
	case has(" year"):
		return strconv.Itoa(s.today.Year())
	case numericName.MatchString(name) || has(" age ", " id "):
		return s.number(field, hint)
	case has("first name", "given name"):
		return f.FirstName()
	case has("last name", "family name", "surname"):
		return f.LastName()
	case has("user", "login", "slug", "handle"):
		return strings.ToLower(f.LetterN(7))
	case has("company", "organi"):
		return f.Company()
	case has("city", "town"):
		return f.City()
	case has("country"):
		return f.Country()
	case has("street", "address"):
		return f.Street()
	case has(" name"):
		return f.FirstName() + " " + f.LastName()
	case field.Type == "multiline":
		return f.Color() + " " + f.Fruit() + " for the " + f.Animal() + "."
	}
	return f.SafeColor() + " " + strings.ToLower(f.Fruit())
}

// wordOn returns a word from the screen's rows, for a search that finds something.
func (s *Source) wordOn(state *gui.State) string {
	word, rows := "e", 0
	for w := range state.Root.All() {
		if first, _, _ := strings.Cut(w.Text, " "); (w.Role == gui.Cell || w.Role == gui.ListItem) && len(first) > 2 && len(first) < 20 {
			if rows++; s.random.IntN(rows) == 0 {
				word = first
			}
		}
	}
	return word
}
