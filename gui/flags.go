package gui

// States is a set of conditions that a widget is in.
type States uint32

// The states of a widget.
const (
	Disabled States = 1 << iota
	Covered         // behind something else, such as a modal dialog, or inert
	Checked
	Selected
	Expanded
	Focused
	ReadOnly
	Required
	Invalid    // the field's value is refused
	Caption    // text that names a control, which has it as its label
	Decorative // deliberately hidden from assistive technology, as by an empty text alternative
	Clipped    // its text is cut off, with no ellipsis and no way to scroll
	Submits    // a button that submits its form
	Native     // a dialog of the platform, answered by Accept or Dismiss
	Busy
)

var stateNames = []string{
	"disabled", "covered", "checked", "selected", "expanded", "focused", "readonly", "required",
	"invalid", "caption", "decorative", "clipped", "submits", "native", "busy",
}

// Names lists the states in the set, in the order of their bits.
func (s States) Names() []string { return namesOf(uint32(s), stateNames) }

// Gestures is a set of inputs that a widget responds to.
type Gestures uint32

// The gestures that a widget can offer.
const (
	Clickable Gestures = 1 << iota
	DoubleClickable
	RightClickable
	Hoverable // pointing at it reveals or does something
	Editable  // takes Enter: text boxes and sliders
	Selectable
	Checkable
	Scrollable
	Draggable
	DropTarget
	Uploadable
	Keyable // listens for keys
	LongPressable
	Swipeable
	Pinchable
	Twistable
	Turnable // a window that answers to the turning of its device
)

var gestureNames = []string{
	"click", "doubleclick", "rightclick", "hover", "edit", "select", "check", "scroll", "drag", "drop", "upload", "keys",
	"longpress", "swipe", "pinch", "twist", "turn",
}

// Names lists the gestures in the set, in the order of their bits.
func (g Gestures) Names() []string { return namesOf(uint32(g), gestureNames) }

func namesOf(bits uint32, all []string) []string {
	names := []string{}
	for i, name := range all {
		if bits&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}
