package inputs

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

var (
	laterDate = regexp.MustCompile(`\b(end|to|until|due|expir\w*|return|check ?out|deadline|finish)\b`)
	dateName  = regexp.MustCompile(`(?i)\bdate\b|birth|deadline|yyyy`)
	pastRule  = regexp.MustCompile(`(?i)(not|cannot|can.t|n.t) be in the future|must be in the past|(not|no) later than today`)
)

// day is a working day. It keeps the end of a range after its start, and a birthday in the past.
func (s *Source) day(name, hint string) time.Time {
	day := s.today.AddDate(0, 0, 1+s.random.IntN(11))
	switch {
	case strings.Contains(name, "birth") || strings.Contains(name, "bday") || strings.Contains(name, "dob"):
		return s.today.AddDate(-20-s.random.IntN(40), 0, -s.random.IntN(300))
	case pastRule.MatchString(hint):
		day = day.AddDate(0, 0, -15)
	case laterDate.MatchString(name):
		day = day.AddDate(0, 0, 15)
	}
	for day.Weekday() == time.Saturday || day.Weekday() == time.Sunday {
		day = day.AddDate(0, 0, 1)
	}
	return day
}

func (s *Source) moment(w *gui.Widget, field *gui.Field, hint string, partner *gui.Widget) string {
	day := s.day(nameOf(w), hint)
	if partner != nil && !pastRule.MatchString(hint) && laterDate.MatchString(nameOf(w)) {
		if start, err := time.Parse(time.DateOnly, partner.Value); err == nil {
			day = start.AddDate(0, 0, 1+s.random.IntN(7))
		}
	}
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

// isDate reports whether a plain text box asks for a date.
func isDate(w *gui.Widget) bool { return dateName.MatchString(nameOf(w) + " " + w.Placeholder) }

func layoutOf(state *gui.State, w *gui.Widget) string {
	layout := dateRule.FindString(hintFor(state, w) + " " + w.Label)
	if layout == "" || w.Field.Type == "date" {
		return time.DateOnly
	}
	return strings.NewReplacer("dd", "02", "mm", "01", "yyyy", "2006").Replace(strings.ToLower(layout))
}
