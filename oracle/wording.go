package oracle

import (
	"regexp"
	"slices"
)

// A wording is how two engines put one kind of error. A pattern's first
// group that matches is the name of what the error is about.
type wording struct{ v8, spiderMonkey *regexp.Regexp }

func worded(v8, spiderMonkey string) wording {
	return wording{regexp.MustCompile(v8), regexp.MustCompile(spiderMonkey)}
}

var wordings = []wording{
	worded(`Cannot (?:read|set) properties of \w+(?: \((?:reading|setting) '(.*)'\))?|Cannot destructure|Cannot convert undefined or null|is not iterable`,
		`can't access property (?:"(.*)"|)|\S is (?:undefined|null)\b|has no properties|can't convert \w+ to object`),
	worded(`is not iterable|Spread syntax requires`, `is not iterable`),
	// Each prints the expression in its own way, but for its last name.
	worded(`[)\]]\.([\w$]+) is not a (?:function|constructor)$`, `([\w$]+) is not a (?:function|constructor)$`),
	worded(`[)\]] is not a (?:function|constructor)$`, ` is not a (?:function|constructor)$`),
	worded(`Cannot access '(.*)' before initialization`, `can't access lexical declaration '(.*)' before initialization`),
	worded(`Assignment to constant variable`, `invalid assignment to const`),
	worded(`ReferenceError: (\S+) is not defined`, `assignment to undeclared variable (\S+)`),
	worded(`Cannot (?:assign to read only|add|set|create|define|redefine|delete) property '?([\w$]+)`,
		`"(.*)" is read-only|can't (?:define|assign to|redefine non-configurable) property "([^"]*)"|getter-only property "(.*)"|can't be deleted`),
	worded(`Maximum call stack size`, `too much recursion`),
	worded(`is not valid JSON|in JSON at position|end of JSON input|after JSON at position`, `JSON\.parse: `),
	worded(`Converting circular structure`, `cyclic object value`),
	worded(`Invalid time value`, `(?:invalid date|date value is not finite)`),
	worded(`Invalid (?:array|string|typed array) length|Invalid count value`, `invalid array length|repeat count must|allocation size overflow`),
	worded(`argument must be between|Invalid code point|value is out of range`, `precision \S+ out of range|radix must be|not a valid code point|can't be greater|is out of range|invalid digits value`),
	worded(`Reduce of empty array`, `reduce of empty array`),
	worded(`URI malformed`, `malformed URI sequence`),
	worded(`BigInt`, `BigInt`),
	worded(`Cannot convert (?:object to primitive|a Symbol)`, `can't convert`),
	worded(`Cannot use 'in' operator|side of 'instanceof'`, `cannot use 'in' operator|right-hand side of 'in'|invalid 'instanceof' operand`),
	worded(`cannot be invoked without 'new'|Please use the 'new' operator|requires 'new'`, `must be invoked with 'new'|without new is forbidden|'new' is required`),
	worded(`Illegal invocation|called on incompatible receiver`, `does not implement interface|called on incompatible`),
	worded(`Invalid (?:currency code|language tag|time zone)|Incorrect locale|Currency code is required`, `(?:invalid|undefined) (?:currency|language tag|time zone)`),
	worded(`Failed to fetch$`, `NetworkError when attempting to fetch`),
	worded(`Failed to fetch dynamically imported`, `error loading dynamically imported`),
	worded(`SyntaxError: (?:Unexpected|Invalid|Identifier|missing|Illegal|Cannot use|The requested module)`, `SyntaxError: (?:[a-z'"\x60]|The requested module)`),
	// The DOM's errors have the same class in every browser, and little else.
	worded(`Failed to (?:execute|construct|set|read)|AbortError: `,
		`Error: \w+(?:\.\w+| constructor)(?: setter| getter)?: |\b(?:Abort|Constraint|Data\w*|Hierarchy\w+|IndexSize|Invalid\w+|Network|Not\w+|Quota\w+|Security)Error: `),
}

var errorClass = regexp.MustCompile(`\b\w*Error\b`)

// sameInOtherWords reports whether two messages may be one error, as Chromium and Firefox word it.
// In doubt they are, since a fault must not pass as fixed for its wording.
func sameInOtherWords(a, b string) bool {
	return slices.ContainsFunc(wordings, func(w wording) bool { return w.covers(a, b) || w.covers(b, a) })
}

func (w wording) covers(v8, spiderMonkey string) bool {
	one, other := w.v8.FindStringSubmatch(v8), w.spiderMonkey.FindStringSubmatch(spiderMonkey)
	if one == nil || other == nil {
		return false
	}
	// Firefox alone has InternalError.
	class := errorClass.FindString(spiderMonkey)
	return agree(subjectOf(one), subjectOf(other)) && (class == "InternalError" || agree(errorClass.FindString(v8), class))
}

func agree(a, b string) bool { return a == "" || b == "" || Gist(a) == Gist(b) }

func subjectOf(match []string) string {
	for _, group := range match[1:] {
		if group != "" {
			return group
		}
	}
	return ""
}
