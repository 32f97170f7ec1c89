package playwright

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
	"github.com/rummage-gui/rummage/sequences/clue"
)

// statement returns the JavaScript that performs a step.
func statement(step sequences.Step) (string, error) {
	if step.Check != nil {
		return assertion(step.Check)
	}
	target, targetErr := object(step.Target, step.Kind.Needs())
	destination, destinationErr := object(step.Destination, 0)
	if err := cmp.Or(targetErr, destinationErr); err != nil {
		return "", err
	}
	text := expression(step.Text)
	switch step.Kind {
	case gui.Press:
		text = literal(keyName(string(step.Text)))
	case gui.Wait:
		duration, err := time.ParseDuration(string(step.Text))
		return fmt.Sprintf("app.page.waitForTimeout(%d)", duration.Milliseconds()), err
	case gui.Drag:
		if step.Destination != nil {
			text = destination
		}
	default:
	}
	form, ok := map[gui.Kind]string{
		gui.Open:        "(await app.settled()).goto(TEXT)",
		gui.Click:       "(await app.find(TARGET)).click()",
		gui.DoubleClick: "(await app.find(TARGET)).dblclick()",
		gui.RightClick:  `(await app.find(TARGET)).click({ button: "right" })`,
		gui.Hover:       "(await app.find(TARGET)).hover()",
		gui.Enter:       "app.enter(TARGET, TEXT)",
		gui.Select:      "app.select(TARGET, TEXT)",
		gui.Check:       "(await app.find(TARGET)).check()",
		gui.Uncheck:     "(await app.find(TARGET)).uncheck()",
		gui.Press:       "app.press(TEXT, TARGET)",
		gui.Scroll:      "app.scroll(TEXT, TARGET)",
		gui.Drag:        "app.drag(TARGET, TEXT)",
		gui.Upload:      "app.upload(TARGET, TEXT)",
		gui.Back:        "(await app.settled()).goBack()",
		gui.Forward:     "(await app.settled()).goForward()",
		gui.Reload:      "(await app.settled()).reload()",
		gui.Accept:      "app.dialogAnswered()",
		gui.Dismiss:     "app.dialogAnswered()",
		gui.CloseWindow: "app.page.close()",
	}[step.Kind]
	if !ok {
		return "", fmt.Errorf("a step of the kind %q cannot be exported", step.Kind)
	}
	if step.Target == nil {
		form = strings.Replace(form, ", TARGET", "", 1)
	}
	// One pass, so that a user's text is never taken for a slot.
	return strings.NewReplacer("TARGET", target, "TEXT", text).Replace(form), nil
}

func assertion(check *sequences.Check) (string, error) {
	if fault := check.Fault; fault != nil {
		builtIn := []string{"uncaught-error", "console-error", "server-error", "broken-link", "suspicious-text", "blank-page", "freeze", "crash"}
		if fault.Oracle != "" && !slices.Contains(builtIn, fault.Oracle) {
			return "", fmt.Errorf("the oracle %q runs only in rummage; these can be exported: %s", fault.Oracle, strings.Join(builtIn, ", "))
		}
		return fmt.Sprintf("app.faults.expectNone(app.page, %s, %s)", literal(fault.Oracle), literal(fault.Message)), nil
	}
	target, err := object(check.Target, check.Condition.Needs())
	claim := map[sequences.Condition]string{
		sequences.Exists:      "app.count(%s)).toBeGreaterThan(0)",
		sequences.Absent:      "app.count(%s)).toBe(0)",
		sequences.HasValue:    "app.value(%s)).toBe(",
		sequences.IsChecked:   "app.is(%s, \"checked\")).toBe(true)",
		sequences.IsUnchecked: "app.is(%s, \"checked\")).toBe(false)",
		sequences.IsEnabled:   "app.is(%s, \"enabled\")).toBe(true)",
		sequences.IsDisabled:  "app.is(%s, \"enabled\")).toBe(false)",
	}[check.Condition]
	code := "expect.poll(() => " + strings.Replace(claim, "%s", target, 1)
	if check.Condition == sequences.HasValue {
		code += expression(check.Value) + ")"
	}
	return code, err
}

// object writes a clue as the runtime takes it.
func object(c *clue.Clue, needs gui.Gestures) (string, error) {
	if c == nil {
		return "", nil
	}
	var fields, anchors []string
	nouns := []clue.Noun{c.Noun}
	if c.Label != "" {
		fields = append(fields, "label: "+expression(sequences.Text(c.Label)))
	}
	if c.Noun != "" {
		fields = append(fields, "noun: "+literal(string(c.Noun)))
	}
	if c.Ordinal != 0 {
		fields = append(fields, fmt.Sprintf("ordinal: %d, of: %d", c.Ordinal, c.Of))
	}
	for _, anchor := range c.Anchors {
		terms := literal(string(anchor.Relation)) + ", " + expression(sequences.Text(anchor.Text))
		if anchor.Ordinal != 0 {
			terms += fmt.Sprintf(", %d, %d", anchor.Ordinal, anchor.Of)
		}
		anchors = append(anchors, "["+terms+"]")
		if anchor.Relation.TakesNoun() {
			nouns = append(nouns, clue.Noun(anchor.Text))
		}
	}
	if anchors != nil {
		fields = append(fields, "anchors: ["+strings.Join(anchors, ", ")+"]")
	}
	if needs != 0 {
		fields = append(fields, "needs: "+literal(strings.Join(needs.Names(), " ")))
	}
	// Playwright cannot see what listens for input, which is what makes an area.
	for _, noun := range []clue.Noun{clue.Area, "group", "window", "frame"} {
		if slices.Contains(nouns, noun) {
			return "", fmt.Errorf("%s cannot be exported, since Playwright cannot tell which %s is meant; name it by a label", c, noun)
		}
	}
	return "{ " + strings.Join(fields, ", ") + " }", nil
}

func expression(text sequences.Text) string {
	var terms []string
	for _, part := range text.Parts() {
		if part.Variable != "" {
			terms = append(terms, "app.variable("+literal(part.Variable)+")")
		} else if part.Literal != "" {
			terms = append(terms, literal(part.Literal))
		}
	}
	return cmp.Or(strings.Join(terms, " + "), `""`)
}

func literal(text string) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) //nolint:errchkjson // a string always encodes
	return strings.TrimSuffix(b.String(), "\n")
}

func keyName(text string) string {
	key, err := gui.ParseKey(text)
	switch {
	case err != nil:
		return text
	case slices.Contains([]string{"Up", "Down", "Left", "Right"}, key.Name):
		key.Name = "Arrow" + key.Name
	case len(key.Name) == 1 && key.Name[0] >= 'A':
		key.Name = "Key" + key.Name
	}
	return key.String()
}
