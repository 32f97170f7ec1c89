package login

import (
	"regexp"
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

var (
	// othersPassword names a password of something that the app connects to or protects.
	othersPassword = regexp.MustCompile(`(?i)(^|[^a-z])(smtp|imap|pop3?|s?ftp|ssh|ldap|bind|proxy|database|db|wi-?fi|share|archive|document|pdf|api|webhook|server)` +
		`[\s_.-]*(pass|pwd|secret|key|token)|^\W*(api|secret|access|license)[ _-]?(key|token)\W*$`)
	ownPassword = regexp.MustCompile(`(?i)(current|old|existing|your)[\s_-]*(pass|pwd)`)
	addsLabel   = regexp.MustCompile(`(?i)^\W*(add|create|invite|connect|test)\b`)
	// Signing up would leave the session logged in as someone else.
	signsUpLabel = regexp.MustCompile(`(?i)\b(account|password|passphrase)\b`)
)

// risksOwnPassword reports whether a password field, in a form that may be nil, could be the user's own. It
// could unless its label names something else, or its form adds something that has other fields too, such as a user.
func risksOwnPassword(field, form *gui.Widget) bool {
	name := field.Label + "\n" + field.Field.Name
	switch {
	case othersPassword.MatchString(field.Label) || othersPassword.MatchString(field.Field.Name):
		return false
	case form == nil || ownPassword.MatchString(name) || field.Field.Purpose == "current-password":
		return true
	}
	widgets := slices.Collect(form.All())
	adds := slices.ContainsFunc(widgets, func(w *gui.Widget) bool {
		return w.Role == gui.Button && addsLabel.MatchString(w.Name()) && !signsUpLabel.MatchString(w.Name())
	})
	return !adds || !slices.ContainsFunc(widgets, func(w *gui.Widget) bool { return w.Role == gui.TextBox && !IsPassword(w) })
}
