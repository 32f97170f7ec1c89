package oracle

import (
	"regexp"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

var (
	// A logged fault is what a runtime prints when the app's code fails.
	loggedFault = regexp.MustCompile(`\b[A-Z]\w*(Error|Exception)( \[\w+\])?(: | \(|$)|\b(Fatal|Parse) error: |\bpanic(: | serving )|\bpanicked at |` +
		`\b([Uu]ncaught|[Uu]nhandled) ?(\w+ )?([Ee]rror|[Ee]xception|[Rr]ejection)|\bSegmentation fault\b`)
	// A logged complaint is what the app, or its runtime, chose to log as an error and went on from.
	loggedComplaint = regexp.MustCompile(`(^|[\s\[|])(ERROR|FATAL|CRITICAL|SEVERE)($|[\s\]:|])|^Error: |(?i:\[error\]|\blevel"?[=:] ?"?(error|fatal)\b)|` +
		`\bPHP (Warning|Notice|Deprecated): `)
	// These say how a request was answered, or why it was rightly refused.
	loggedRoutine = regexp.MustCompile(`\b(GET|POST|PUT|PATCH|DELETE|HEAD) /\S*( HTTP/[\d.]+"?)?( \d{3}\b|$)|favicon\.ico|` +
		`(Validation|NotFound|Routing|Unauthori[sz]ed|Forbidden|BadRequest|BrokenPipe|Connection(Reset|Aborted)|ClientAbort|Abort)\w*(Error|Exception)`)
	logStamp    = regexp.MustCompile(`^(\[[^\]]*\d:\d\d[^\]]*\]\s*|[\d/-]{8,10}[T ][\d:.,]+(Z|[+-][\d:]+)?\s*)+`)
	loggedPlace = regexp.MustCompile(`[\w-]+\.[a-z]{2,4}( on line |:)\d+$`)
	stackFrame  = regexp.MustCompile(`^\s+(at |File "|from |raise |throw )`)
)

// serverLog gives a step's most telling line: one failure is logged as many.
func (j *judge) serverLog(step *gui.Step) []Verdict {
	line, severity := j.tellingLine(printed(step))
	// A server that refuses a request does well to log why.
	if line == "" || severity == Warning && j.hindered {
		return nil
	}
	return []Verdict{{
		Oracle: ServerLog, Severity: severity, Message: oneLine(line), Cause: oneLine(j.withoutEcho(line)), Place: loggedPlace.FindString(line),
	}}
}

func (j *judge) tellingLine(lines []string) (telling string, severity Severity) {
	traced := false
	for _, line := range lines {
		traced = traced || stackTrace.MatchString(line)
		if stackFrame.MatchString(line) || matches(j.words.Excuse, line) {
			continue
		}
		line = logStamp.ReplaceAllString(strings.TrimSpace(line), "")
		switch own := j.withoutEcho(line); {
		case matches(j.words.Add, own):
			return line, Error
		case loggedRoutine.MatchString(own):
		case loggedFault.MatchString(own):
			return line, Error
		case telling == "" && loggedComplaint.MatchString(own):
			telling = line
		}
	}
	// A plain Error with its stack is how Node.js tells of one that was thrown.
	if traced && strings.HasPrefix(telling, "Error: ") {
		return telling, Error
	}
	return telling, Warning
}

// crashMessage adds to a server's death what it said in that step. Its earlier output is of other matters.
func (j *judge) crashMessage(step *gui.Step, death gui.Event) string {
	lines := printed(step)
	telling, _ := j.tellingLine(lines)
	if last := len(lines) - 1; telling == "" && last >= 0 && !loggedRoutine.MatchString(lines[last]) {
		telling = logStamp.ReplaceAllString(strings.TrimSpace(lines[last]), "")
	}
	// Only a server's death comes with its last output.
	if telling == "" || !strings.Contains(death.Message, "\n") {
		return oneLine(death.Message)
	}
	return oneLine(oneLine(death.Message) + ": " + telling)
}

func printed(step *gui.Step) (lines []string) {
	for _, event := range step.Events {
		if event.Kind == gui.Printed {
			lines = append(lines, event.Message)
		}
	}
	return lines
}
