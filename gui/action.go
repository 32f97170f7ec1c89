package gui

// An Action is one thing that a person does.
type Action struct {
	Kind Kind
	// Target is a widget of the session's latest state, for the kinds that have one.
	Target *Widget
	// Destination is where Drag drops its target.
	Destination *Widget
	// Text means what each kind says.
	Text string
}

// Kind says what an action does.
type Kind string

// The kinds of action.
const (
	Open        Kind = "open" // Text: an absolute address
	Click       Kind = "click"
	DoubleClick Kind = "doubleclick"
	RightClick  Kind = "rightclick"
	Hover       Kind = "hover"
	// Enter replaces the target's value with Text. Dates and times are written
	// as in ISO 8601, colours as #rrggbb, and a slider takes a number.
	Enter   Kind = "enter"
	Select  Kind = "select"  // Text: one of the target's Field.Options
	Check   Kind = "check"   // does nothing if the target is checked
	Uncheck Kind = "uncheck" // does nothing unless the target is checked
	// Press sends the key in Text (see ParseKey) to the target, or without a
	// target to whatever has the focus.
	Press Kind = "press"
	// Scroll moves the target, or without one the window, by most of its size.
	// Text: up, down, left or right.
	Scroll Kind = "scroll"
	// Drag drops the target on Destination or, without one, moves it a little
	// in the direction in Text: up, down, left or right.
	Drag        Kind = "drag"
	Upload      Kind = "upload" // Text: a file name; the content is made up to fit its ending
	Back        Kind = "back"
	Forward     Kind = "forward"
	Reload      Kind = "reload"
	Accept      Kind = "accept" // the native dialog; Text: the answer, if it asks for one
	Dismiss     Kind = "dismiss"
	CloseWindow Kind = "close" // the window in front, if there is another
	Wait        Kind = "wait"  // Text: a duration, as time.ParseDuration reads it

	// These need a touch screen, where Click is a tap. Without a target, a
	// swipe, a pinch and a twist are made on the window.
	LongPress Kind = "longpress"
	Swipe     Kind = "swipe" // Text: where the finger goes: up, down, left or right
	Pinch     Kind = "pinch" // Text: in, as the fingers close, or out
	Twist     Kind = "twist" // of two fingers; Text: clockwise or anticlockwise
	Turn      Kind = "turn"  // the device, from upright to sideways or back
)

// IsTouch reports whether the action needs a touch screen.
func (k Kind) IsTouch() bool {
	return k == LongPress || k == Swipe || k == Pinch || k == Twist || k == Turn
}

// Ways lists the directions that the kind's Text can be, if it is one.
func (k Kind) Ways() []string {
	switch k {
	case Scroll, Drag, Swipe:
		return []string{"up", "down", "left", "right"}
	case Pinch:
		return []string{"in", "out"}
	case Twist:
		return []string{"clockwise", "anticlockwise"}
	default:
		return nil
	}
}

// Needs returns the gestures of which a target must offer one, or 0 if any
// widget will do: whether a click does something cannot always be seen.
func (k Kind) Needs() Gestures {
	switch k {
	case Enter:
		return Editable
	case Select:
		return Selectable
	case Check, Uncheck:
		return Checkable
	case Upload:
		return Uploadable
	default:
		return 0
	}
}
