package gui

import (
	"fmt"
	"slices"
	"strings"
)

// A Key is a keystroke, such as Enter or Control+Shift+Z.
type Key struct {
	Modifiers []string // of Control, Alt, Shift and Meta
	Name      string   // a named key, a capital letter or a digit
}

// ParseKey reads a keystroke, in any letter case.
func ParseKey(text string) (Key, error) {
	modifiers := []string{"Control", "Alt", "Shift", "Meta"}
	named := []string{
		"Enter", "Escape", "Tab", "Space", "Backspace", "Delete", "Up", "Down", "Left", "Right",
		"Home", "End", "PageUp", "PageDown", "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
	}
	usual := strings.NewReplacer(" ", "", "arrow", "", "ctrl", "control", "return", "enter", "escape", "escape", "esc", "escape", "cmd", "meta")
	parts := strings.Split(usual.Replace(strings.ToLower(text)), "+")

	var key Key
	for _, part := range parts[:len(parts)-1] {
		modifier := spelling(part, modifiers)
		if modifier == "" {
			return Key{}, fmt.Errorf("%q is not a modifier; they are %s", part, strings.Join(modifiers, ", "))
		}
		key.Modifiers = append(key.Modifiers, modifier)
	}
	last := parts[len(parts)-1]
	if len(last) == 1 && strings.ContainsAny(last, "abcdefghijklmnopqrstuvwxyz0123456789") {
		key.Name = strings.ToUpper(last)
	} else if key.Name = spelling(last, named); key.Name == "" {
		return Key{}, fmt.Errorf("%q is not a key; use a letter, a digit, or %s", text, strings.Join(named, ", "))
	}
	return key, nil
}

func spelling(word string, known []string) string {
	if i := slices.IndexFunc(known, func(name string) bool { return strings.EqualFold(name, word) }); i >= 0 {
		return known[i]
	}
	return ""
}

func (k Key) String() string { return strings.Join(append(slices.Clone(k.Modifiers), k.Name), "+") }
