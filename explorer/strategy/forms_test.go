package strategy_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
)

// booking is a form that refuses a code of the wrong shape, in words, and fails on what isFaulty accepts.
func booking(isFaulty func(values map[string]string) bool) func() app {
	return func() app {
		values, complaint, booked := map[string]string{}, "", 0
		return func(action gui.Action, label string) string {
			switch {
			case action.Kind == gui.Enter || action.Kind == gui.Select:
				values[label] = action.Text
			case action.Kind == "":
			case !regexp.MustCompile(`^[A-Z]{3}-\d\d$`).MatchString(values["Code"]):
				complaint = "The code must look like ABC-12."
			case isFaulty(values):
				return ""
			default:
				values, complaint = map[string]string{}, ""
				booked++
			}
			return fmt.Sprintf(`
text "%d %s"
form
  text %q
  textbox "Guest" type=text value=%q
  textbox "Code" type=text value=%q
  textbox "Seats" type=number value=%q
  textbox "From" type=date value=%q
  textbox "Until" type=date value=%q
  combobox "Meal" type=choice options="Choose|Fish|Meat|Nuts|Rice|Soup" value=%q
  button "Book" submits`, booked, strings.Repeat("booked ", booked%2), complaint,
				values["Guest"], values["Code"], values["Seats"], values["From"], values["Until"], values["Meal"])
		}
	}
}

func TestAFormIsFilledFromItsComplaintsAndThenSpoiled(t *testing.T) {
	for name, test := range map[string]struct {
		budget   int
		isFaulty func(map[string]string) bool
	}{
		"valid":        {12, func(v map[string]string) bool { return v["Guest"] != "" && v["Seats"] > "0" && v["From"] < v["Until"] }},
		"zero":         {120, func(v map[string]string) bool { return v["Seats"] == "0" }},
		"negative":     {250, func(v map[string]string) bool { return v["Seats"] == "-1" }},
		"empty":        {120, func(v map[string]string) bool { return v["Guest"] == "" }},
		"quotes":       {250, func(v map[string]string) bool { return strings.Contains(v["Guest"], `'`) }},
		"very long":    {400, func(v map[string]string) bool { return len(v["Guest"]) > 1000 }},
		"equal dates":  {120, func(v map[string]string) bool { return v["From"] != "" && v["From"] == v["Until"] }},
		"every option": {250, func(v map[string]string) bool { return v["Meal"] == "Soup" }},
	} {
		t.Run(name, func(t *testing.T) { assertFinds(t, test.budget, booking(test.isFaulty)) })
	}
}

func TestEveryOptionOfALoneChoiceIsTried(t *testing.T) {
	assertFinds(t, 30, func() app {
		tried := map[string]bool{"": true}
		return func(action gui.Action, _ string) string {
			if tried[action.Text] = true; len(tried) == 9 {
				return ""
			}
			return menu + `combobox "Theme" type=choice options="a|b|c|d|e|f|g|h"`
		}
	})
}

func TestAHomeMadeFormIsFilledUntilItsButtonIsEnabled(t *testing.T) {
	assertFinds(t, 40, func() app {
		name, team, open := "", "Select a team", false
		return func(action gui.Action, label string) string {
			switch {
			case label == "Save":
				return ""
			case action.Kind == gui.Enter:
				name = action.Text
			case open && (label == "Reds" || label == "Blues"):
				team = label
			}
			open = strings.HasSuffix(label, "▾")
			screen := fmt.Sprintf("%sgroup\n  textbox \"Name\" type=text value=%q\n  text \"%s ▾\" click\n", menu, name, team)
			if open {
				screen += "  text \"Reds\" click\n  text \"Blues\" click\n"
			}
			if screen += `  button "Save"`; name == "" || team == "Select a team" {
				screen += " disabled"
			}
			return screen
		}
	})
}

func TestAnIconSubmitsAndAnAlertRefuses(t *testing.T) {
	assertFinds(t, 30, func() app {
		pin := ""
		return func(action gui.Action, _ string) string {
			switch {
			case action.Kind == gui.Enter:
				pin = action.Text
			case action.Kind != gui.Click && action.Kind != gui.Press:
			case !regexp.MustCompile(`^\d{6}$`).MatchString(pin):
				return `dialog text="The pin must have 6 digits" native class=alert`
			default:
				return ""
			}
			return fmt.Sprintf("form\n  textbox \"Pin\" type=text value=%q\n  button submits", pin)
		}
	})
}

func TestARefusedNameIsTriedAsOneWord(t *testing.T) {
	assertFinds(t, 20, func() app {
		name, complaint := "", ""
		return func(action gui.Action, _ string) string {
			switch {
			case action.Kind == gui.Enter:
				name = action.Text
			case action.Kind == "":
			case regexp.MustCompile(`^[a-z]{4,30}$`).MatchString(name):
				return ""
			default:
				complaint = "Invalid name"
			}
			return fmt.Sprintf("form\n  text %q\n  textbox \"Name\" type=text value=%q\n  button \"Add\" submits", complaint, name)
		}
	})
}

func TestAFormThatGrowsARowForEachEntryIsSubmitted(t *testing.T) {
	assertFinds(t, 12, func() app {
		var columns []string
		return func(action gui.Action, _ string) string {
			if action.Kind == gui.Enter {
				columns = append(columns, action.Text)
			} else if action.Kind == gui.Click && len(columns) > 1 {
				return ""
			}
			var rows strings.Builder
			for i, column := range append(columns, "") {
				fmt.Fprintf(&rows, "  textbox \"Column %d\" type=text value=%q\n", i, column)
			}
			return "form\n" + rows.String() + `  button "Save" submits`
		}
	})
}
