package sequences

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences/clue"
)

// Describe returns the step that repeats an action, which was chosen on the
// screen before. Unstable is as in clue.Options.
func Describe(before *gui.State, action gui.Action, unstable func(string) bool) (step Step, err error) {
	step = Step{Kind: action.Kind, Text: Text(action.Text)}
	// A dialog of the platform is answered, not looked for.
	if action.Target != nil && action.Kind != gui.Accept && action.Kind != gui.Dismiss {
		if step.Target, err = clue.Name(before, action.Target, clue.Options{Needs: action.Kind.Needs(), Unstable: unstable}); err != nil {
			return Step{}, err
		}
	}
	if action.Destination != nil {
		if step.Destination, err = clue.Name(before, action.Destination, clue.Options{Unstable: unstable}); err != nil {
			return Step{}, err
		}
	}
	return step.mapTexts(func(text string) string { return string(Literal(text)) }), nil
}

// Action returns what the step does on this screen. It is an error if a widget
// is missing, in doubt or not usable; the error never shows a variable's value.
func (s Step) Action(state *gui.State, variables *Variables) (gui.Action, error) {
	resolved, err := variables.resolve(s)
	if err != nil {
		return gui.Action{}, err
	}
	action, err := resolved.action(state)
	if err != nil {
		return gui.Action{}, &stepError{err, resolved, variables}
	}
	return action, nil
}

func (s Step) action(state *gui.State) (action gui.Action, err error) {
	action = gui.Action{Kind: s.Kind, Text: string(s.Text)}
	if s.Kind == gui.Open {
		return action, nil
	}
	answers := s.Kind == gui.Accept || s.Kind == gui.Dismiss
	switch dialog := state.NativeDialog(); {
	case answers && dialog == nil:
		return action, errors.New("no dialog is open")
	case dialog != nil && s.Target != nil:
		return action, fmt.Errorf("the dialog %q is in the way; accept or dismiss it first", dialog.Text)
	}
	if action.Target, err = usable(state, s.Target, s.Kind.Needs()); err != nil {
		return action, err
	}
	if action.Destination, err = usable(state, s.Destination, 0); err != nil {
		return action, err
	}
	if s.Kind == gui.Select {
		action.Text, err = s.option(action.Target)
	}
	return action, err
}

func usable(state *gui.State, c *clue.Clue, needs gui.Gestures) (*gui.Widget, error) {
	if c == nil {
		return nil, nil //nolint:nilnil // the step has no such widget
	}
	w, err := clue.Locate(state, c, needs)
	switch {
	case err != nil:
		return nil, err
	case w.Is(gui.Disabled):
		return nil, fmt.Errorf("%s is disabled", c)
	case w.Is(gui.Covered):
		return nil, fmt.Errorf("%s is covered by something else", c)
	case needs == gui.Editable && w.Is(gui.ReadOnly):
		return nil, fmt.Errorf("%s is read-only", c)
	case needs != 0 && !w.Can(needs):
		return nil, fmt.Errorf("%s does not take this input; try Click", c)
	default:
		return w, nil
	}
}

// option returns the list's own spelling of the step's text.
func (s Step) option(list *gui.Widget) (string, error) {
	var options []string
	if list.Field != nil {
		options = list.Field.Options
	}
	wanted := string(s.Text)
	if slices.Contains(options, wanted) {
		return wanted, nil
	}
	matches := slices.DeleteFunc(slices.Clone(options), func(option string) bool { return clue.Key(option) != clue.Key(wanted) })
	switch len(matches) {
	case 0:
		return "", fmt.Errorf("%s has no option %q\n  its options: %s", s.Target, wanted, quoteSome(options))
	case 1:
		return matches[0], nil
	default:
		return "", fmt.Errorf("%s has several options like %q: %s", s.Target, wanted, quoteSome(matches))
	}
}

func quoteSome(texts []string) string {
	const shown = 10
	var quoted []string
	for _, text := range texts[:min(shown, len(texts))] {
		quoted = append(quoted, strconv.Quote(text))
	}
	if len(texts) > shown {
		quoted = append(quoted, fmt.Sprintf("and %d more", len(texts)-shown))
	}
	return strings.Join(quoted, ", ")
}

// A stepError words its message only when asked, since a replay that waits for
// a widget drops all but the last.
type stepError struct {
	cause     error
	step      Step
	variables *Variables
}

func (e *stepError) Unwrap() error { return e.cause }

func (e *stepError) Error() string {
	message := e.cause.Error()
	if missing, ok := errors.AsType[*clue.NotFound](e.cause); ok {
		if repair := missing.Repair(); repair != nil {
			message += "\n  if it was renamed, write: " + e.step.replacing(missing.Clue, repair).String()
		}
	}
	return e.variables.Mask(message)
}

func (s Step) replacing(old, repair *clue.Clue) Step {
	switch {
	case s.Check != nil:
		s.Check = &Check{Target: repair, Condition: s.Check.Condition, Value: s.Check.Value}
	case s.Target == old:
		s.Target = repair
	default:
		s.Destination = repair
	}
	return s
}
