package web

import "strings"

const longestLogLine = 4000

// LogLine joins the arguments of a console call, filling in %s and its like.
func LogLine(args []string) string {
	if len(args) == 0 {
		return ""
	}
	var line strings.Builder
	format, rest := args[0], args[1:]
	for len(rest) > 0 {
		before, after, found := strings.Cut(format, "%")
		if !found || after == "" {
			break
		}
		line.WriteString(before)
		switch after[0] {
		case 's', 'd', 'i', 'f', 'o', 'O':
			line.WriteString(rest[0])
			rest = rest[1:]
		case 'c': // a style
			rest = rest[1:]
		default:
			line.WriteString("%" + after[:1])
		}
		format = after[1:]
	}
	line.WriteString(strings.Join(append([]string{format}, rest...), " "))
	return strings.ToValidUTF8(line.String()[:min(line.Len(), longestLogLine)], "")
}
