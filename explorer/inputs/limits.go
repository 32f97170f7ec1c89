package inputs

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

var (
	rangeRule = regexp.MustCompile(`(?i)(?:between |from |\()\D?(-?\d[\d,]*)(?: and | to | ?[-–] ?)\D?(-?\d[\d,]*)`)
	leastRule = regexp.MustCompile(`(?i)(?:at least|minimum(?: of| is)?|min\.?|greater than|more than|above) \D?(\d[\d,]*)`)
	mostRule  = regexp.MustCompile(`(?i)(?:at most|maximum(?: of| is)?|max\.?|(?:no|not|not be|cannot be) (?:more|longer|greater) than|less than|up to|exceed|only) \D?(\d[\d,]*)`)
)

// limitsIn returns the least and the most that a text allows, or "" for either.
func limitsIn(hint string) (least, most string) {
	if m := mostRule.FindStringSubmatch(hint); m != nil {
		most, hint = m[1], strings.Replace(hint, m[0], "", 1)
	}
	if m := leastRule.FindStringSubmatch(hint); m != nil {
		least = m[1]
	}
	if m := rangeRule.FindStringSubmatch(hint); m != nil {
		least, most = m[1], m[2]
	}
	return strings.ReplaceAll(least, ",", ""), strings.ReplaceAll(most, ",", "")
}

// lengthsOf adds to a field's own limits those that a text gives in characters.
func lengthsOf(field *gui.Field, hint string) *gui.Field {
	if !strings.Contains(hint, "char") && !strings.Contains(hint, "letters") {
		return field
	}
	least, most := limitsIn(hint)
	shortest, _ := strconv.Atoi(least)
	longest, _ := strconv.Atoi(most)
	return &gui.Field{MinLength: max(field.MinLength, shortest), MaxLength: cmp.Or(longest, field.MaxLength)}
}

func (s *Source) number(field *gui.Field, hint string) string {
	least, most := field.Min, field.Max
	saidLeast, saidMost := limitsIn(hint)
	least, most = cmp.Or(saidLeast, least), cmp.Or(saidMost, most)
	high, errHigh := finite(most)
	low, errLow := finite(least)
	if errLow != nil {
		if low = 1; errHigh == nil {
			low = min(1, high)
		}
	}
	step, err := finite(field.Step)
	if err != nil || step <= 0 {
		step = 1
	}
	if errHigh != nil || field.Type != "range" {
		if errHigh != nil {
			high = math.Inf(1)
		}
		high = min(high, low+max(float64(pick(s.random, 4, 4, 20)), 4*step))
	}
	steps := int(min(max((high-low)/step, 0), 1e6))
	value := low + step*float64(s.random.IntN(steps+1))
	// Zero is for spoiling.
	if value == 0 && steps > 0 {
		value += step
	}
	return strconv.FormatFloat(math.Round(value*1e6)/1e6, 'f', -1, 64)
}

// finite refuses "NaN" and "Infinity", which a framework writes for a limit that was not set.
func finite(text string) (float64, error) {
	number, err := strconv.ParseFloat(text, 64)
	if err == nil && !(math.Abs(number) < 1e100) {
		return 0, strconv.ErrRange
	}
	return number, err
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
