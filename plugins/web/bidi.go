package web

import (
	"fmt"

	"github.com/rummage-gui/rummage/gui"
)

// NewTellingProbe is NewProbe with the modules that do in the page what WebDriver
// BiDi cannot do from outside. Its source is run by a preload script; see Preload.
func NewTellingProbe(scope *gui.Scope) (*Probe, error) { return bundleProbe("bidi.js", scope) }

// Preload returns the source as a function. That takes the channel which it tells
// its news through, and whether it is called late, in a document that has already begun.
func (p *Probe) Preload(pace gui.Pace) string {
	return fmt.Sprintf("(CHANNEL, LATE) => {%s\n}", p.Source(pace))
}

// InDocument returns the script as one that throws ErrDocumentGone's text in any
// document but the one with this token, and whose calls count as the probe's.
func InDocument(token, script string) string {
	return fmt.Sprintf("if (globalThis.%s?.token !== %s) throw %s;\n%s\n//# sourceURL=%s",
		probeName, literal(token), literal(ErrDocumentGone.Error()), script, ProbeFile)
}
