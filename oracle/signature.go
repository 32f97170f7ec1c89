package oracle

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"
)

// ID is the same for every occurrence of one cause, in any run.
func (v Verdict) ID() string {
	sum := sha256.Sum256([]byte(v.Oracle + "\x00" + Gist(cmp.Or(v.Cause, v.Message)) + "\x00" + v.Place))
	return hex.EncodeToString(sum[:4])
}

// Quoted data may quote in turn, as "no column "a" here" does.
var doubleQuoted = regexp.MustCompile(`"(?: "[^"\s,.;:)\\][^"\\]*"|[^"\\]|\\.)*"|“[^”]*”`)

var changingParts = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`\b(https?|wss?)://[^/\s"']+`), ""},
	{regexp.MustCompile(`([?&][\w.\[\]%-]+)=[^&\s"']*`), "$1"},
	{doubleQuoted, `"…"`},
	// A parser stops at another letter in each text.
	{regexp.MustCompile(`\b(token|character) '\w'`), "$1 '…'"},
	// A name in single quotes tells one cause from another; anything else there is data.
	{regexp.MustCompile(`(^|[\s(:])'[^']*[^'\w$.-][^']*'([\s).,:]|$)`), "$1'…'$2"},
	{regexp.MustCompile(`(?i)\b[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}\b`), "#"},
	{regexp.MustCompile(`(?i)\b(0x)?([a-f]*\d[0-9a-f]{5,}|[a-f]{3,}\d[0-9a-f]{2,})\b|\b\w*\d\w*[a-z]\w*\d\w{5,}\b`), "#"},
	// A long run of digits has already been taken for an id, as in 0.30000000000000004.
	{regexp.MustCompile(`-?[\d#]+([.,:][\d#]+)*(e[+-]?\d+)?`), "#"},
	{regexp.MustCompile(`\s+`), " "},
}

// Gist returns a message without the parts that change from one occurrence to
// the next: hosts, numbers, ids, quoted data and the values in a query.
func Gist(message string) string {
	for _, part := range changingParts {
		message = part.pattern.ReplaceAllString(message, part.with)
	}
	return strings.TrimSpace(message)
}

// oneLine makes a message of a text that may be long and have several lines.
func oneLine(text string) string {
	const longest = 300
	text, _, _ = strings.Cut(strings.TrimSpace(text), "\n")
	if runes := []rune(text); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return text
}

// Is reports whether the verdict is the fault that a script's check names: the
// same oracle, with a message that holds the given one, changing parts aside.
func (v Verdict) Is(oracle, message string) bool {
	if !strings.EqualFold(v.Oracle, oracle) {
		return false
	}
	if same, sorted := v.isOfSort(message); sorted {
		return same
	}
	// Not every platform can tell which function froze.
	if v.Oracle == Freeze && strings.HasPrefix(message, v.Message+" in ") {
		return true
	}
	return strings.Contains(v.Message, message) || strings.Contains(Gist(v.Message), Gist(message)) || sameInOtherWords(v.Message, message)
}
