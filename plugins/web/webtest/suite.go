// Package webtest is what every browser's plugin must do, as a test suite, and pages to point a browser at.
package webtest

import (
	_ "embed"
	"io"
	"net/http"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
)

//go:embed specimen.html
var specimen string

// Run holds a browser to the contract of package gui, and to all that browsers
// have in common. crash must make the process of the plugin's pages die.
func Run(t *testing.T, browser Browser, crash func(gui.Plugin)) {
	t.Helper()
	s := NewSite(t, browser)
	t.Run("conformance", func(t *testing.T) { Conform(t, s, crash) })
	for _, clause := range []struct {
		name  string
		check func(*testing.T, *Site)
	}{
		{"secrets and writes stay in scope", secretsAndWritesStayInScope},
		{"requests are reported", requestsAreReported},
		{"leaving a page fails none of its requests", leavingFailsNoRequest},
		{"input lands", inputLands},
		{"a click may copy", aClickMayCopy},
		{"the document in a frame can be scrolled", theDocumentInAFrameCanBeScrolled},
		{"drag and drop", dragAndDrop},
		{"history and windows", historyAndWindows},
		{"dialogs of every kind", dialogsOfEveryKind},
		{"navigation stays in scope", navigationStaysInScope},
		{"speculation stays in scope", speculationStaysInScope},
		{"a file stays in its folder", aFileStaysInItsFolder},
		{"a dialog interrupts a script and has a style", aDialogInterruptsAScriptAndHasAStyle},
		{"what is offered", whatIsOffered},
		{"names", names},
		{"what cannot be seen or reached", whatCannotBeSeenOrReached},
		{"differences add up to a fresh reading", differencesAddUpToAFreshReading},
		{"a long highlighted listing is read", aLongHighlightedListingIsRead},
		{"hostile pages", hostilePages},
		{"a step waits for its work", aStepWaitsForItsWork},
		{"endless work is left to the background", endlessWorkIsLeftToTheBackground},
		{"long timers go by steps and not by the clock", longTimersGoByStepsAndNotByTheClock},
		{"errors and logs are reported", errorsAndLogsAreReported},
		{"an error in a worker is reported", anErrorInAWorkerIsReported},
		{"a rejection belongs to the step whose request caused it", aRejectionBelongsToTheStepWhoseRequestCausedIt},
	} {
		t.Run(clause.name, func(t *testing.T) { clause.check(t, s) })
	}
}

// Conform is the part of Run that is the contract of package gui.
func Conform(t *testing.T, s *Site, crash func(gui.Plugin)) {
	t.Helper()
	s.HandleFunc("/specimen", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, specimen) })
	s.HandleFunc("/die", func(_ http.ResponseWriter, r *http.Request) {
		crash(s.Plugin)
		<-r.Context().Done()
	})
	conformance.Run(t, s.Plugin, s.Address+"/specimen")
}
