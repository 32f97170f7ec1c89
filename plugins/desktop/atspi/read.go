package atspi

import (
	"context"
	"math"

	"github.com/rummage-gui/rummage/gui"
)

const (
	longestText = 10_000
	labelledBy  = 2 // of AtspiRelationType
)

// read brings one node up to date, and lists its children.
func (b *Bus) read(ctx context.Context, n *Node, inViewport bool) {
	wasShown, had := n.shown(false), n.all
	n.States, n.all = b.ask(ctx, n.Ref, accessible+".GetState").states(), nil
	if !n.known && (n.Is(Visible) || n.Ref.Path == rootPath) {
		b.identify(ctx, n)
	}
	if !n.shown(inViewport) {
		return
	}

	var name *question
	// Most nodes only lay out others, and do not gain a name later.
	if !wasShown || n.Name != "" || n.Role != Filler && n.Role != Panel {
		name = new(b.property(ctx, n.Ref, "Accessible", "Name"))
	}
	// GTK logs a critical if it is asked through an interface that the node lacks.
	if n.Has("Component") && n.Role != Application {
		b.readBox(ctx, n)
	}
	if name != nil {
		name.into(&n.Name)
	}
	b.readContent(ctx, n)
	if wasShown && n.Role == TableCell && n.Toolkit == GTK3 {
		n.all = had // A cell's parts are its column's, and stay.
	} else if !n.shut() {
		for _, ref := range b.childrenOf(ctx, n) {
			n.all = append(n.all, b.node(ref, n.Toolkit))
		}
	}
}

// identify reads what seldom changes.
func (b *Bus) identify(ctx context.Context, n *Node) {
	role := b.ask(ctx, n.Ref, accessible+".GetRole")
	b.ask(ctx, n.Ref, accessible+".GetInterfaces").into(&n.interfaces)
	n.known = role.into((*uint32)(&n.Role))
	if n.Role == ProgressBar || n.Role == Animation {
		b.eventMu.Lock()
		defer b.eventMu.Unlock()
		b.ticking[n.Ref] = true
	}
}

func (b *Bus) readBox(ctx context.Context, n *Node) {
	var box struct{ X, Y, Width, Height int32 }
	b.ask(ctx, n.Ref, prefix+"Component.GetExtents", n.coordinates()).into(&box)
	n.Box = gui.Rect{X: int(box.X), Y: int(box.Y), Width: int(box.Width), Height: int(box.Height)}
	n.Placed = min(box.X, box.Y) > math.MinInt32/2
}

// coordinates is the AtspiCoordType that the node can answer in.
func (n *Node) coordinates() uint32 {
	if n.Toolkit == GTK4 {
		return 1
	}
	return 0
}

func (b *Bus) readContent(ctx context.Context, n *Node) {
	switch n.Role {
	case PushButton, ToggleButton, PushButtonMenu, CheckBox, RadioButton, Switch:
		if n.Name == "" || n.Toolkit == GTK4 {
			b.readLabels(ctx, n)
		}
	case ComboBox:
		b.readLabels(ctx, n)
		b.readChoices(ctx, n)
	case Slider, Dial, SpinButton, ProgressBar, LevelBar, ScrollBar:
		if n.Has("Value") {
			number, least := b.property(ctx, n.Ref, "Value", "CurrentValue"), b.property(ctx, n.Ref, "Value", "MinimumValue")
			b.property(ctx, n.Ref, "Value", "MaximumValue").into(&n.Max)
			number.into(&n.Number)
			least.into(&n.Min)
		}
		if n.Role == Slider || n.Role == Dial {
			b.readLabels(ctx, n)
		}
	}
	if n.IsField() {
		// A password's field changes its role when it shows its text.
		role := b.ask(ctx, n.Ref, accessible+".GetRole")
		b.readLabels(ctx, n)
		b.readText(ctx, n)
		role.into((*uint32)(&n.Role))
	}
}

// readLabels reads all that may name a control, other than its name.
func (b *Bus) readLabels(ctx context.Context, n *Node) {
	var relations []struct {
		Type    uint32
		Targets []Ref
	}
	description := b.property(ctx, n.Ref, "Accessible", "Description")
	b.ask(ctx, n.Ref, accessible+".GetRelationSet").into(&relations)
	description.into(&n.Description)
	for _, relation := range relations {
		if relation.Type == labelledBy && len(relation.Targets) > 0 {
			n.CaptionedBy = relation.Targets[0]
			b.property(ctx, n.CaptionedBy, "Accessible", "Name").into(&n.Caption)
		}
	}
}

func (b *Bus) readText(ctx context.Context, n *Node) {
	if !n.Has("Text") {
		return
	}
	var attributes map[string]string
	var length int32
	count := b.property(ctx, n.Ref, "Text", "CharacterCount")
	b.ask(ctx, n.Ref, accessible+".GetAttributes").into(&attributes)
	n.Text, n.Placeholder = "", attributes["placeholder-text"]
	if count.into(&length) && length > 0 {
		b.ask(ctx, n.Ref, prefix+"Text.GetText", int32(0), min(length, longestText)).into(&n.Text)
	}
}
