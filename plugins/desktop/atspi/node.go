package atspi

import (
	"iter"
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// A Toolkit is what an app's widgets are made with. Each keeps to the protocol in its own way.
type Toolkit int

// The toolkits.
const (
	unasked Toolkit = iota
	// GTK3 reports every change, and gives no position to what is scrolled out of view.
	GTK3
	// GTK4 knows positions only within a window, and marks only windows as showing.
	GTK4
	// Other is Qt, and any that is not known.
	Other
)

// A Node is an accessible object, as it was last read.
type Node struct {
	Ref     Ref
	Toolkit Toolkit
	Role    Role
	States  States
	// Caption is the text of CaptionedBy, the label that is tied to this node.
	Name, Description, Placeholder, Caption string
	CaptionedBy                             Ref
	// Box is on the screen or, in GTK4, in the window. Unless Placed, only its size is known.
	Box    gui.Rect
	Placed bool
	// Text is a field's content or a combo box's choice, and Options are what else it offers.
	Text             string
	Options          []string
	Number, Min, Max float64
	// Children are those that are not hidden.
	Children []*Node

	interfaces []string
	known      bool
	// all has the hidden children too.
	all []*Node
}

// Is reports whether the node is in any of the states.
func (n *Node) Is(states States) bool { return n.States&states != 0 }

// Has reports whether the node has an interface, such as "Value".
func (n *Node) Has(face string) bool { return slices.Contains(n.interfaces, prefix+face) }

// IsField reports whether the node is a place for typing.
func (n *Node) IsField() bool {
	return n.Role == Text || n.Role == Entry || n.Role == PasswordText || n.Role == SpinButton
}

// All yields the node and its descendants.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.each(yield) }
}

func (n *Node) each(yield func(*Node) bool) bool {
	return yield(n) && !slices.ContainsFunc(n.Children, func(child *Node) bool { return !child.each(yield) })
}

// shown reports whether the node is on the screen or, if it is inside a viewport, could be scrolled to.
func (n *Node) shown(inViewport bool) bool {
	switch {
	case n.Role == Application:
		return true
	case n.Is(Defunct) || !n.Is(Visible) || n.Role == ToolTip:
		return false
	case n.Toolkit == GTK4 || n.Is(Showing):
		return true
	// GTK 3 takes a viewport for part of its own content, and so for scrolled away.
	case n.Role == Viewport:
		return true
	default:
		return inViewport && n.Role != Menu
	}
}

// shut reports whether the node's children are known to be hidden, or to be only its own parts.
func (n *Node) shut() bool {
	switch {
	case slices.Contains([]Role{Label, Image, Separator, Slider, ScrollBar, ProgressBar, LevelBar}, n.Role):
		return true
	case n.Toolkit != GTK3:
		return n.Toolkit == GTK4 && n.Role != Application && n.Box.Width*n.Box.Height == 0
	case n.Role == Menu:
		// The menu of a combo box is the list itself, and has no name.
		return n.Name != "" && !n.Is(Selected)
	case n.Role == PageTab:
		return !n.Is(Selected)
	default:
		return n.Role == ToggleButton && n.Is(Expandable) && !n.Is(Expanded)
	}
}
