package gui

import "iter"

// ID names a widget for as long as it lives, and is never reused in a session.
type ID uint64

// A Widget is one thing on the screen, or a container that groups things.
// Hidden things are not in the tree; things scrolled out of view are.
//
// Widgets are immutable, and states share those that did not change, so a
// widget does not know its parent: ask State.Parent.
type Widget struct {
	ID   ID
	Role Role

	// Label is the accessible name. Plain text and plain groups have none,
	// unless they can be clicked.
	Label     string
	LabelFrom LabelSource

	// Text is what the widget shows, with spacing collapsed. A leaf has its own
	// run of text. A widget that holds nothing but inline content has all of it
	// here, across the markup, and each run again in a child. Others have none.
	Text string

	// Value is a field's content, or the label of a combo box's chosen option.
	// A password field's value is one bullet for each character.
	Value       string
	Placeholder string
	Tooltip     string

	// Link is the absolute address that a link leads to or an image shows.
	Link string

	// Class is the toolkit's own name for this sort of widget. It tells like
	// widgets from unlike ones within a run, and never goes into a script.
	Class string

	// Box is in pixels from the corner of the window's content, so it does not
	// move when the window scrolls. For plain text it fits the text.
	Box Rect

	States States
	Offers Gestures

	Style    *Style // never nil
	Field    *Field // nil unless the widget takes a value
	Children []*Widget
}

// LabelSource says where a label came from, and so whether a person sees it.
type LabelSource uint8

// The sources of a label.
const (
	FromNowhere     LabelSource = iota
	FromContent                 // the text or images inside the widget
	FromCaption                 // another widget that is tied to it, such as a field's caption
	FromAuthor                  // a name meant for assistive technology, or an image's text alternative
	FromPlaceholder             // the hint in an empty field
	FromTooltip
)

// Field describes the values that a widget accepts.
type Field struct {
	// Type is one of text, multiline, password, email, url, tel, search, number,
	// range, date, time, datetime, month, week, color, file or choice.
	Type string `json:"type"`
	// Name is the app's own name for the field.
	Name string `json:"name"`
	// Purpose is a word such as "postal-code", as in HTML's autocomplete.
	Purpose   string `json:"purpose"`
	Pattern   string `json:"pattern"`
	Min       string `json:"min"`
	Max       string `json:"max"`
	Step      string `json:"step"`
	MinLength int    `json:"minLength"`
	MaxLength int    `json:"maxLength"` // 0: no limit
	// Accept lists the file types of a file chooser, as in ".pdf,image/*".
	Accept string `json:"accept"`
	// Options are the labels that a Select action can choose.
	Options []string `json:"options"`
}

// Is reports whether the widget is in any of the given states.
func (w *Widget) Is(states States) bool { return w.States&states != 0 }

// Usable reports whether a person could operate the widget, after scrolling to it.
func (w *Widget) Usable() bool { return !w.Is(Disabled | Covered) }

// Can reports whether the widget is usable and responds to any of the gestures.
func (w *Widget) Can(gestures Gestures) bool { return w.Usable() && w.Offers&gestures != 0 }

// Name is what a person would call the widget: its label, or else its text.
func (w *Widget) Name() string {
	if w.Label != "" {
		return w.Label
	}
	return w.Text
}

// All yields the widget and its descendants in reading order.
func (w *Widget) All() iter.Seq[*Widget] {
	return func(yield func(*Widget) bool) { w.each(yield) }
}

func (w *Widget) each(yield func(*Widget) bool) bool {
	if !yield(w) {
		return false
	}
	for _, child := range w.Children {
		if !child.each(yield) {
			return false
		}
	}
	return true
}

// IsSignIn tells a form that asks for a password from one that sets it, which has more fields.
func (w *Widget) IsSignIn() bool {
	passwords, fields := 0, 0
	for part := range w.All() {
		if part.Role == TextBox && part.Field != nil {
			fields++
			if part.Field.Type == "password" {
				passwords++
			}
		}
	}
	return passwords == 1 && fields <= 2
}
