package words

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// An Error is a mistake at a column, counted in characters from 1.
type Error struct {
	Column  int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("column %d: %s", e.Column, e.Message) }

type token struct {
	text   string
	quoted bool
	offset int
}

// A Line is read from left to right. A copy is a bookmark.
type Line struct {
	source string
	rest   []token
}

// Split cuts a line into words and quoted texts, and drops its comment.
func Split(source string) (*Line, error) {
	l := &Line{source: source}
	for rest := source; ; {
		rest = strings.TrimLeftFunc(rest, isBlank)
		if rest == "" || rest[0] == '#' {
			return l, nil
		}
		t := token{offset: len(source) - len(rest)}
		first, size := utf8.DecodeRuneInString(rest)
		if closers := closersOf(first); closers != "" {
			var problem string
			if t.text, rest, problem = unquote(rest[size:], closers); problem != "" {
				return nil, l.errorAt(len(source)-len(rest), problem)
			}
			t.quoted = true
		} else {
			end := strings.IndexFunc(rest+" ", func(r rune) bool { return isBlank(r) || r == '"' || r == '“' })
			t.text, rest = rest[:end], rest[end:]
		}
		l.rest = append(l.rest, t)
	}
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// closersOf knows the quotation marks that editors put in place of typed ones.
func closersOf(opener rune) string {
	switch opener {
	case '"', '\'':
		return string(opener)
	case '“', '”', '„':
		return `”“"`
	case '‘':
		return "’'"
	case '«':
		return "»"
	default:
		return ""
	}
}

func unquote(source, closers string) (text, rest, problem string) {
	var b strings.Builder
	for source != "" {
		r, size := utf8.DecodeRuneInString(source)
		switch {
		case strings.ContainsRune(closers, r):
			return b.String(), source[size:], ""
		case r == '\u00a0':
			// Editors slip these in unseen; one that is meant is written as an escape.
			b.WriteByte(' ')
		case r != '\\':
			b.WriteRune(r)
		case strings.HasPrefix(source, `\'`):
			b.WriteByte('\'')
			size++
		default:
			value, multibyte, tail, err := strconv.UnquoteChar(source, '"')
			if err != nil {
				return "", source, `expected an escape such as \n, \" or \u00e9; write a backslash as \\`
			}
			if size = len(source) - len(tail); multibyte {
				b.WriteRune(value)
			} else {
				b.WriteByte(byte(value)) //nolint:gosec // an escape that is not multibyte is one byte
			}
		}
		source = source[size:]
	}
	return "", "", "expected a closing quotation mark"
}

// Done reports whether the whole line has been read.
func (l *Line) Done() bool { return len(l.rest) == 0 }

// Take reads the first of the phrases that comes next, in any letter case.
func (l *Line) Take(phrases ...string) bool {
	for _, phrase := range phrases {
		if n := l.lengthOf(phrase); n > 0 {
			l.rest = l.rest[n:]
			return true
		}
	}
	return false
}

// Sees is Take without the reading.
func (l *Line) Sees(phrases ...string) bool {
	ahead := *l
	return ahead.Take(phrases...)
}

func (l *Line) lengthOf(phrase string) (n int) {
	for word := range strings.FieldsSeq(phrase) {
		if n == len(l.rest) || l.rest[n].quoted || !strings.EqualFold(l.rest[n].text, word) {
			return 0
		}
		n++
	}
	return n
}

// Quoted reads a quoted text, if one comes next.
func (l *Line) Quoted() (string, bool) { return l.next(true) }

// Word reads a bare word, if one comes next.
func (l *Line) Word() (string, bool) { return l.next(false) }

func (l *Line) next(quoted bool) (string, bool) {
	if l.Done() || l.rest[0].quoted != quoted {
		return "", false
	}
	text := l.rest[0].text
	l.rest = l.rest[1:]
	return text, true
}

// Text reads a quoted text, or else bare words up to one of the phrases.
func (l *Line) Text(until ...string) (string, bool) {
	if text, ok := l.Quoted(); ok {
		return text, true
	}
	var bare []string
	for !l.Sees(until...) {
		word, ok := l.Word()
		if !ok {
			break
		}
		bare = append(bare, word)
	}
	return strings.Join(bare, " "), bare != nil
}

// Expected returns the error that what should have come next did not.
func (l *Line) Expected(what string) error {
	const shown = 40
	if l.Done() {
		return l.Errorf("expected %s, but the line ends", what)
	}
	return l.Errorf("expected %s, found %.*q", what, shown, l.rest[0].text)
}

// Errorf returns an error at what comes next.
func (l *Line) Errorf(format string, args ...any) error {
	offset := len(strings.TrimRightFunc(l.source, isBlank))
	if !l.Done() {
		offset = l.rest[0].offset
	}
	return l.errorAt(offset, fmt.Sprintf(format, args...))
}

func (l *Line) errorAt(offset int, message string) error {
	return &Error{Column: utf8.RuneCountInString(l.source[:offset]) + 1, Message: message}
}
