package sequences

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/agnivade/levenshtein"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences/clue"
	"github.com/rummage-gui/rummage/sequences/clue/words"
)

const endOfLine = "the end of the line"

// A mismatch is where a line parts from a form, and what the form goes on with.
type mismatch struct {
	at       words.Line
	expected string
}

func (m *mismatch) Error() string { return m.Unwrap().Error() }
func (m *mismatch) Unwrap() error { return m.at.Expected(m.expected) }

// readStep tries every command, and else reports on those that got furthest.
func readStep(line *words.Line) (Step, error) {
	var furthest *words.Error
	var at words.Line
	var expected []string
	for _, command := range commands {
		verb, _, _ := strings.Cut(command.form, " ")
		if !line.Sees(spellingsOf(verb)...) {
			continue
		}
		step, err := command.read(*line)
		mistake, failed := errors.AsType[*words.Error](err)
		if !failed {
			return step, nil
		}
		if furthest == nil || mistake.Column > furthest.Column {
			furthest, expected = mistake, nil
		}
		m, ok := errors.AsType[*mismatch](err)
		if ok && mistake.Column == furthest.Column && !slices.Contains(expected, m.expected) {
			at, expected = m.at, append(expected, m.expected)
		} else if !ok && mistake.Column == furthest.Column {
			furthest, expected = mistake, nil
		}
	}
	switch {
	case furthest == nil:
		return Step{}, unknownVerb(line)
	case expected != nil:
		return Step{}, at.Expected(alternatives(expected))
	default:
		return Step{}, furthest
	}
}

func unknownVerb(line *words.Line) error {
	const slip = 2 // letters
	ahead := *line
	word, _ := ahead.Word()
	var verbs []string
	for _, command := range commands {
		first, _, _ := strings.Cut(command.form, " ")
		verb := spellingsOf(first)[0]
		if len(word) > slip+1 && len(word) < 2*len(verb) && levenshtein.ComputeDistance(strings.ToLower(word), strings.ToLower(verb)) <= slip {
			return line.Errorf("expected a step, found %q; did you mean %s?", word, verb)
		}
		if !slices.ContainsFunc(verbs, func(known string) bool { return strings.HasPrefix(known, verb) }) {
			verbs = append(verbs, verb)
		}
	}
	return line.Expected("a step that starts with " + alternatives(verbs))
}

func alternatives(list []string) string {
	last := len(list) - 1
	if last == 0 {
		return list[0]
	}
	return strings.Join(list[:last], ", ") + " or " + list[last]
}

func (c command) read(line words.Line) (Step, error) {
	step, fault := Step{Kind: c.kind}, Fault{}
	form := strings.Fields(c.form)
	for i, word := range form {
		if isSlot(word) {
			if err := readSlot(&line, form[i:], &step, &fault); err != nil {
				return Step{}, err
			}
		} else if !line.Take(spellingsOf(word)...) && word[0] != '[' {
			return Step{}, &mismatch{line, strconv.Quote(phrase(form[i:]))}
		}
	}
	switch {
	case !line.Done():
		return Step{}, &mismatch{line, endOfLine}
	case c.kind != "":
		return step, nil
	case c.condition == "":
		return Step{Check: &Check{Fault: &fault}}, nil
	default:
		return Step{Check: &Check{Target: step.Target, Condition: c.condition, Value: step.Text}}, nil
	}
}

// phrase returns the words of a form up to its next slot.
func phrase(form []string) string {
	var fixed []string
	for _, word := range form {
		if isSlot(word) {
			break
		}
		fixed = append(fixed, spellingsOf(word)[0])
	}
	return strings.Join(fixed, " ")
}

// readSlot fills the slot that form starts with.
func readSlot(line *words.Line, form []string, step *Step, fault *Fault) (err error) {
	var following []string
	if len(form) > 1 {
		following = spellingsOf(form[1])
	}
	if slices.Contains(following, waySlot) {
		following = step.Kind.Ways()
	}
	before, ok := *line, true
	switch form[0] {
	case targetSlot:
		step.Target, err = clue.Read(line, following...)
	case destinationSlot:
		step.Destination, err = clue.Read(line)
	case oracleSlot:
		fault.Oracle, ok = line.Quoted()
	case messageSlot:
		fault.Message, ok = line.Quoted()
	default:
		var text string
		text, ok = line.Text(following...)
		if text, err = checkedText(form[0], text, step.Kind.Ways()); err != nil {
			return before.Errorf("%v", err)
		}
		step.Text = Text(text)
	}
	if !ok {
		return &mismatch{before, "a text in quotation marks"}
	}
	return err
}

// checkedText returns the usual spelling of a key, a way or a duration.
func checkedText(slot, text string, ways []string) (string, error) {
	switch slot {
	case keySlot:
		key, err := gui.ParseKey(text)
		return key.String(), err
	case waySlot:
		if text = strings.ToLower(text); !slices.Contains(ways, text) {
			return "", errors.New("expected " + alternatives(ways))
		}
	case durationSlot:
		text = strings.NewReplacer(" ", "", "milliseconds", "ms", "seconds", "s", "second", "s", "minutes", "m", "minute", "m").Replace(strings.ToLower(text))
		if duration, err := time.ParseDuration(text); err != nil || duration < 0 {
			return "", fmt.Errorf("expected a duration such as 500ms or 2s, found %q", text)
		}
	}
	return text, nil
}
