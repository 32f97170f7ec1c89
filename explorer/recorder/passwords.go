package recorder

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// passwords gives each password a variable, and keeps its value out of all text.
type passwords struct {
	// fields has each that has ever hidden its content: an app may let a person reveal it.
	fields map[gui.ID]bool
	values []string
	// variables masks each spelling that it has been asked to expand.
	variables  *sequences.Variables
	spelling   string
	maskOthers func(string) string
}

func newPasswords(maskOthers func(string) string) *passwords {
	p := &passwords{fields: map[gui.ID]bool{}, maskOthers: maskOthers}
	p.variables = sequences.NewVariables(func(string) (string, bool) { return p.spelling, true })
	return p
}

func (p *passwords) noteField(w *gui.Widget) {
	if w.Field != nil && (w.Field.Type == "password" || strings.HasSuffix(w.Field.Purpose, "-password")) {
		p.fields[w.ID] = true
	}
}

// learn takes note of the password that an action holds, if it holds one.
func (p *passwords) learn(action gui.Action) {
	var value string
	if action.Kind == gui.Enter && p.fields[action.Target.ID] {
		value = action.Text
	} else if address, err := url.Parse(action.Text); action.Kind == gui.Open && err == nil {
		value, _ = address.User.Password()
	}
	if strings.TrimSpace(value) == "" || slices.Contains(p.values, value) {
		return
	}
	p.values = append(p.values, value)
	variable := sequences.Variable(p.names()[len(p.values)-1])
	// A label loses its last colon or asterisk, and an app may echo in another case.
	for _, cased := range []string{value, strings.ToUpper(value), strings.ToLower(value)} {
		literal := string(sequences.Literal(cased))
		for _, p.spelling = range []string{cased, literal, strings.TrimRight(literal, ":* ")} {
			_, _ = p.variables.Expand(variable)
		}
	}
}

func (p *passwords) names() []string {
	var names []string
	for i := range p.values {
		names = append(names, strings.TrimSuffix(fmt.Sprintf("PASSWORD_%d", i+1), "_1"))
	}
	return names
}

func (p *passwords) mask(text string) string { return p.maskOthers(p.variables.Mask(text)) }

func (p *passwords) maskStep(step sequences.Step) sequences.Step {
	if step.Kind != gui.Press {
		step.Text = p.maskText(step)
	}
	if step.Target != nil {
		step.Target = step.Target.Map(p.mask)
	}
	if step.Destination != nil {
		step.Destination = step.Destination.Map(p.mask)
	}
	if c := step.Check; c != nil {
		step.Check = &sequences.Check{Target: c.Target.Map(p.mask), Condition: c.Condition, Value: sequences.Text(p.mask(string(c.Value)))}
	}
	return step
}

// maskText tells apart passwords that mask would take for spellings of one.
func (p *passwords) maskText(step sequences.Step) sequences.Text {
	if i := slices.IndexFunc(p.values, func(value string) bool { return sequences.Literal(value) == step.Text }); i >= 0 {
		return sequences.Variable(p.names()[i])
	}
	return sequences.Text(p.mask(string(step.Text)))
}
