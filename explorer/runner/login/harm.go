package login

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/protocol"
)

var (
	logoutLabel = regexp.MustCompile(`(?i)\b(log|sign)[ -]?(me )?(out|off)\b|\b(abmelden|ausloggen|uitloggen|afmelden|esci|sair|wyloguj)\b|` +
		`déconne(xion|cter)|cerrar (la )?sesión|logg?a? ut\b|выйти|ログアウト|退出登录|登出|로그아웃`)
	lockoutLabel = regexp.MustCompile(`(?i)\b(change|update|set|reset|new|remove) (my |your |the |a |new )*(password|passphrase)\b|` +
		`\b(delete|close|deactivate|disable|remove|cancel) (my|your|own) (account|profile|user)\b|^\W*(delete|close|deactivate) (account|profile)\W*$|` +
		`\b(revoke|end|terminate) (all |this |other |my )*sessions?\b|\b(enable|disable|set up|turn o(n|ff)) (two-factor|2fa|mfa)\b`)
	lockoutAddress = regexp.MustCompile(`(?i)(^|[^a-z])((log|sign)[_-]?(out|off)|end[_-]?session|` +
		`(change|update)[_/-]?password|password[_/-]?(change|edit)|(delete|close)[_-]?(account|profile)|(account|profile)[_/-]?delete)($|[^a-z])`)
)

// longestLabel keeps a card that merely tells of logging out from being taken for the way to do it.
const longestLabel = 60

// Harmless removes the choices that would end the login or lock its user out. The login may be nil.
func (l *Login) Harmless(state *gui.State, choices []protocol.Choice) []protocol.Choice {
	if l == nil {
		return choices
	}
	harmful := map[gui.ID]bool{}
	dialog := state.NativeDialog()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.markHarmful(state.Root, nil, harmful)
	return slices.DeleteFunc(choices, func(c protocol.Choice) bool {
		switch {
		case c.Kind == gui.Accept && dialog != nil:
			// A dialog that can only be accepted must be.
			return dialog.Class != gui.NoticeClass && (locksOut(dialog.Text) || l.blame.bans(state, c.Action))
		case l.fleeting && (c.Kind == gui.Open || c.Kind == gui.Reload):
			return true
		default:
			return c.Target != nil && harmful[c.Target.ID] || l.blame.bans(state, c.Action)
		}
	})
}

// Avoids reports whether a link would end the login or lock its user out. The login may be nil.
func (l *Login) Avoids(state *gui.State, link *gui.Widget) bool {
	if l == nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.exits.has(link) || l.blame.bans(state, gui.Action{Kind: gui.Click, Target: link})
}

func (l *Login) markHarmful(w, form *gui.Widget, harmful map[gui.ID]bool) {
	if w.Role == gui.Form {
		form = w
	}
	switch {
	case IsPassword(w) && !risksOwnPassword(w, form):
	case IsPassword(w) && form != nil:
		// Sent without a password, the form might set an empty one, or rename the user.
		for inner := range form.All() {
			harmful[inner.ID] = harmful[inner.ID] || inner.Field != nil || inner.Is(gui.Submits)
		}
	case IsPassword(w):
		harmful[w.ID] = true
	case w.Role != gui.Window && w.Offers&^(gui.Scrollable|gui.Keyable) != 0 && l.exits.has(w):
		for inner := range w.All() {
			harmful[inner.ID] = true
		}
	}
	for _, child := range w.Children {
		l.markHarmful(child, form, harmful)
	}
}

// exits remembers which widgets lead out, since the patterns are dear and screens repeat themselves.
type exits map[[3]string]bool

const mostExits = 50_000

func (e exits) has(w *gui.Widget) bool {
	key := [3]string{w.Name(), w.Tooltip, w.Link}
	is, known := e[key]
	if !known {
		if len(e) > mostExits {
			clear(e)
		}
		is = isExit(w)
		e[key] = is
	}
	return is
}

func isExit(w *gui.Widget) bool {
	if len(w.Name()) <= longestLabel && locksOut(w.Name()) || len(w.Tooltip) <= longestLabel && locksOut(w.Tooltip) {
		return true
	}
	_, address, _ := strings.Cut(w.Link, "://")
	_, path, _ := strings.Cut(address, "/")
	return w.Role != gui.Image && lockoutAddress.MatchString(path)
}

func locksOut(text string) bool {
	return logoutLabel.MatchString(text) || lockoutLabel.MatchString(text)
}
