package oracle

import (
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
)

// The names of the built-in oracles.
const (
	Crash          = "crash"
	Freeze         = "freeze"
	ServerError    = "server-error"
	ServerLog      = "server-log"
	UncaughtError  = "uncaught-error"
	BrokenLink     = "broken-link"
	BlankPage      = "blank-page"
	SuspiciousText = "suspicious-text"
	ConsoleError   = "console-error"
)

// Names lists the built-in oracles, worst first.
func Names() []string {
	return []string{Crash, Freeze, ServerError, ServerLog, UncaughtError, BrokenLink, BlankPage, SuspiciousText, ConsoleError}
}

// Builtin returns the built-in oracles as one, for one sequence.
func Builtin(scope *gui.Scope, words configs.Suspicious) Oracle {
	j := &judge{scope: scope, words: words}
	oracles := []Oracle{j.crash, j.freeze, j.serverError, j.serverLog, j.uncaughtError, j.brokenLink, j.blankPage, j.suspiciousText, j.consoleError}
	return func(step *gui.Step) []Verdict {
		j.remember(step)
		var verdicts []Verdict
		for _, oracle := range oracles {
			verdicts = append(verdicts, oracle(step)...)
		}
		return verdicts
	}
}

// A judge is what the built-in oracles remember of a sequence.
type judge struct {
	scope *gui.Scope
	words configs.Suspicious

	// typed has the latest texts that were entered, longest first.
	typed []string
	// mediaType is that of the page on the screen.
	mediaType string
	// deprived is set while the page lacks a script that was blocked or is a third party's.
	deprived bool
	// hindered is set for a step in which a request failed through no fault of the app's, or was refused.
	hindered bool
	// wrecked is set while an error has left next to nothing of the page.
	wrecked bool
}

const mostTyped = 200

func (j *judge) remember(step *gui.Step) {
	if text := strings.TrimSpace(step.Action.Text); len(text) >= 3 && (step.Action.Kind == gui.Enter || step.Action.Kind == gui.Accept) &&
		!slices.Contains(j.typed, text) && len(j.typed) < mostTyped {
		j.typed = append(j.typed, text)
		slices.SortStableFunc(j.typed, func(a, b string) int { return len(b) - len(a) })
	}
	j.noteWreck(step)
	j.hindered = false
	for _, event := range step.Events {
		r := event.Request
		if r == nil {
			continue
		}
		if event.Kind == gui.Requested && r.Purpose == gui.ForPage {
			j.mediaType, j.deprived = r.MediaType, false
		}
		// A server that cannot be reached is outside the page, as a third party is.
		foreign := event.Kind == gui.Blocked || r.Status == 0 || r.Status >= 400 && !j.scope.Owns(r.URL)
		switch r.Purpose {
		case gui.ForScript:
			j.deprived = j.deprived || foreign
		case gui.ForPage, gui.ForData:
			j.hindered = j.hindered || foreign || isRefusal(r.Status)
		}
	}
}

// isRefusal reports whether a status is a server's proper answer to a request that it will not grant.
func isRefusal(status int) bool {
	return slices.Contains([]int{400, 401, 403, 409, 413, 422, 429}, status)
}

// withoutEcho returns a text without what rummage itself has entered.
func (j *judge) withoutEcho(text string) string {
	for _, typed := range j.typed {
		text = strings.ReplaceAll(text, typed, "…")
	}
	return text
}
