package oracle

import (
	"regexp"

	"github.com/rummage-gui/rummage/gui"
)

// deniedPermission is how browsers tell of a prompt that was refused, as rummage refuses each.
var deniedPermission = regexp.MustCompile(`NotAllowedError.*(?i:denied|not allowed)|(?i:user denied|GeolocationPositionError)`)

func (j *judge) consoleError(step *gui.Step) []Verdict {
	if j.hindered {
		return nil // Logging a failed request is what an app should do.
	}
	var verdicts []Verdict
	for _, event := range step.Events {
		if event.Kind != gui.Logged || event.Level != "error" {
			continue
		}
		message := oneLine(event.Message)
		if _, own := j.ownCall(event.Stack); own && !j.excused(message) && !deniedPermission.MatchString(message) {
			verdicts = append(verdicts, Verdict{
				Oracle: ConsoleError, Severity: Warning, Message: message, Cause: j.withoutEcho(message), Stack: event.Stack,
			})
		}
	}
	return verdicts
}
