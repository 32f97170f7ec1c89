package strategy

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/rummage-gui/rummage/explorer/model"
)

// Labels only hint at what a control does. Where they are in another language,
// requests, roles and the states of fields tell most of the same.
var (
	backsOut = regexp.MustCompile(`(?i)^\W*(cancel|close|back|prev(ious)?|discard|dismiss|no|keep|not now)\b|^\s*[x×✕✖]\s*$`)
	removes  = regexp.MustCompile(`(?i)\b(delete|remove|undo|redo|clear|reset|archive|empty|revoke|drop|start over)\b|^\s*[-−]\s*$`)
	goesOn   = regexp.MustCompile(`(?i)^\W*(save|submit|add|create|next|continue|ok|apply|send|confirm|search|update|finish|done|` +
		`book|pay|place|register|sign|log ?in|go|post|publish|connect|review|check ?out|import|upload|run|rename)\b`)
	alters = regexp.MustCompile(`(?i)^\W*(add|save|duplicate|copy|clone|confirm|yes|apply|approve|reject|pay|send|mark|move|merge|split|` +
		`restore|complete|assign|refund)\b|^\s*\+\s*$`)
	leadsOn   = regexp.MustCompile(`(?i)^\W*(next|continue|proceed|review|finish|confirm|create|place|submit|check ?out|yes)\b`)
	logsOut   = regexp.MustCompile(`(?i)^\W*((log|sign) ?(out|off)|quit|exit)\W*$`)
	dropsDown = regexp.MustCompile(`(?i)^(select|choose|pick) `)
	prompts   = regexp.MustCompile(`(?i)^\W*(select|choose|pick|none|$)`)
	succeeds  = regexp.MustCompile(`(?i)\b(saved|success\w*|added|updated|created|sent|thank|done)\b`)
	looksUp   = regexp.MustCompile(`(?i)^\W*(search|filter|find|go)\b`)
)

// traits are what a move's label says of it, kept because each step asks of every move.
type traits struct{ removes, logsOut, backsOut, leadsOn bool }

func (g *guided) traitsOf(move *model.Move) traits {
	t, known := g.traits[move]
	if !known {
		t = traits{removes.MatchString(move.Label), logsOut.MatchString(move.Label), backsOut.MatchString(move.Label), leadsOn.MatchString(move.Label)}
		g.traits[move] = t
	}
	return t
}

// complains reports whether a text may say why a form was refused. Every text of a screen is asked, so this is no pattern.
func complains(text string) bool {
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' }) {
		switch word {
		case "required", "must", "invalid", "please", "should", "least", "most", "too", "cannot", "can't", "already", "error", "not",
			"only", "need", "needs", "exceed", "exceeds", "between", "unknown", "enter", "choose", "pick", "select", "fill", "taken", "use":
			return true
		}
	}
	return false
}
