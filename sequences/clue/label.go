package clue

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Key returns what is compared when labels are matched. Letter case, spacing,
// the shape of quotation marks, the glyphs of icon fonts and a trailing colon
// or asterisk make no difference. A space between digits does.
func Key(label string) string {
	var b strings.Builder
	b.Grow(len(label))
	afterDigit, spaced := false, false
	for _, r := range norm.NFC.String(label) {
		if unicode.IsSpace(r) || isUnread(r) {
			spaced = true
			continue
		}
		digit := '0' <= r && r <= '9'
		if digit && afterDigit && spaced {
			b.WriteByte(' ')
		}
		afterDigit, spaced = digit, false
		b.WriteRune(fold(r))
	}
	return trimMarks(b.String())
}

func fold(r rune) rune {
	switch r {
	case '‘', '’':
		return '\''
	case '“', '”':
		return '"'
	default:
		return unicode.ToLower(unicode.ToUpper(r))
	}
}

func isUnread(r rune) bool { return r >= utf8.RuneSelf && unicode.In(r, unicode.Co, unicode.Cf) }

func trimMarks(label string) string {
	if trimmed := strings.TrimRight(label, ":*： "); trimmed != "" {
		return trimmed
	}
	return label
}

// tidy returns the label as a script shows it, with the same key.
func tidy(label string) string {
	parts := strings.FieldsFunc(label, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Co, r) })
	return trimMarks(strings.Join(parts, " "))
}

// Durability is how likely a text is to be there on the next visit.
type durability int

const (
	lasting  durability = iota
	doubtful            // a number, a date or a long text: an identity as often as not
	fleeting            // a clock, a generated id, or seen to change
)

// longLabel is the length past which a text is prose rather than a label.
const longLabel = 60

var (
	clock     = regexp.MustCompile(`(?i)\d:\d\d|\bago\b|\bjust now\b`)
	hexRun    = regexp.MustCompile(`(?i)[0-9a-f]{8,}`)
	countLike = regexp.MustCompile(`^\P{L}*(\d|$)|\(\d+\)|: ?\d|\d[-/.,]\d|\d ?%|\d{4}`)
)

func durabilityOf(text string, unstable func(string) bool) durability {
	hasDigit := strings.ContainsAny(text, "0123456789")
	switch {
	case unstable != nil && unstable(text), clock.MatchString(text), hasDigit && hexRun.MatchString(text):
		return fleeting
	case utf8.RuneCountInString(text) > longLabel, !hasLetter(text), hasDigit && countLike.MatchString(text):
		return doubtful
	default:
		return lasting
	}
}

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func isWording(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}
