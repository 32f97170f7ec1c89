package inputs

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

// password passes the usual rules, and is the same everywhere so that its confirmation matches.
const password = "Tr0ub4dor&Three"

var (
	camelCase = regexp.MustCompile(`([a-z])([A-Z])`)
	example   = regexp.MustCompile(`(?i)(?:e\.g\.|for example|such as|like|example:|format:?)[ ,]*["“']?([^\s"”',;)]*[^\s"”',;).])`)
	digitRule = regexp.MustCompile(`(?i)(\d+)[ -](digits?|numbers)`)
	leastRule = regexp.MustCompile(`(?i)(?:at least|minimum(?: of)?|min\.?) (\d+) char`)
	rangeRule = regexp.MustCompile(`(?i)(?:between|from) (-?\d+) (?:and|to) (-?\d+)`)
	dateRule  = regexp.MustCompile(`(?i)(dd|mm|yyyy)[./-](dd|mm)[./-](dd|yyyy)`)
	laterDate = regexp.MustCompile(`\b(end|to|until|due|expir\w*|return|check ?out|deadline|finish)\b`)
)

func nameOf(w *gui.Widget) string {
	name := w.Label
	if w.Field != nil {
		name += " " + camelCase.ReplaceAllString(w.Field.Name, "$1 $2") + " " + w.Field.Purpose
	}
	return strings.ToLower(strings.NewReplacer("_", " ", "-", " ").Replace(name))
}

// Valid returns a value that the field should accept, going by its type, its
// limits, its name, and what the screen says next to it.
func (s *Source) Valid(state *gui.State, w *gui.Widget) string {
	if text, ok := s.Given(state, w); ok {
		return text
	}
	field := cmp.Or(w.Field, &gui.Field{})
	switch field.Type {
	case "choice":
		// The first option is often only a prompt.
		if len(field.Options) > 1 && s.random.IntN(8) > 0 {
			return pick(s.random, field.Options[1:]...)
		}
		return pick(s.random, field.Options...)
	case "file":
		return gui.SampleFile(field.Accept)
	case "color":
		return s.fake.HexColor()
	case "password":
		return fit(password, field)
	case "date", "datetime", "time", "month", "week":
		return s.moment(w, field)
	}
	if known := s.accepted[nameOf(w)]; len(known) > 0 && s.random.IntN(4) == 0 {
		return pick(s.random, known...)
	}
	hint := hintFor(state, w)
	if field.Type == "number" || field.Type == "range" {
		return s.number(field, hint)
	}
	text := cmp.Or(s.fromHint(hint), s.fromName(w, field, hint))
	if pattern, err := regexp.Compile("^(?:" + field.Pattern + ")$"); field.Pattern != "" && err == nil {
		for _, try := range []string{text, w.Placeholder, s.fake.Regex(field.Pattern)} {
			if text = try; pattern.MatchString(try) && try != "" {
				break
			}
		}
	}
	return fit(text, field)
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
	if m := example.FindStringSubmatch(hint); m != nil && s.random.IntN(4) > 0 {
		return reserved(m[1])
	}
	return ""
}

// reserved moves an example address to a domain that reaches nobody.
func reserved(text string) string {
	if user, _, isMail := strings.Cut(text, "@"); isMail {
		return user + "@example.com"
	}
	if strings.Contains(text, "://") || strings.HasPrefix(text, "www.") {
		return "https://example.com/"
	}
	return text
}

func (s *Source) fromName(w *gui.Widget, field *gui.Field, hint string) string {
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
	case has("email", "e mail"):
		return mail()
	case has(" url", "website", "homepage", " link "):
		return "https://example.com/" + strings.ToLower(f.LetterN(5))
	case has("phone", " tel ", "mobile", " fax "):
		return f.Numerify("20255501##")
	case has("zip", "postal", "postcode"):
		return f.Zip()
	case has("card number", "cc number", "credit card"):
		return "4242424242424242"
	case has("cvc", "cvv", " csc"):
		return "123"
	case has("iban"):
		return "GB82WEST12345698765432"
	case has(" date", "birth", "deadline") || strings.Contains(strings.ToLower(hint), "yyyy"):
		return s.day(name).Format(dateLayout(hint))
	case has(" time "):
		return "09:30"
	case has(" year"):
		return strconv.Itoa(s.today.Year())
	case has("amount", "price", "quantity", " qty", "count ", " age ", "total", "number", " rate", "percent", "discount", "stock", " id ", "size", "cost", "limit"):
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
	case has("search", "filter", "query", " q "):
		return pick(s.random, "a", "e", "in", "se", "the", f.Noun())
	case field.Type == "multiline":
		return f.Color() + " " + f.Fruit() + " for the " + f.Animal() + "."
	}
	text := f.SafeColor() + " " + strings.ToLower(f.Fruit())
	if m := leastRule.FindStringSubmatch(hint); m != nil {
		least, _ := strconv.Atoi(m[1])
		return fit(text, &gui.Field{MinLength: least})
	}
	return text
}

func dateLayout(hint string) string {
	layout := dateRule.FindString(hint)
	return cmp.Or(strings.NewReplacer("dd", "02", "mm", "01", "yyyy", "2006").Replace(strings.ToLower(layout)), time.DateOnly)
}

// day keeps the end of a range after its start, and a birthday in the past.
func (s *Source) day(name string) time.Time {
	switch {
	case strings.Contains(name, "birth") || strings.Contains(name, "bday"):
		return s.today.AddDate(-20-s.random.IntN(40), 0, -s.random.IntN(300))
	case laterDate.MatchString(name):
		return s.today.AddDate(0, 0, 15+s.random.IntN(14))
	default:
		return s.today.AddDate(0, 0, 1+s.random.IntN(13))
	}
}

func (s *Source) moment(w *gui.Widget, field *gui.Field) string {
	day := s.day(nameOf(w))
	clock := fmt.Sprintf("%02d:%02d", 9+s.random.IntN(4), 30*s.random.IntN(2))
	if laterDate.MatchString(nameOf(w)) {
		clock = fmt.Sprintf("%02d:00", 14+s.random.IntN(4))
	}
	year, week := day.ISOWeek()
	text := map[string]string{
		"date": day.Format(time.DateOnly), "datetime": day.Format(time.DateOnly) + "T" + clock, "time": clock,
		"month": day.Format("2006-01"), "week": fmt.Sprintf("%d-W%02d", year, week),
	}[field.Type]
	// These forms sort as text.
	if field.Max != "" {
		text = min(text, field.Max)
	}
	return max(text, field.Min)
}

func (s *Source) number(field *gui.Field, hint string) string {
	least, most := field.Min, field.Max
	if m := rangeRule.FindStringSubmatch(hint); m != nil {
		least, most = cmp.Or(least, m[1]), cmp.Or(most, m[2])
	}
	high, errHigh := strconv.ParseFloat(most, 64)
	low, errLow := strconv.ParseFloat(least, 64)
	if errLow != nil {
		if low = 1; errHigh == nil {
			low = min(1, high)
		}
	}
	step, err := strconv.ParseFloat(field.Step, 64)
	if err != nil || step <= 0 {
		step = 1
	}
	if errHigh != nil || field.Type != "range" {
		if errHigh != nil {
			high = math.Inf(1)
		}
		high = min(high, low+max(20, 5*step))
	}
	steps := int(min(max((high-low)/step, 0), 1e6))
	value := low + step*float64(s.random.IntN(steps+1))
	// Zero is for spoiling.
	if value == 0 && steps > 0 {
		value += step
	}
	return strconv.FormatFloat(math.Round(value*1e6)/1e6, 'f', -1, 64)
}

func fit(text string, field *gui.Field) string {
	runes := []rune(text)
	for len(runes) < min(field.MinLength, 2000) {
		runes = append(runes, 'a')
	}
	if field.MaxLength > 0 {
		runes = runes[:min(len(runes), field.MaxLength)]
	}
	return string(runes)
}
