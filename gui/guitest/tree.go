package guitest

import (
	"fmt"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

type marksKey struct{}

// A sketch is a widget while it is being drawn.
type sketch struct {
	*gui.Widget
	indent         int
	across, placed bool
	marks          []string
	inner          []*sketch
}

// Tree builds the state that text draws. A mistake in the drawing is a bug in
// the test, so it panics.
func Tree(text string) *gui.State {
	const windowID = 1 << 20
	root := newSketch(gui.Window, windowID)
	root.indent = -1
	open := []*sketch{root}
	marks := map[string]*gui.Widget{}
	for i, line := range strings.Split(strings.TrimLeft(text, "\n"), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		s, err := readLine(line, gui.ID(i+1))
		if err != nil {
			panic(fmt.Sprintf("guitest: line %d, %q: %v", i+1, strings.TrimSpace(line), err))
		}
		for _, mark := range s.marks {
			marks[mark] = s.Widget
		}
		for open[len(open)-1].indent >= s.indent {
			open = open[:len(open)-1]
		}
		parent := open[len(open)-1]
		parent.inner, parent.Children = append(parent.inner, s), append(parent.Children, s.Widget)
		open = append(open, s)
	}
	if len(root.inner) == 1 && root.inner[0].Role == gui.Window {
		root = root.inner[0]
	}
	root.layOut(0, 0)
	state := &gui.State{Root: root.Widget, Address: root.Link, Viewport: gui.Rect{Width: 1280, Height: 800}, Windows: 1}
	gui.Derived(state, marksKey{}, func(*gui.State) map[string]*gui.Widget { return marks })
	return state
}

// Marked returns the widget that was drawn with #mark, and panics if none was.
func Marked(state *gui.State, mark string) *gui.Widget {
	w := gui.Derived(state, marksKey{}, func(*gui.State) map[string]*gui.Widget { return nil })[mark]
	if w == nil {
		panic("guitest: nothing is marked #" + mark)
	}
	return w
}

func (s *sketch) layOut(x, y int) {
	const gap, lineHeight, letterWidth, fieldWidth = 4, 20, 8, 120
	if s.placed {
		x, y = s.Box.X, s.Box.Y
	}
	box := gui.Rect{X: x, Y: y, Width: max(lineHeight, letterWidth*len([]rune(s.Text))), Height: lineHeight}
	if s.Field != nil {
		box.Width = fieldWidth
	}
	for _, child := range s.inner {
		child.layOut(x, y)
		box.Width = max(box.Width, child.Box.Right()-box.X)
		box.Height = max(box.Height, child.Box.Bottom()-box.Y)
		if s.across || s.Role == gui.Row {
			x = child.Box.Right() + gap
		} else {
			y = child.Box.Bottom() + gap
		}
	}
	if !s.placed {
		s.Box = box
	}
}
