package oracle

import "github.com/rummage-gui/rummage/gui"

// An Oracle judges the steps of one sequence, in order, and may remember them.
type Oracle func(step *gui.Step) []Verdict

// A Verdict is one occurrence of a fault.
type Verdict struct {
	// Oracle is the name of the oracle, such as "uncaught-error".
	Oracle   string
	Severity Severity
	// Message says in one line what went wrong.
	Message string
	// Place tells apart causes that share a message: the top frame of the
	// app's own code, or the kind of widget. It must not vary between runs.
	Place string
	// Cause, if set, stands in for Message in the signature.
	Cause string

	Stack   []gui.Call
	Request *gui.Request
	Widget  *gui.Widget
}

// Severity says whether a finding fails the run.
type Severity string

// The severities.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Off     Severity = "off"
)
