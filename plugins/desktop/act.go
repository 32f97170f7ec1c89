package desktop

import (
	"context"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/desktop/x11"
)

// act sends an action's input. It is real input throughout: asked over the bus
// to press a button, an app that then opens a modal dialog stops answering.
func (s *session) act(ctx context.Context, action gui.Action) error {
	if s.pulse.count.Load() != s.readAt && action.Kind != gui.Wait {
		if err := s.read(ctx); err != nil {
			return err
		}
	}
	switch action.Kind {
	case gui.Click, gui.DoubleClick, gui.RightClick, gui.Hover, gui.Check, gui.Uncheck:
		return s.point(ctx, action)
	case gui.Enter:
		return s.enter(ctx, action.Target, action.Text)
	case gui.Select:
		return s.choose(ctx, action.Target, action.Text)
	case gui.Press:
		return s.press(ctx, action.Target, action.Text)
	case gui.Scroll:
		return s.scroll(ctx, action.Target, action.Text)
	case gui.Drag:
		return s.drag(ctx, action)
	case gui.Accept, gui.Dismiss:
		return s.answer(ctx, action.Kind == gui.Accept)
	case gui.CloseWindow:
		return s.closeWindow(ctx)
	case gui.Wait:
		duration, err := time.ParseDuration(action.Text)
		if err != nil {
			return err
		}
		return s.pass(ctx, duration)
	default:
		return fmt.Errorf("%w: a desktop app has no %q", gui.ErrUnusable, action.Kind)
	}
}

// aim brings a widget into view, and returns the part of it that the pointer can reach.
func (s *session) aim(ctx context.Context, target *gui.Widget) (*spot, gui.Rect, error) {
	if target == nil {
		return nil, gui.Rect{}, fmt.Errorf("%w: the action names none", gui.ErrUnusable)
	}
	if now := s.screen.state.Widget(target.ID); now == nil || !now.Usable() {
		return nil, gui.Rect{}, fmt.Errorf("%w: it has gone, or is covered or disabled", gui.ErrUnusable)
	}
	return s.reach(ctx, target.ID)
}

func (s *session) reach(ctx context.Context, id gui.ID) (*spot, gui.Rect, error) {
	here, err := s.reveal(ctx, id)
	if err != nil {
		return nil, gui.Rect{}, err
	}
	free := here.layer.free(intersection(here.inView(), s.display.Screen))
	if !isEnoughOf(free, here.box) {
		return nil, gui.Rect{}, fmt.Errorf("%w: another window covers it", gui.ErrUnusable)
	}
	return here, free, nil
}

func (s *session) point(ctx context.Context, action gui.Action) error {
	here, box, err := s.aim(ctx, action.Target)
	if err != nil {
		return err
	}
	switch action.Kind {
	case gui.Hover:
		s.display.Move(x11.Centre(box))
	case gui.DoubleClick:
		s.click(here, box, x11.Left, 2)
	case gui.RightClick:
		s.click(here, box, x11.Right, 1)
	case gui.Check, gui.Uncheck:
		if s.screen.state.Widget(action.Target.ID).Is(gui.Checked) != (action.Kind == gui.Check) {
			// In Qt the space after the label is not part of the box.
			s.click(here, leftEnd(box), x11.Left, 1)
		}
	default:
		s.click(here, box, x11.Left, 1)
	}
	return nil
}

func (s *session) click(here *spot, box gui.Rect, button x11.Button, times int) {
	if !here.layer.Popup {
		s.display.Focus(here.layer.Window)
	}
	s.display.Click(box, button, times)
}

// endWidth is that of the arrow of a combo box, or of a check box's square with some of its label.
const endWidth = 24

func leftEnd(box gui.Rect) gui.Rect {
	box.Width = min(box.Width, endWidth)
	return box
}

func rightEnd(box gui.Rect) gui.Rect {
	box.X += box.Width - leftEnd(box).Width
	return leftEnd(box)
}

func (s *session) drag(ctx context.Context, action gui.Action) error {
	const nudge, moves = 60, 4
	var to image.Point
	var destination *spot
	if action.Destination != nil {
		there, box, err := s.aim(ctx, action.Destination)
		if err != nil {
			return err
		}
		destination, to = there, x11.Centre(box)
	}
	_, box, err := s.aim(ctx, action.Target)
	if err != nil {
		return err
	}
	from := x11.Centre(box)
	if action.Destination == nil {
		to = from.Add(map[string]image.Point{"left": {X: -nudge}, "right": {X: nudge}, "up": {Y: -nudge}, "down": {Y: nudge}}[action.Text])
	} else if now := s.screen.spots[action.Destination.ID]; now == nil || !now.placed || now.box != destination.box {
		return fmt.Errorf("%w: scrolling to it has moved the place to drop it", gui.ErrUnusable)
	}
	s.display.Move(from)
	s.display.Hold(x11.Left, true)
	defer s.display.Hold(x11.Left, false)
	for i := 1; i <= moves; i++ {
		s.display.Move(from.Add(to.Sub(from).Mul(i).Div(moves)))
		if err := s.settle(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) answer(ctx context.Context, accept bool) error {
	button := s.screen.dismiss
	if accept {
		button = s.screen.accept
	}
	here, box, err := s.reach(ctx, button)
	if err == nil {
		s.click(here, box, x11.Left, 1)
	}
	return err
}

func (s *session) closeWindow(ctx context.Context) error {
	if s.screen.state.Windows < 2 {
		return fmt.Errorf("%w: there is no other window", gui.ErrUnusable)
	}
	// A person's click on the title bar would first close the menus.
	for open := s.screen.popups(); open > 0; open-- {
		s.display.Press(gui.Key{Name: "Escape"})
		if err := s.settle(ctx); err != nil || s.screen.popups() == 0 {
			break
		}
	}
	for _, l := range slices.Backward(s.screen.layers) {
		if !l.Popup {
			s.display.AskToClose(l.Window)
			break
		}
	}
	return nil
}

func (s *screen) popups() int { return len(s.layers) - s.state.Windows }
