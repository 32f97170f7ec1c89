package web

import (
	"context"
	"runtime"

	"github.com/rummage-gui/rummage/gui"
)

func named(name string, modifiers ...string) Keystroke {
	return Keystroke{Key: gui.Key{Name: name, Modifiers: modifiers}}
}

func (s *Session) press(ctx context.Context, tab TabID, action gui.Action) error {
	key, err := gui.ParseKey(action.Text)
	if err != nil {
		return unusable(err.Error())
	}
	if action.Target != nil && action.Target.Role != gui.Window {
		var focused bool
		if _, err := s.askAbout(ctx, action.Target, &focused, "focus"); err != nil {
			return err
		}
		if !focused {
			return unusable("it does not take the focus")
		}
	}
	return s.driver.Type(ctx, tab, "", Keystroke{Key: key})
}

// enter inserts all but the last character at once, and types that one, so that
// the app's key handlers run and see the whole value.
func (s *Session) enter(ctx context.Context, tab TabID, action gui.Action) error {
	var next string
	if _, err := s.askAbout(ctx, action.Target, &next, "enter", action.Text); err != nil {
		return err
	}
	switch next {
	case "done":
		return nil
	case "selectAndType":
		modifier := "Control"
		if runtime.GOOS == "darwin" {
			modifier = "Meta"
		}
		if err := s.driver.Type(ctx, tab, "", named("A", modifier)); err != nil {
			return err
		}
	case "type":
	default:
		return unusable("it is out of reach, or refuses the text")
	}

	text := action.Text
	if text == "" {
		return s.driver.Type(ctx, tab, "", named("Backspace"))
	}
	if last := text[len(text)-1]; last >= ' ' && last <= '~' {
		return s.driver.Type(ctx, tab, text[:len(text)-1], Keystroke{Character: rune(last)})
	}
	return s.driver.Type(ctx, tab, text, named("End"))
}

func (s *Session) choose(ctx context.Context, tab TabID, action gui.Action) error {
	// On macOS an arrow key opens the list.
	byKey := runtime.GOOS != "darwin"
	var next string
	if _, err := s.askAbout(ctx, action.Target, &next, "choose", action.Text, byKey); err != nil {
		return err
	}
	switch next {
	case "done":
		return nil
	case "down":
		return s.driver.Type(ctx, tab, "", named("Down"))
	default:
		return unusable("it is out of reach, or has no such option")
	}
}
