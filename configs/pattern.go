package configs

import "regexp"

// A Pattern is a regular expression that ignores letter case. Its Regexp is
// nil if it was not set.
type Pattern struct{ *regexp.Regexp }
