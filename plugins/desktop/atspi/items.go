package atspi

import (
	"context"
	"slices"
)

const (
	// Of more children than this, only those around the ones in view are read.
	mostChildren = 120
	mostOptions  = 100
	// No row is lower than this many pixels.
	lowestRow = 16
)

func (r Ref) isNull() bool { return r.Path == "" || r.Path == "/org/a11y/atspi/null" }

// ListsItems reports whether the node draws its children itself, which are then in the tree only while in view.
func (n *Node) ListsItems() bool {
	return n.Role == Table || n.Role == TreeTable || n.Role == Tree || n.Role == LayeredPane && n.Toolkit == GTK3
}

// HasMore reports whether the node has children that are not shown.
func (n *Node) HasMore() bool { return len(n.all) > len(n.Children) }

func (b *Bus) childrenOf(ctx context.Context, n *Node) (refs []Ref) {
	var count int32
	if n.ListsItems() || n.Role == List {
		b.property(ctx, n.Ref, "Accessible", "ChildCount").into(&count)
	}
	if count <= mostChildren {
		b.ask(ctx, n.Ref, accessible+".GetChildren").into(&refs)
		return slices.DeleteFunc(refs, Ref.isNull)
	}
	columns, rows := int32(1), int32(n.Box.Height/lowestRow) //nolint:gosec // it came as an int32
	if n.Has("Table") {
		b.property(ctx, n.Ref, "Table", "NColumns").into(&columns)
		columns = min(max(columns, 1), count)
	} else {
		rows = mostChildren
	}
	// The headers come first.
	refs = b.childrenBetween(ctx, n.Ref, 0, columns)
	first := max(columns, b.indexNearTop(ctx, n)-3*columns)
	return append(refs, b.childrenBetween(ctx, n.Ref, first, min(count, first+(rows+3)*columns))...)
}

// indexNearTop returns the index of a child in one of the first rows in view.
func (b *Bus) indexNearTop(ctx context.Context, n *Node) (index int32) {
	var child Ref
	x, y := int32(n.Box.X+min(40, n.Box.Width/2)), int32(n.Box.Y+min(40, n.Box.Height/2)) //nolint:gosec // they came as int32
	if b.ask(ctx, n.Ref, prefix+"Component.GetAccessibleAtPoint", x, y, n.coordinates()).into(&child) && !child.isNull() {
		b.ask(ctx, child, accessible+".GetIndexInParent").into(&index)
	}
	return index
}

func (b *Bus) childrenBetween(ctx context.Context, parent Ref, from, to int32) (refs []Ref) {
	var questions []question
	for i := from; i < to; i++ {
		questions = append(questions, b.ask(ctx, parent, accessible+".GetChildAtIndex", i))
	}
	for _, q := range questions {
		if ref := (Ref{}); q.into(&ref) && !ref.isNull() {
			refs = append(refs, ref)
		}
	}
	return refs
}

// readChoices reads a combo box's options, which are in a hidden list, and which of them is chosen.
func (b *Bus) readChoices(ctx context.Context, n *Node) {
	n.Text, n.Options = n.Name, nil
	if n.Toolkit == GTK4 {
		return // Its list does not exist until it is shown.
	}
	var chosen Ref
	if n.Has("Selection") && b.ask(ctx, n.Ref, prefix+"Selection.GetSelectedChild", int32(0)).into(&chosen) && !chosen.isNull() {
		b.property(ctx, chosen, "Accessible", "Name").into(&n.Text)
	}
	for _, list := range b.childrenBetween(ctx, n.Ref, 0, 1) {
		var count int32
		b.property(ctx, list, "Accessible", "ChildCount").into(&count)
		var names, states, roles []question
		for _, option := range b.childrenBetween(ctx, list, 0, min(count, mostOptions)) {
			names = append(names, b.property(ctx, option, "Accessible", "Name"))
			states = append(states, b.ask(ctx, option, accessible+".GetState"))
			roles = append(roles, b.ask(ctx, option, accessible+".GetRole"))
		}
		for i := range names {
			var name string
			var role uint32
			names[i].into(&name)
			roles[i].into(&role)
			// The arrow keys pass over separators and disabled options, so their places do not count.
			if states[i].states()&Sensitive != 0 && Role(role) != Separator {
				n.Options = append(n.Options, name)
			}
		}
	}
}
