package oracle

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
)

var (
	// A leak is text that is never meant to be read.
	leakedValue = regexp.MustCompile(`\[object [A-Z]\w*\]|(^|[^A-Za-z_])(NaN|undefined)+($|[^A-Za-z_]|px|([KMG]?B|ms|min|[dhm]|k[gm])\b)|\bInvalid [Dd]ate$`)
	spokenOf    = regexp.MustCompile(`(?i)\b(is|are|be|was|been|an?|the|or|of|if|not|returns?|remains?|left|` +
		`handle[sd]?|handling|fix(es|ed)?|avoids?|guards? against|checks? for) ["'“]?(NaN|undefined)\b|` +
		`\b(NaN|undefined)["'”]? (is|means|behaviou?r|values?|variables?|terms?|references?|symbols?|or null)\b`)
	// An inspector of values styles each by its type. A class that is only "undefined" is itself a leak.
	typeClass = regexp.MustCompile(`(?i)\w[-_](null|undefined|nan|literal)($|\.)`)
	// A change log is about faults, and so has their words.
	changeLog  = regexp.MustCompile(`(?i)\b(change ?log|release notes|what['’]s new)\b`)
	stackTrace = regexp.MustCompile(`\bat \S+( \[as \w+\])? \(\S+:\d+(:\d+)?\)|\bat (https?|file)://\S+:\d+:\d+|\w@https?://\S+:\d+:\d+|` +
		`Traceback \(most recent call last\)|\bat [\w.$<>]+\(\w+\.(java|kt|scala):\d+\)|\bgoroutine \d+ \[running\]|` +
		`\b(Fatal error|Parse error|Warning|Notice|Deprecated): .{1,300}? in \S+( on line |:)\d+|Stack trace: #0|\.rb:\d+:in |\) in \S+\.cs:line \d+`)

	// A failure is worded as one, whatever else is on the screen.
	failure = regexp.MustCompile(`(?i:\b(unexpected|internal|unknown|fatal|server|uncaught|unhandled|runtime|database|system|application)( \w+)? (error|exception|problem)\b|` +
		`\b(error|exception|problem) (has |was )?(occurr?ed|happened|thrown|encountered|while|when|during|\w+ing)\b|` +
		`\b(was|been|had|hit|encountered|ran into) an? (error|exception|problem)\b|\bsomething (has gone|went) wrong\b)|\b[A-Z]\w+(Error|Exception)(:|$)`)
	// A topic names a feature, where "error saving" tells of a failure.
	topic = regexp.MustCompile(`(?i)\b(error|exception|problem) (report|handl|track|logg|monitor|check|solv)ing` +
		`(\W*$| (is|was|has|will|now|turned|(en|dis)abled|settings?|options?)\b|:? o(n|ff)\W*$)`)
	// A complaint is a failure only if it is not about what the user entered.
	complaint  = regexp.MustCompile(`(?i)^\W*(\w{3,} )?(error|exception|problem)( ?#?\d+)?\s*($|[:!(–—-]|\.$)`)
	validation = regexp.MustCompile(`(?i)\b(enter|required|must|should|invalid|valid|incorrect|wrong (password|user)|please (correct|fix|fill|select|choose|check|provide)|` +
		`at (least|most)|too (short|long|many|large|small)|already|cannot be (empty|blank)|match|select an?|choose|permission|not allowed|denied)\b`)
	// A parser's complaint is about what was entered or uploaded, unless the app has just fetched something.
	malformed = regexp.MustCompile(`\b(SyntaxError|JSON|YAML|XML|CSV)\b`)
	// A program on this machine passes on what the system says to the files that rummage names, or to its sandbox.
	systemRefusal = regexp.MustCompile(`(?i)read-only file system|permission denied|file exists|no such file|(not|is) a directory|not a regular file|` +
		`name too long|resource busy|directory not empty|invalid (file ?name|argument)|operation not (permitted|supported)|network is unreachable|name resolution|error resolving`)
	messageClass = regexp.MustCompile(`(?i)alert|toast|snack|flash|notif|error|message|banner`)
	failureWord  = regexp.MustCompile(`(?i)error|exception|problem|wrong`)
)

const (
	// When more texts than this appear at once they are a new screen, and not a message.
	fewTexts         = 6
	longestMessage   = 60
	longestValue     = 16 // words; longer text is prose
	shortestSentence = 4
)

func (j *judge) suspiciousText(step *gui.Step) []Verdict {
	var verdicts []Verdict
	before := step.Before
	for _, glimpse := range step.Glimpses {
		verdicts = append(verdicts, j.judgeTexts(step, glimpse, gui.Changes(before, glimpse))...)
		before = glimpse
	}
	changes := step.Changes()
	if before != step.Before {
		changes = gui.Changes(before, step.State)
	}
	return append(verdicts, j.judgeTexts(step, step.State, changes)...)
}

// A shown is a text that has appeared.
type shown struct {
	gui.Change
	text string
}

func appeared(changes []gui.Change) []shown {
	var texts []shown
	for _, change := range changes {
		w, was := change.Now, change.Was
		if was == nil {
			was = &gui.Widget{}
		}
		switch {
		case change.Path == nil && w.Label != was.Label:
			texts = append(texts, shown{change, w.Label})
		// A run is judged with the rest of its sentence.
		case w.Text != was.Text && w.Text != "" && change.Path != nil && change.Path.Widget.Text == "":
			texts = append(texts, shown{change, w.Text})
		case w.Value != was.Value && w.Field != nil && w.Field.Type != "multiline":
			texts = append(texts, shown{change, w.Value})
		}
	}
	return texts
}

func (j *judge) judgeTexts(step *gui.Step, state *gui.State, changes []gui.Change) []Verdict {
	texts := appeared(changes)
	var verdicts []Verdict
	told := false
	for _, each := range texts {
		text := each.text
		if len(j.words.Add) == 0 && !mayBeSuspicious(text) || matches(j.words.Excuse, text) {
			continue
		}
		own := j.withoutEcho(text)
		verdict := Verdict{Oracle: SuspiciousText, Severity: Error, Widget: each.Now, Message: oneLine(text), Cause: oneLine(own)}
		switch {
		case stackTrace.MatchString(own) && !quotesTrace(each):
			verdict.Message, verdict.Cause = "a stack trace is shown: "+strconv.Quote(oneLine(text)), stackTrace.FindString(own)
		case isLeak(own, each) && !isChangeLogEntry(state, each):
			leak := strings.Trim(leakedWord.FindString(own), " ")
			verdict.Message, verdict.Cause = leak+" is shown: "+strconv.Quote(oneLine(text)), leak
			verdict.Place = placeOfText(each.Change)
		case matches(j.words.Add, own):
		case !told && !j.hindered && isMessage(step, each, len(texts)) && isFailure(step, state, own, own != text) && !wasShown(step.Before, text):
			told = true
		default:
			continue
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}

var leakedWord = regexp.MustCompile(`\[object \w+\]|NaN|undefined|Invalid [Dd]ate`)

// mayBeSuspicious spares nearly all texts the patterns, which cost a hundred times as much.
func mayBeSuspicious(text string) bool {
	lower := strings.ToLower(text)
	for _, sign := range []string{"nan", "undefined", "[object", "invalid date", "error", "exception", "problem", "wrong", "traceback", " on line ", "goroutine", "stack trace"} {
		if strings.Contains(lower, sign) {
			return true
		}
	}
	return strings.Contains(text, ":") && (strings.Contains(text, "at ") || strings.Contains(text, "@http") || strings.Contains(text, ".rb:"))
}

func matches(patterns []configs.Pattern, text string) bool {
	return slices.ContainsFunc(patterns, func(p configs.Pattern) bool { return p.MatchString(text) })
}

var quotation = regexp.MustCompile(`[a-z]:? ".*"`)

// quotesTrace reports whether a stack trace is only quoted, in code, as a bug report does.
func quotesTrace(each shown) bool {
	isCode := func(w *gui.Widget) bool { return w.Role == gui.Code }
	return (within(each.Change, isCode) || slices.ContainsFunc(each.Now.Children, isCode)) && !stackTrace.MatchString(quotation.ReplaceAllString(each.text, ""))
}

func isLeak(text string, each shown) bool {
	if !leakedValue.MatchString(text) || within(each.Change, func(w *gui.Widget) bool { return w.Role == gui.Code }) {
		return false
	}
	if (text == "undefined" || text == "NaN") && isStyledAsValue(each.Now) {
		return false
	}
	for inner := range each.Now.All() {
		if inner.Role == gui.Code && leakedValue.MatchString(inner.Text) {
			return false
		}
	}
	return !spokenOf.MatchString(text) && (len(strings.Fields(text)) <= longestValue || strings.Contains(text, "[object"))
}

func isStyledAsValue(w *gui.Widget) bool {
	return typeClass.MatchString(w.Class) || slices.ContainsFunc(w.Children, isStyledAsValue)
}

// isChangeLogEntry reports whether a text is a sentence in a list that follows a change log's heading.
func isChangeLogEntry(state *gui.State, each shown) bool {
	if len(strings.Fields(each.text)) < shortestSentence || !within(each.Change, func(w *gui.Widget) bool { return w.Role == gui.ListItem }) {
		return false
	}
	for w := range state.Root.All() {
		if w.ID == each.Now.ID {
			break
		}
		if w.Role == gui.Heading && changeLog.MatchString(w.Name()) {
			return true
		}
	}
	return false
}

// isMessage reports whether a text is the app speaking of what just happened, rather than its content.
func isMessage(step *gui.Step, each shown, appeared int) bool {
	w := each.Now
	if !failureWord.MatchString(each.text) || w.Field != nil && !w.Is(gui.Native) || len(strings.Fields(each.text)) > longestMessage {
		return false
	}
	if within(each.Change, func(w *gui.Widget) bool { return w.Role.IsControl() || w.Role == gui.Navigation || w.Role == gui.Menu }) {
		return false
	}
	target := step.Action.Target
	browsed := loadsDocument(step) && (target == nil || target.Link != "")
	switch {
	case each.Path == nil:
		return failure.MatchString(each.text) || len(strings.Fields(each.text)) == 1
	case w.Is(gui.Native):
		return true
	case within(each.Change, func(w *gui.Widget) bool { return w.Role == gui.Alert }):
		return true
	case browsed || step.Before == nil:
		return false
	// A link that is named for an error leads to something about it.
	case target != nil && target.Role == gui.Link && failureWord.MatchString(target.Name()):
		return false
	case w.Role == gui.Heading && within(each.Change, func(w *gui.Widget) bool { return w.Role == gui.Dialog }):
		return true
	default:
		near := messageClass.MatchString(w.Class) || messageClass.MatchString(each.Path.Widget.Class)
		return near || appeared <= fewTexts && w.Role != gui.Header && w.Role != gui.Cell && w.Role != gui.ListItem
	}
}

// wasShown keeps a page about errors from being one when it is only drawn again.
func wasShown(before *gui.State, text string) bool {
	if before == nil {
		return false
	}
	for w := range before.Root.All() {
		if w.Text == text && !w.Is(gui.Native) {
			return true
		}
	}
	return false
}

func loadsDocument(step *gui.Step) bool {
	return step.Cost.Loads > 0 ||
		slices.ContainsFunc(step.Events, func(e gui.Event) bool { return e.Request != nil && e.Request.Purpose == gui.ForFrame })
}

func isFailure(step *gui.Step, state *gui.State, text string, echoes bool) bool {
	if state.Address == "" && systemRefusal.MatchString(text) {
		return false
	}
	if malformed.MatchString(text) && !slices.ContainsFunc(step.Events, fetchesData) && step.Before != nil && offersEntry(step.Before) {
		return false
	}
	text = topic.ReplaceAllString(text, "…")
	if failure.MatchString(text) {
		return !validation.MatchString(text) || !hasRefusedField(step, state)
	}
	return complaint.MatchString(text) && !echoes && !validation.MatchString(text) && !hasRefusedField(step, state)
}

func fetchesData(event gui.Event) bool {
	return event.Request != nil && event.Request.Purpose != gui.ForResource
}

// offersEntry reports whether a screen has a place for a whole document.
func offersEntry(state *gui.State) bool {
	for w := range state.Root.All() {
		if w.Field != nil && w.Usable() && (w.Field.Type == "multiline" || w.Field.Type == "file") {
			return true
		}
	}
	return false
}

// hasRefusedField reports whether the form that was acted on has a field that is marked invalid.
func hasRefusedField(step *gui.Step, state *gui.State) bool {
	form := state.Root
	if target := step.Action.Target; target != nil && state.Widget(target.ID) != nil {
		for form = target; form.Role != gui.Form && form.Role != gui.Dialog && state.Parent(form) != nil; {
			form = state.Parent(form)
		}
		if form = state.Widget(form.ID); form == state.Root && target.Field == nil {
			return false
		}
	}
	for w := range form.All() {
		if w.Is(gui.Invalid) {
			return true
		}
	}
	return false
}

func within(change gui.Change, test func(*gui.Widget) bool) bool {
	for path := (&gui.Path{Widget: change.Now, Up: change.Path}); path != nil; path = path.Up {
		if test(path.Widget) {
			return true
		}
	}
	return false
}

// placeOfText is the sort of widget that shows a text, and the sort that holds it.
func placeOfText(change gui.Change) string {
	if change.Path == nil {
		return "title"
	}
	return change.Path.Widget.Class + " " + change.Now.Class
}
