package sequences

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/sequences/clue/words"
)

// MaxSize is the size in bytes of the largest script that is read.
const MaxSize = 4 << 20

// A SyntaxError is a mistake in a script. Lines and columns count from 1.
type SyntaxError struct {
	Path         string
	Line, Column int
	Message      string
}

func (e *SyntaxError) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.Path, e.Line, e.Column, e.Message)
}

// ParseFile reads the script in a file.
func ParseFile(path string) (*Script, error) {
	file, err := os.Open(path) //nolint:gosec // the user names the script
	if err != nil {
		return nil, err
	}
	defer file.Close()
	source, err := io.ReadAll(io.LimitReader(file, MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Parse(path, source)
}

var (
	lineBreak  = regexp.MustCompile(`\r\n|\n|\r`)
	lineNumber = regexp.MustCompile(`^\d+[.):]?$`)
)

// Parse reads a script in UTF-8, or in UTF-16 with a byte order mark. The name
// is for messages.
func Parse(name string, source []byte) (*Script, error) {
	if len(source) > MaxSize {
		return nil, fmt.Errorf("%s: a script may be at most %d MiB; split it into several", name, MaxSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	script := &Script{Path: name}
	for i, line := range lineBreak.Split(string(text), -1) {
		if mistake, ok := errors.AsType[*words.Error](script.readLine(line, i+1)); ok {
			return nil, &SyntaxError{name, i + 1, mistake.Column, mistake.Message}
		}
	}
	if len(script.Steps) == 0 {
		return nil, &SyntaxError{name, 1, 1, `expected a step, such as Open "/", but the script has none`}
	}
	return script, nil
}

func (s *Script) readLine(text string, number int) error {
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		at := strings.IndexAny(text, "\x00\ufffd")
		return &words.Error{Column: utf8.RuneCountInString(text[:at]) + 1, Message: "expected UTF-8 text; save the file as UTF-8"}
	}
	line, err := words.Split(text)
	if err != nil {
		return err
	}
	if line.Done() {
		if _, comment, ok := strings.Cut(text, "#"); ok && s.Steps == nil && s.Uses == nil && s.Device == "" {
			s.Header = append(s.Header, strings.TrimRight(strings.TrimPrefix(printable(comment), " "), " "))
		}
		return nil
	}
	ahead := *line
	if word, _ := ahead.Word(); lineNumber.MatchString(word) {
		*line = ahead
	}
	if line.Take("use the", "use") {
		return s.readUse(line, number)
	}
	step, err := readStep(line)
	step.Line = number
	s.Steps = append(s.Steps, step)
	return err
}

func (s *Script) readUse(line *words.Line, number int) error {
	if line.Take("device") {
		return s.readDevice(line)
	}
	for _, kind := range []string{"oracles", "protocol", "login", "settings"} {
		if !line.Take(kind) {
			continue
		}
		line.Take("in", "from")
		path, _ := line.Quoted()
		if path == "" {
			return line.Expected("a file's path in quotation marks")
		}
		if !line.Done() {
			return line.Expected(endOfLine)
		}
		// A script that was written on Windows is replayed elsewhere.
		s.Uses = append(s.Uses, Use{kind, strings.ReplaceAll(path, `\`, "/"), number})
		return nil
	}
	return line.Expected("oracles, protocol, login, settings or device")
}

func (s *Script) readDevice(line *words.Line) error {
	before := *line
	name, _ := line.Text()
	device, err := configs.FindDevice(name)
	if err != nil {
		return before.Errorf("%v", err)
	}
	if !line.Done() {
		return line.Expected(endOfLine)
	}
	s.Device = device.Name
	return nil
}
