package sequences

import "regexp"

// Text is literal text mixed with variables, written ${NAME}. A dollar sign
// that would start a variable is written ${$}.
type Text string

var variable = regexp.MustCompile(`\$\{(\$|[A-Za-z_]\w*)\}`)

// Literal returns the Text that stands for exactly text.
func Literal(text string) Text {
	return Text(variable.ReplaceAllStringFunc(text, func(match string) string { return "${$}" + match[1:] }))
}

// Variable returns the Text that stands for a variable's value.
func Variable(name string) Text { return Text("${" + name + "}") }

// A Part is a piece of literal text, or else the name of a variable.
type Part struct{ Literal, Variable string }

// Parts takes the text apart.
func (t Text) Parts() []Part {
	var parts []Part
	text, from := string(t), 0
	for _, match := range variable.FindAllStringSubmatchIndex(text, -1) {
		part := Part{Variable: text[match[2]:match[3]]}
		if part.Variable == "$" {
			part = Part{Literal: "$"}
		}
		parts, from = append(parts, Part{Literal: text[from:match[0]]}, part), match[1]
	}
	return append(parts, Part{Literal: text[from:]})
}
