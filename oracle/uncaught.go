package oracle

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

var (
	// failedRequest is how browsers and HTTP libraries word a request that failed or was refused.
	failedRequest = regexp.MustCompile(`(?i)failed to fetch|network ?error|load failed|failed to (load|execute 'send')|abort|` +
		`status(?: code)?:? 4\d\d|\b4\d\d\b|unauthori[sz]ed|forbidden|^\{|^\[?object|^Event$|^ProgressEvent$|^undefined$`)
	missingGlobal = regexp.MustCompile(`is not defined$|is not a (function|constructor)$|dynamically imported module`)
)

// excused reports whether an error follows from a third party's failure, a refusal, or rummage's own blocking.
func (j *judge) excused(message string) bool {
	return j.hindered && failedRequest.MatchString(message) || j.deprived && missingGlobal.MatchString(message)
}

func (j *judge) uncaughtError(step *gui.Step) []Verdict {
	var verdicts []Verdict
	for _, event := range step.Events {
		if event.Kind != gui.Threw {
			continue
		}
		message := oneLine(event.Message)
		if call, own := j.ownCall(event.Stack); own && !j.excused(message) {
			v := Verdict{Oracle: UncaughtError, Severity: Error, Message: message, Cause: j.withoutEcho(message), Place: placeOf(call), Stack: event.Stack}
			// Data that was written into a script breaks it at another token and column each time.
			if strings.HasPrefix(message, "SyntaxError") && len(event.Stack) == 1 && call.Function == "" && !strings.Contains(message, "JSON") {
				v.Cause, v.Place = "SyntaxError", fmt.Sprint(fileOf(call), ":", call.Line)
			}
			// Each row of a table has its own copy of a handler that is written in the markup.
			if call.Function == "onclick" && call.Code == "" && step.Action.Target != nil {
				v.Place = fileOf(call) + " " + kindOf(step.Action.Target)
			}
			verdicts = append(verdicts, v)
		}
	}
	return verdicts
}
