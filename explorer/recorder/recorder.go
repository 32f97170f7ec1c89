package recorder

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// Options are what a recorder tells, and hides. None may be nil.
type Options struct {
	// OnStep is told of each step and its number. replaces is set if it takes the place of the last.
	OnStep func(number int, step sequences.Step, replaces bool)
	// OnGap is told of what is left out of the script.
	OnGap func(what string)
	// Mask puts variables in place of the secrets that are known beforehand, such as a login's.
	Mask func(text string) string
}

// A Recorder takes inputs in the order in which they came.
type Recorder struct {
	options Options

	steps []sequences.Step
	gaps  []string
	// last is the move of the last step. held are moves that the next may yet change or make needless.
	last move
	held []move
	// hovers are those since the last move.
	hovers []move
	// clickedAway is the screen before a click on the background, whose effect is yet to be seen.
	clickedAway *gui.State
	seen        *gui.State
	changing    map[string]bool
	passwords   *passwords
}

// A move is an action with the screen that it was done on.
type move struct {
	gui.Action
	before *gui.State
}

// New returns a recorder whose script starts by opening the address.
func New(address string, options Options) *Recorder {
	r := &Recorder{options: options, changing: map[string]bool{}, passwords: newPasswords(options.Mask)}
	r.write(move{Action: gui.Action{Kind: gui.Open, Text: address}})
	return r
}

// Add takes the next input. If that is a mark, it returns the line of its check.
func (r *Recorder) Add(input gui.Input) (check string) {
	if input.Before != nil {
		r.look(input.Before)
	}
	m := move{input.Action, input.Before}
	switch {
	case input.Gap != "":
		r.flush()
		r.leaveOut(input.Gap)
	case input.Mark != nil:
		return r.check(input.Before, input.Mark)
	case m.Kind == gui.Hover:
		r.hover(m)
	case m.Kind != "":
		r.judgeClickAway(m.before)
		r.fold(m)
		r.hovers = nil
	}
	return ""
}

// Script ends the recording.
func (r *Recorder) Script() *sequences.Script {
	r.flush()
	script := &sequences.Script{}
	if names := r.passwords.names(); len(names) > 0 {
		script.Header = append(script.Header, "To replay, set "+strings.Join(names, " and ")+" in the environment.")
	}
	for _, gap := range r.gaps {
		script.Header = append(script.Header, r.passwords.mask(gap))
	}
	// Again, since a password may have been on the screen before it was typed.
	for _, step := range r.steps {
		script.Steps = append(script.Steps, r.passwords.maskStep(step))
	}
	return script
}

// look learns which fields take passwords, and which texts make poor anchors.
func (r *Recorder) look(state *gui.State) {
	for _, change := range gui.Changes(r.seen, state) {
		r.passwords.noteField(change.Now)
		if was, now := change.Was, change.Now; was != nil && was.Text != now.Text && now.Offers == 0 {
			r.changing[was.Text], r.changing[now.Text] = true, true
		}
	}
	r.seen = state
}

// unstableBeside tells the texts that make poor anchors for a widget. Its own is what the person meant.
func (r *Recorder) unstableBeside(w *gui.Widget) func(string) bool {
	return func(text string) bool {
		return (w == nil || text != w.Name()) && (r.changing[text] || r.passwords.mask(text) != text)
	}
}

func (r *Recorder) flush() {
	for _, m := range r.held {
		r.write(m)
	}
	r.held = nil
}

func (r *Recorder) write(m move) {
	r.passwords.learn(m.Action)
	action := m.Action
	if action.Kind == gui.Press && (action.Text == "Escape" || sameWidget(action.Target, r.last.Target)) {
		action.Target = nil
	}
	step, err := sequences.Describe(m.before, action, r.unstableBeside(action.Target))
	if err != nil {
		r.leaveOut(fmt.Sprintf("a step to %s, since %v", m.Kind, err))
		return
	}
	r.add(step, m.Kind == gui.DoubleClick && r.last.Kind == gui.Click && sameWidget(m.Target, r.last.Target))
	r.last = m
}

func (r *Recorder) add(step sequences.Step, replaces bool) {
	if replaces {
		r.steps = slices.Delete(r.steps, len(r.steps)-1, len(r.steps))
	}
	r.steps = append(r.steps, step)
	r.options.OnStep(len(r.steps), r.passwords.maskStep(step), replaces)
}

func (r *Recorder) leaveOut(what string) {
	gap := fmt.Sprintf("Left out after step %d: %s.", len(r.steps), what)
	if slices.Contains(r.gaps, gap) {
		return
	}
	r.gaps = append(r.gaps, gap)
	r.options.OnGap(r.passwords.mask(gap))
}

func sameWidget(a, b *gui.Widget) bool { return a != nil && b != nil && a.ID == b.ID }

// usableOn reports whether the widget could be used on a screen, by the name that it has now.
func usableOn(state *gui.State, w *gui.Widget) bool {
	there := state.Widget(w.ID)
	return there != nil && there.Usable() && there.Name() == w.Name()
}
