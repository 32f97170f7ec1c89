package source

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
)

const (
	// A longer line is a minifier's.
	longestLine = 240
	// A statement is looked for within so many bytes on either side of a column.
	reach = 100
)

// declaration matches a line that names a function: "function f(", "f = (a) =>", "f: function" or a method's "f(a) {".
var declaration = regexp.MustCompile(`\bfunction\*? +([\w$]+)|([\w$]+) *[:=] *(?:async +)?(?:function\b|(?:\(.*\)(?::[^=]+)?|[\w$]+) *=>)|` +
	`^\s*(?:(?:async|static|get|set|public|private|protected) +)*([\w$]+) *\([^()]*\)(?::[^={]+)? *\{\s*$`)

// A text is the lines of a file.
type text []string

// codeAt returns a line or, if that is a minifier's, the statement at the column.
func (t text) codeAt(line, column int) (code string, minified bool) {
	if line < 1 || line > len(t) {
		return "", false
	}
	whole := t[line-1]
	if len(whole) <= longestLine {
		return strings.TrimSpace(whole), false
	}
	at := offsetOf(whole, column)
	before, after := whole[max(0, at-reach):at], whole[at:min(len(whole), at+reach)]
	if end := strings.IndexAny(after, ";{}"); end >= 0 {
		after = after[:end]
	}
	return strings.ToValidUTF8(before[strings.LastIndexAny(before, ";{}")+1:]+after, ""), true
}

// offsetOf turns a column, which browsers count in UTF-16, into bytes.
func offsetOf(line string, column int) int {
	for offset, r := range line {
		if column <= 1 {
			return offset
		}
		column -= utf16.RuneLen(r)
	}
	return len(line)
}

// functionAt names the function around a line, going by indentation: a map does not say, and the browser knows only the minifier's name.
func (t text) functionAt(line int) string {
	if line < 1 || line > len(t) {
		return ""
	}
	depth := longestLine
	for _, each := range slices.Backward(t[:line]) {
		code := strings.TrimLeft(each, " \t")
		if indent := len(each) - len(code); indent < depth && strings.TrimSpace(code) != "" && len(each) <= longestLine {
			depth = indent
			if match := declaration.FindStringSubmatch(each); match != nil {
				if name := strings.Join(match[1:], ""); !slices.Contains([]string{"if", "for", "while", "switch", "catch", "function"}, name) {
					return name
				}
			}
		}
		if depth == 0 {
			break
		}
	}
	return ""
}
