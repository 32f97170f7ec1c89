package strategy

import "regexp"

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
