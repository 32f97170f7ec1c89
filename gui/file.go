package gui

import "strings"

// SampleFile returns the name of a file that a chooser with this Accept takes.
func SampleFile(accept string) string {
	first, _, _ := strings.Cut(strings.ToLower(accept), ",")
	kind, subtype, isType := strings.Cut(strings.TrimSpace(first), "/")
	subtype, _, _ = strings.Cut(subtype, "+")
	switch {
	case strings.HasPrefix(kind, "."):
		return "sample" + kind
	case kind == "image" && subtype == "*":
		return "sample.png"
	case isType && subtype != "*" && subtype != "plain":
		return "sample." + subtype
	default:
		return "sample.txt"
	}
}
