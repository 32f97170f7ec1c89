package oracle

import (
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// Causes returns a step's verdicts without repeats, and without those that only follow from another.
func Causes(verdicts []Verdict) []Verdict {
	var causes []Verdict
	seen := map[string]bool{}
	for _, v := range verdicts {
		id := v.ID()
		if !seen[id] && !slices.ContainsFunc(verdicts, func(other Verdict) bool { return explains(other, v) }) {
			causes = append(causes, v)
		}
		seen[id] = true
	}
	return causes
}

func explains(cause, effect Verdict) bool {
	// NaN and its like have causes of their own; a message or a stack trace tells of another fault.
	tells := effect.Oracle == SuspiciousText && effect.Place == ""
	symptom := tells || effect.Oracle == BlankPage || effect.Oracle == ConsoleError
	switch cause.Oracle {
	case Crash:
		return symptom || effect.Oracle == ServerError || effect.Oracle == ServerLog
	case ServerLog:
		return symptom && cause.Severity == Error
	case ServerError:
		return effect.Oracle == ServerLog || cause.Request != nil && cause.Request.Purpose != gui.ForResource &&
			(symptom || effect.Oracle == UncaughtError || effect.Oracle == SuspiciousText)
	case BrokenLink, Freeze:
		return symptom
	case UncaughtError:
		return tells || effect.Oracle == BlankPage || effect.Oracle == ConsoleError && sharesWords(cause.Message, effect.Message)
	case SuspiciousText, BlankPage:
		return effect.Oracle == ConsoleError && cause.Place == ""
	default:
		return false
	}
}

// sharesWords reports whether a log line repeats an error, or is a framework's remark on it.
func sharesWords(thrown, logged string) bool {
	_, detail, found := strings.Cut(thrown, ": ")
	return found && strings.Contains(logged, detail) || strings.Contains(logged, thrown) || strings.Contains(logged, "above error")
}
