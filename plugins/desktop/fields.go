package desktop

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/desktop/atspi"
	"github.com/rummage-gui/rummage/plugins/desktop/x11"
)

var errNoFocus = fmt.Errorf("%w: it does not take the keyboard", gui.ErrUnusable)

// focus gives a widget the keyboard, and makes sure of it: the keys would otherwise go to another.
func (s *session) focus(ctx context.Context, target *gui.Widget) (*spot, error) {
	here, box, err := s.aim(ctx, target)
	switch {
	case err != nil:
		return nil, err
	case here.node.Is(atspi.Focused):
		return here, nil
	case here.node.IsField():
		// A field may have icons at both ends, and buttons in its right half.
		box.Width = box.Width * 2 / 3
		if here.node.Role == atspi.SpinButton {
			box = leftEnd(box)
		}
		s.click(here, box, x11.Left, 1)
	default:
		// A click would set the widget off.
		s.display.Focus(here.layer.Window)
		if !s.bus.Focus(ctx, here.node) {
			return nil, errNoFocus
		}
	}
	return here, s.awaitFocus(ctx, here.node)
}

func (s *session) awaitFocus(ctx context.Context, n *atspi.Node) error {
	// The focus has nearly always come by the time that the app answers.
	parts := slices.Collect(n.All())
	if _, err := s.catchUp(ctx, time.Now().Add(shortPatience)); err != nil || s.bus.IsAny(ctx, parts, atspi.Focused) {
		return err
	}
	if err := s.settle(ctx); err != nil || s.bus.IsAny(ctx, parts, atspi.Focused) {
		return err
	}
	return errNoFocus
}

func (s *session) press(ctx context.Context, target *gui.Widget, text string) error {
	key, err := gui.ParseKey(text)
	if err == nil && target != nil {
		_, err = s.focus(ctx, target)
	}
	if err != nil {
		return err
	}
	s.display.Press(key)
	if key.Name == "Enter" {
		return s.awaitDefaultButton(ctx)
	}
	return nil
}

// awaitDefaultButton waits while GTK shows the button that Enter has pressed, which it only then sets off.
func (s *session) awaitDefaultButton(ctx context.Context) error {
	var buttons []*atspi.Node
	for _, here := range s.screen.spots {
		if here.node.Role == atspi.PushButton && !here.layer.blocked {
			buttons = append(buttons, here.node)
		}
	}
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); {
		if _, err := s.catchUp(ctx, deadline); err != nil || !s.bus.IsAny(ctx, buttons, atspi.Armed) {
			return err
		}
		s.pulse.await(ctx, s.pulse.count.Load(), time.Now().Add(oneFrame))
	}
	return nil
}

func (s *session) enter(ctx context.Context, target *gui.Widget, text string) error {
	if target != nil && target.Role == gui.Slider {
		return s.slide(ctx, target, text)
	}
	here, err := s.focus(ctx, target)
	if err != nil {
		return err
	}
	keys := []rune(strings.Map(func(r rune) rune {
		// In a single line, these keys would submit the field or leave it.
		if unicode.IsControl(r) && (!here.node.Is(atspi.MultiLine) || r != '\n') {
			return ' '
		}
		return r
	}, text))
	if last := len(keys) - 1; len(keys) > mostKeys && s.bus.SetText(ctx, here.node, string(keys[:last])) {
		s.display.Press(gui.Key{Modifiers: []string{"Control"}, Name: "End"})
		keys = keys[last:]
	} else {
		s.display.Press(gui.Key{Modifiers: []string{"Control"}, Name: "A"})
	}
	if len(keys) == 0 {
		s.display.Press(gui.Key{Name: "Backspace"})
	}
	for some := range slices.Chunk(keys, x11.MostTyped) {
		s.display.Type(string(some))
		if _, err := s.catchUp(ctx, time.Now().Add(patience)); err != nil {
			return err
		}
	}
	return nil
}

// A text of more keys than this is set at once, but for its last.
const mostKeys = 24

// slide sets a slider's value, since no input gives an exact one.
func (s *session) slide(ctx context.Context, target *gui.Widget, text string) error {
	here, _, err := s.aim(ctx, target)
	if err != nil {
		return err
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
	if err != nil || math.IsNaN(value) || !s.bus.SetNumber(ctx, here.node, min(max(value, here.node.Min), here.node.Max)) {
		return fmt.Errorf("%w: the slider does not take %q", gui.ErrUnusable, text)
	}
	return nil
}

// choose opens a combo box's list, and goes to an option by the keys, which reach those that are out of view too.
func (s *session) choose(ctx context.Context, target *gui.Widget, option string) error {
	here, box, err := s.aim(ctx, target)
	if err != nil {
		return err
	}
	index := slices.IndexFunc(here.node.Options, func(each string) bool { return collapsed(each) == option })
	if index < 0 {
		return fmt.Errorf("%w: it has no option %q", gui.ErrUnusable, option)
	}
	s.click(here, rightEnd(box), x11.Left, 1)
	if err := s.settle(ctx); err != nil {
		return err
	}
	if s.screen.popups() == 0 {
		return fmt.Errorf("%w: its list does not open", gui.ErrUnusable)
	}
	for _, name := range slices.Concat([]string{"Home"}, slices.Repeat([]string{"Down"}, index), []string{"Enter"}) {
		s.display.Press(gui.Key{Name: name})
	}
	return nil
}
