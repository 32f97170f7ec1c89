package gui

// A Change is a widget that appeared, or whose own properties differ.
type Change struct {
	Was *Widget // nil if the widget is new
	Now *Widget
	// Path leads from the root to Now's parent.
	Path *Path
}

// A Path is a widget with its ancestors, nearest first.
type Path struct {
	Widget *Widget
	Up     *Path
}

// Changes lists, in reading order, the widgets of after that are not the same
// in before, which may be nil. One that has only moved is not listed. The cost
// follows the size of the change, since shared subtrees are passed over.
func Changes(before, after *State) []Change {
	d := differ{before: before}
	var was *Widget
	if before != nil && before.Root.ID == after.Root.ID {
		was = before.Root
	} else {
		d.before = nil
	}
	d.compare(was, after.Root, nil)
	return d.changes
}

type differ struct {
	before  *State
	changes []Change
}

func (d *differ) compare(was, now *Widget, path *Path) {
	if was == now {
		return
	}
	if was == nil || !alike(was, now) {
		d.changes = append(d.changes, Change{was, now, path})
	}
	if len(now.Children) == 0 {
		return
	}
	path = &Path{now, path}
	for i, child := range now.Children {
		d.compare(d.earlier(was, i, child), child, path)
	}
}

// earlier finds what child was, looking first where it stands now.
func (d *differ) earlier(parent *Widget, i int, child *Widget) *Widget {
	if parent != nil && i < len(parent.Children) && parent.Children[i].ID == child.ID {
		return parent.Children[i]
	}
	if d.before == nil {
		return nil
	}
	return d.before.Widget(child.ID)
}

func alike(a, b *Widget) bool {
	return a.Role == b.Role && a.Label == b.Label && a.Text == b.Text && a.Value == b.Value &&
		a.Placeholder == b.Placeholder && a.Tooltip == b.Tooltip && a.Link == b.Link &&
		a.States == b.States && a.Offers == b.Offers && *a.Style == *b.Style &&
		a.Box.Width == b.Box.Width && a.Box.Height == b.Box.Height
}
