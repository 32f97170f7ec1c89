package sequences

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// A command is one way to write a step. In its form, capitals are slots,
// brackets hold a word that may be left out, and bars part a word's spellings.
type command struct {
	kind      gui.Kind
	condition Condition
	form      string
}

const verify = "Verify [that] "

// commands is the language. A step is printed in the first form that has slots
// for all of it, and a line is read by the first form that takes all of it.
var commands = []command{
	{kind: gui.Open, form: "Open TEXT"},
	{kind: gui.Open, form: "Go to TEXT"},
	{kind: gui.Click, form: "Click [on] TARGET"},
	{kind: gui.Click, form: "Tap [on] TARGET"},
	{kind: gui.DoubleClick, form: "Double-click|Doubleclick|Double-tap [on] TARGET"},
	{kind: gui.DoubleClick, form: "Double click [on] TARGET"},
	{kind: gui.RightClick, form: "Right-click|Rightclick [on] TARGET"},
	{kind: gui.RightClick, form: "Right click [on] TARGET"},
	{kind: gui.Hover, form: "Hover [over|on] TARGET"},
	{kind: gui.Enter, form: "Enter|Type TEXT in|into TARGET"},
	{kind: gui.Select, form: "Select|Choose TEXT in|from TARGET"},
	{kind: gui.Check, form: "Check TARGET"},
	{kind: gui.Uncheck, form: "Uncheck TARGET"},
	{kind: gui.Press, form: "Press KEY"},
	{kind: gui.Press, form: "Press KEY in|on TARGET"},
	{kind: gui.Scroll, form: "Scroll WAY"},
	{kind: gui.Scroll, form: "Scroll WAY in TARGET"},
	{kind: gui.Drag, form: "Drag TARGET to|onto DESTINATION"},
	{kind: gui.Drag, form: "Drag TARGET WAY"},
	{kind: gui.LongPress, form: "Long-press|Longpress [on] TARGET"},
	{kind: gui.LongPress, form: "Long press [on] TARGET"},
	{kind: gui.Swipe, form: "Swipe WAY"},
	{kind: gui.Swipe, form: "Swipe WAY on|in TARGET"},
	{kind: gui.Pinch, form: "Pinch WAY"},
	{kind: gui.Pinch, form: "Pinch WAY on TARGET"},
	{kind: gui.Turn, form: "Rotate|Turn [the] device"},
	{kind: gui.Twist, form: "Rotate|Twist WAY"},
	{kind: gui.Twist, form: "Rotate|Twist WAY on TARGET"},
	{kind: gui.Upload, form: "Upload TEXT to|in TARGET"},
	{kind: gui.Back, form: "Go back"},
	{kind: gui.Forward, form: "Go forward"},
	{kind: gui.Reload, form: "Reload"},
	{kind: gui.Reload, form: "Reload the page"},
	{kind: gui.Accept, form: "Accept [the] dialog"},
	{kind: gui.Accept, form: "Accept [the] dialog with TEXT"},
	{kind: gui.Dismiss, form: "Dismiss [the] dialog"},
	{kind: gui.CloseWindow, form: "Close [the] window"},
	{kind: gui.Wait, form: "Wait [for] DURATION"},
	{form: verify + "there is no fault"},
	{form: verify + "there is no ORACLE"},
	{form: verify + "there is no ORACLE like MESSAGE"},
	{form: verify + "there is no fault like MESSAGE"},
	{condition: Exists, form: verify + "TARGET exists"},
	{condition: Absent, form: verify + "TARGET does not exist"},
	{condition: HasValue, form: verify + "TARGET has [the] value TEXT"},
	{condition: IsChecked, form: verify + "TARGET is checked"},
	{condition: IsUnchecked, form: verify + "TARGET is not checked"},
	{condition: IsUnchecked, form: verify + "TARGET is unchecked"},
	{condition: IsEnabled, form: verify + "TARGET is enabled"},
	{condition: IsDisabled, form: verify + "TARGET is disabled"},
	{condition: IsDisabled, form: verify + "TARGET is not enabled"},
}

// The slots of a form.
const (
	targetSlot      = "TARGET"
	destinationSlot = "DESTINATION"
	textSlot        = "TEXT"
	keySlot         = "KEY"
	waySlot         = "WAY"
	durationSlot    = "DURATION"
	oracleSlot      = "ORACLE"
	messageSlot     = "MESSAGE"
)

func spellingsOf(word string) []string { return strings.Split(strings.Trim(word, "[]"), "|") }

// slots returns what the step puts in each slot that it has something for.
func (s Step) slots() map[string]string {
	slots := map[string]string{}
	if s.Check != nil {
		s.Target, s.Text = s.Check.Target, s.Check.Value
		if fault := s.Check.Fault; fault != nil && fault.Oracle != "" {
			slots[oracleSlot] = strconv.Quote(fault.Oracle)
		}
		if fault := s.Check.Fault; fault != nil && fault.Message != "" {
			slots[messageSlot] = strconv.Quote(fault.Message)
		}
	}
	if s.Target != nil {
		slots[targetSlot] = s.Target.String()
	}
	if s.Destination != nil {
		slots[destinationSlot] = s.Destination.String()
	}
	switch {
	case s.Text == "" || s.Destination != nil:
	case s.Kind == gui.Press:
		slots[keySlot] = string(s.Text)
	case s.Kind.Ways() != nil:
		slots[waySlot] = string(s.Text)
	case s.Kind == gui.Wait:
		slots[durationSlot] = string(s.Text)
	default:
		slots[textSlot] = strconv.Quote(string(s.Text))
	}
	return slots
}

func (c command) fits(s Step) bool {
	if s.Check == nil && (c.kind != s.Kind || c.kind == "") || s.Check != nil && (c.kind != "" || c.condition != s.Check.Condition) {
		return false
	}
	form, slots := strings.Fields(c.form), s.slots()
	for slot := range slots {
		if !slices.Contains(form, slot) {
			return false
		}
	}
	// Only a text can be empty.
	return !slices.ContainsFunc(form, func(word string) bool { return isSlot(word) && word != textSlot && slots[word] == "" })
}

func isSlot(word string) bool { return word == strings.ToUpper(word) }

func (c command) print(s Step) string {
	form, slots := strings.Fields(c.form), s.slots()
	for i, word := range form {
		switch {
		case !isSlot(word):
			form[i] = spellingsOf(word)[0]
		case slots[word] == "":
			form[i] = `""`
		default:
			form[i] = slots[word]
		}
	}
	return strings.Join(form, " ")
}
