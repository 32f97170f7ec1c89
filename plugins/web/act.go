package web

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

// act gives the browser the input that makes up an action.
func (s *Session) act(ctx context.Context, action gui.Action) (after aftermath, err error) {
	s.driver.Flush(ctx)
	v := s.activity.view()
	answers := action.Kind == gui.Accept || action.Kind == gui.Dismiss
	switch {
	case v.lost != nil:
		return after, v.lost
	case action.Kind == gui.Wait:
		return s.wait(ctx, action.Text)
	case v.tabs == 0:
		return after, unusable("the app has closed its window")
	case answers && v.dialog == nil:
		return after, unusable("no dialog is open")
	case answers:
		return after, s.answer(ctx, v, action)
	case v.dialog != nil:
		return after, unusable("a dialog is open")
	case action.Kind == gui.CloseWindow && v.tabs == 1:
		return after, unusable("no other window is open")
	case action.Kind == gui.CloseWindow:
		return after, s.closeTab(ctx, v.tab)
	}
	defer s.driver.Flush(ctx)
	after.drawn = action.Kind == gui.Scroll || action.Kind.IsTouch()
	return after, s.attend(ctx, func(ctx context.Context) error { return s.operate(ctx, v.tab, action) })
}

func unusable(why string) error { return fmt.Errorf("%w: %s", gui.ErrUnusable, why) }

func (s *Session) operate(ctx context.Context, tab TabID, action gui.Action) error {
	if done, err := s.byHand(ctx, tab, action); done {
		return err
	}
	switch action.Kind {
	case gui.Open:
		return s.driver.Navigate(ctx, tab, action.Text)
	case gui.Back, gui.Forward:
		return s.traverse(ctx, tab, action.Kind)
	case gui.Reload:
		return s.driver.Reload(ctx, tab)
	case gui.Press:
		return s.press(ctx, tab, action)
	case gui.Scroll:
		return s.scroll(ctx, tab, action)
	}
	if action.Target == nil {
		return unusable(fmt.Sprintf("%s needs a widget", action.Kind))
	}
	switch action.Kind {
	case gui.Click, gui.DoubleClick, gui.RightClick, gui.Hover, gui.Check, gui.Uncheck:
		return s.click(ctx, tab, action)
	case gui.Drag:
		return s.drag(ctx, tab, action)
	case gui.Enter:
		return s.enter(ctx, tab, action)
	case gui.Select:
		return s.choose(ctx, tab, action)
	case gui.Upload:
		return s.upload(ctx, action)
	default:
		return unusable(fmt.Sprintf("a browser cannot %s", action.Kind))
	}
}

func (s *Session) traverse(ctx context.Context, tab TabID, kind gui.Kind) error {
	switch {
	case kind == gui.Back && s.state.CanGoBack:
		return s.driver.Traverse(ctx, tab, -1)
	case kind == gui.Forward && s.state.CanGoForward:
		return s.driver.Traverse(ctx, tab, 1)
	default:
		return unusable(fmt.Sprintf("there is no page to go %s to", kind))
	}
}

func (s *Session) wait(ctx context.Context, text string) (aftermath, error) {
	duration, err := time.ParseDuration(text)
	if err != nil {
		return aftermath{}, unusable(err.Error())
	}
	if s.pace == gui.FastForward && !s.activity.mayBeTimed() {
		return aftermath{skip: duration}, nil
	}
	return aftermath{}, pause(ctx, duration)
}

func (s *Session) answer(ctx context.Context, v view, action gui.Action) error {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	text := action.Text
	if text == "" {
		text = v.dialog.Default
	}
	err := s.driver.Answer(ctx, v.tab, action.Kind == gui.Accept, text)
	s.driver.Flush(ctx)
	return err
}

func (s *Session) closeTab(ctx context.Context, tab TabID) error {
	ctx, cancel := context.WithTimeout(ctx, callLimit)
	defer cancel()
	err := s.driver.CloseTab(ctx, tab)
	s.activity.TabClosed(tab)
	return err
}

// askAbout calls a method of the probe that knows the widget.
func (s *Session) askAbout(ctx context.Context, w *gui.Widget, answer any, method string, args ...any) (*Document, error) {
	doc := s.documents[serialOf(w.ID)]
	if doc == nil {
		return nil, unusable("it has gone")
	}
	err := s.ask(ctx, doc, answer, method, append([]any{probeID(w.ID)}, args...)...)
	if errors.Is(err, ErrDocumentGone) {
		return nil, unusable("it has gone")
	}
	return doc, err
}
