// Package clue names a widget the way a person would, by its label and what
// stands around it, and finds it again on a screen that may have changed:
//
//	"Learn more" near "Postpaid" near "Heron"
//	the second text box to the right of "Phone Number"
//
// The idea is from Yandrapally et al., "Robust Test Automation using Contextual
// Clues" (ISSTA 2014). Two rules go beyond it. Locate does not settle for the
// nearest match when that belongs with something else. And unless it has to
// count, Name returns a clue that would match nothing if its widget were gone.
package clue
