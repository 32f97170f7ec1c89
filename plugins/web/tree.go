package web

import (
	"errors"

	"github.com/rummage-gui/rummage/gui"
)

// A reading is what differs in a document since the one before; see wire.js.
type reading struct {
	Number   int          `json:"number"`
	Address  string       `json:"address"`
	Viewport gui.Rect     `json:"viewport"`
	Root     int          `json:"root"`
	Count    int          `json:"count"`
	Styles   []*gui.Style `json:"styles"`
	Frames   []frameSpot  `json:"frames"`
	// Rows has each widget that differs, or has a descendant that does, after its children.
	Rows []row `json:"rows"`
}

// A frameSpot is where a frame's document is shown.
type frameSpot struct {
	Point
	ID      int  `json:"id"`
	Covered bool `json:"covered"`
}

type row struct {
	ID       int     `json:"i"`
	Box      *[4]int `json:"b"`
	Facts    *facts  `json:"w"`
	Children *[]int  `json:"c"`
}

type facts struct {
	Role        gui.Role        `json:"r"`
	States      gui.States      `json:"s"`
	Offers      gui.Gestures    `json:"o"`
	Style       int             `json:"y"`
	LabelFrom   gui.LabelSource `json:"n"`
	Label       string          `json:"l"`
	Text        string          `json:"t"`
	Value       string          `json:"v"`
	Placeholder string          `json:"p"`
	Tooltip     string          `json:"h"`
	Link        string          `json:"k"`
	Class       string          `json:"c"`
	Field       *gui.Field      `json:"f"`
}

// A tree holds one document's widgets, and applies readings to them.
type tree struct {
	// serial tells the document from the others of its session, in the upper half of each gui.ID.
	serial  uint32
	reading int
	styles  []*gui.Style
	widgets map[int]*gui.Widget
	root    *gui.Widget
}

var errOutOfStep = errors.New("the probe named a widget or style that it never sent")

func probeID(id gui.ID) int     { return int(id & (1<<32 - 1)) }
func serialOf(id gui.ID) uint32 { return uint32(id >> 32) }

func (t *tree) id(probeID int) gui.ID {
	return gui.ID(t.serial)<<32 | gui.ID(uint32(probeID)) //nolint:gosec // the probe counts up from 1
}

// apply makes new widgets for the rows, and shares all others with the last
// tree. framed has the root of the document in each frame.
func (t *tree) apply(r *reading, framed map[int]*gui.Widget) error {
	if t.widgets == nil {
		t.widgets = make(map[int]*gui.Widget, len(r.Rows))
	}
	t.styles = append(t.styles, r.Styles...)
	for _, row := range r.Rows {
		widget, err := t.build(row)
		if err != nil {
			return err
		}
		if inner := framed[row.ID]; inner != nil {
			widget.Children = []*gui.Widget{inner}
		}
		t.widgets[row.ID] = widget
	}
	if t.root = t.widgets[r.Root]; t.root == nil {
		return errOutOfStep
	}
	t.reading = r.Number
	if len(t.widgets) > 2*r.Count+1000 {
		t.forgetRemoved(r.Count)
	}
	return nil
}

func (t *tree) build(row row) (*gui.Widget, error) {
	widget := &gui.Widget{ID: t.id(row.ID)}
	if old := t.widgets[row.ID]; old != nil {
		*widget = *old
	}
	if b := row.Box; b != nil {
		widget.Box = gui.Rect{X: b[0], Y: b[1], Width: b[2], Height: b[3]}
	}
	if f := row.Facts; f != nil && f.Style >= 0 && f.Style < len(t.styles) {
		widget.Role, widget.States, widget.Offers, widget.Style = f.Role, f.States, f.Offers, t.styles[f.Style]
		widget.Label, widget.LabelFrom, widget.Text, widget.Value = f.Label, f.LabelFrom, f.Text, f.Value
		widget.Placeholder, widget.Tooltip, widget.Link, widget.Class, widget.Field = f.Placeholder, f.Tooltip, f.Link, f.Class, f.Field
	}
	if widget.Style == nil {
		return nil, errOutOfStep
	}

	count, childAt := len(widget.Children), func(i int) int { return probeID(widget.Children[i].ID) }
	if row.Children != nil {
		count, childAt = len(*row.Children), func(i int) int { return (*row.Children)[i] }
	}
	var children []*gui.Widget
	if count > 0 && widget.Role != gui.Frame {
		children = make([]*gui.Widget, count)
	}
	for i := range children {
		if children[i] = t.widgets[childAt(i)]; children[i] == nil {
			return nil, errOutOfStep
		}
	}
	widget.Children = children
	return widget, nil
}

func (t *tree) forgetRemoved(count int) {
	t.widgets = make(map[int]*gui.Widget, count)
	for widget := range t.root.All() {
		if serialOf(widget.ID) == t.serial {
			t.widgets[probeID(widget.ID)] = widget
		}
	}
}
