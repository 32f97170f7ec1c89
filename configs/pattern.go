package configs

import (
	"errors"
	"fmt"
	"regexp"
	"regexp/syntax"
	"strings"
)

// A Pattern is a regular expression that ignores letter case. Its Regexp is
// nil if it was not set.
type Pattern struct{ *regexp.Regexp }

// String gives the expression that is matched, or "" if there is none.
func (p Pattern) String() string {
	if p.Regexp == nil {
		return ""
	}
	return p.Regexp.String()
}

// ParsePattern compiles a pattern.
func ParsePattern(text string) (Pattern, error) {
	if text == "" {
		return Pattern{}, errors.New("an empty pattern would match everything")
	}
	compiled, err := regexp.Compile("(?i)" + text)
	if cause, ok := errors.AsType[*syntax.Error](err); ok {
		advice := `write \ before a sign to mean the sign itself`
		if strings.HasPrefix(cause.Expr, "(?") {
			advice = "look-ahead and look-behind are not supported"
		}
		return Pattern{}, fmt.Errorf("%#q is not a regular expression: %s; %s", text, cause.Code, advice)
	}
	return Pattern{compiled}, err
}
