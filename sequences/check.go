package sequences

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences/clue"
)

// ErrCheckFailed means that the screen is not as a check says. Any other error
// of a check means that its widget could not be found, so nothing was learned.
var ErrCheckFailed = errors.New("the check failed")

// A Check is a claim about a widget, or else that there was no Fault.
type Check struct {
	Target    *clue.Clue
	Condition Condition
	Value     Text // for HasValue
	Fault     *Fault
}

// A Fault is what an oracle must not have reported. An empty field stands for any.
type Fault struct{ Oracle, Message string }

// A Condition is what a check claims of its target.
type Condition string

// The conditions.
const (
	Exists      Condition = "exists"
	Absent      Condition = "absent"
	HasValue    Condition = "value"
	IsChecked   Condition = "checked"
	IsUnchecked Condition = "unchecked"
	IsEnabled   Condition = "enabled"
	IsDisabled  Condition = "disabled"
)

// Needs returns the gestures by which the condition's target is looked for.
func (c Condition) Needs() gui.Gestures {
	switch c {
	case HasValue:
		return gui.Editable | gui.Selectable | gui.Uploadable
	case IsChecked, IsUnchecked:
		return gui.Checkable
	default:
		return 0
	}
}

// Holds returns nil if the screen is as the check says. A check for a Fault is
// not about the screen, and is the runner's to judge.
func (c *Check) Holds(state *gui.State, variables *Variables) error {
	if c.Fault != nil {
		return errors.New("a check for a fault needs the oracles' verdicts")
	}
	resolved, err := variables.resolve(Step{Check: c})
	if err != nil {
		return err
	}
	if err := resolved.Check.holds(state); err != nil {
		return &stepError{err, resolved, variables}
	}
	return nil
}

// A failure is ErrCheckFailed with its cause, whose wording may be costly.
type failure struct{ cause error }

func (f failure) Error() string   { return f.cause.Error() }
func (f failure) Unwrap() []error { return []error{ErrCheckFailed, f.cause} }

func (c *Check) failed(format string, args ...any) error {
	return failure{fmt.Errorf("%s %s", c.Target, fmt.Sprintf(format, args...))}
}

func (c *Check) holds(state *gui.State) error {
	if c.Condition == Exists || c.Condition == Absent {
		switch exists := len(clue.All(state, c.Target)) > 0; {
		case !exists && c.Condition == Absent && state.NativeDialog() != nil:
			return errors.New("a dialog hides the screen; accept or dismiss it first")
		case exists == (c.Condition == Exists):
			return nil
		case exists:
			return c.failed("exists")
		default:
			_, err := clue.Locate(state, c.Target, 0)
			return failure{err}
		}
	}
	w, err := clue.Locate(state, c.Target, c.Condition.Needs())
	if err != nil {
		return err
	}
	switch {
	case c.Condition == HasValue && !hasValue(w, string(c.Value)):
		return c.failed("has the value %q, not %q", w.Value, c.Value)
	case c.Condition == IsChecked && !w.Is(gui.Checked):
		return c.failed("is not checked")
	case c.Condition == IsUnchecked && w.Is(gui.Checked):
		return c.failed("is checked")
	case (c.Condition == IsEnabled || c.Condition == IsDisabled) && !w.Role.IsControl() && w.Offers == 0 && w.Usable():
		return fmt.Errorf("%s takes no input, so it is neither enabled nor disabled", c.Target)
	case c.Condition == IsEnabled && w.Is(gui.Disabled):
		return c.failed("is disabled")
	case c.Condition == IsDisabled && !w.Is(gui.Disabled):
		return c.failed("is enabled")
	default:
		return nil
	}
}

func hasValue(w *gui.Widget, value string) bool {
	switch {
	case w.Field != nil && w.Field.Type == "password":
		return w.Value == strings.Repeat("•", utf8.RuneCountInString(value))
	case w.Offers&gui.Selectable != 0:
		return clue.Key(w.Value) == clue.Key(value)
	default:
		return norm.NFC.String(w.Value) == norm.NFC.String(value) // an editor may store "é" either way
	}
}
