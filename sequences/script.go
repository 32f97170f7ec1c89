package sequences

import (
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences/clue"
)

// A Script is a sequence of steps.
type Script struct {
	Path string
	// Header has the comment lines at the top, without their "# ".
	Header []string
	Uses   []Use
	// Device is the phone or tablet that the script is for, if any.
	Device string
	Steps  []Step
}

// A Use names a file that the script needs.
type Use struct {
	Kind string // oracles, protocol, login or settings
	Path string
	Line int
}

// A Step is an action or, if it has a Check, a check. The labels in its clues
// are in the notation of Text.
type Step struct {
	Line        int
	Kind        gui.Kind // empty for a check
	Target      *clue.Clue
	Destination *clue.Clue
	Text        Text
	Check       *Check
}

func (s *Script) String() string {
	var b strings.Builder
	for _, comment := range s.Header {
		for line := range strings.SplitSeq(comment, "\n") {
			b.WriteString(strings.TrimSpace("# "+printable(line)) + "\n")
		}
	}
	if s.Device != "" {
		b.WriteString("Use the device " + strconv.Quote(s.Device) + "\n")
	}
	for _, use := range s.Uses {
		b.WriteString(use.String() + "\n")
	}
	if b.Len() > 0 && len(s.Steps) > 0 {
		b.WriteString("\n")
	}
	for _, step := range s.Steps {
		b.WriteString(step.String() + "\n")
	}
	return b.String()
}

// printable keeps an app's message in a comment from ending it, or from driving a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if strconv.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
}

func (u Use) String() string { return "Use the " + u.Kind + " in " + strconv.Quote(u.Path) }

func (s Step) String() string {
	for _, command := range commands {
		if command.fits(s) {
			return command.print(s)
		}
	}
	return "Unknown step " + strconv.Quote(string(s.Kind))
}

// mapTexts returns the step with every text and label rewritten.
func (s Step) mapTexts(change func(string) string) Step {
	mapClue := func(c *clue.Clue) *clue.Clue {
		if c == nil {
			return nil
		}
		return c.Map(change)
	}
	s.Target, s.Destination, s.Text = mapClue(s.Target), mapClue(s.Destination), Text(change(string(s.Text)))
	if s.Check != nil {
		check := *s.Check
		check.Target, check.Value = mapClue(check.Target), Text(change(string(check.Value)))
		s.Check = &check
	}
	return s
}
