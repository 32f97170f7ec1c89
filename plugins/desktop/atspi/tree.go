package atspi

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
)

// deepest ends a tree that holds itself.
const deepest = 100

// Windows returns the apps' windows, having read again what their events put
// out of date or, if afresh is set, everything. The nodes hold until the next call.
func (b *Bus) Windows(ctx context.Context, afresh bool) ([]*Node, error) {
	r := b.newReading(b.takeStale())
	var windows []*Node
	for _, app := range b.running() {
		if app.toolkit == unasked {
			app.toolkit = b.toolkitOf(ctx, app.root)
		}
		root := b.node(app.root, app.toolkit)
		// Not every window that comes or goes is told of.
		r.stale[root.Ref] = itself
		r.mark(root, 0)
		r.visit(ctx, root, walk{afresh: afresh || app.toolkit != GTK3})
		windows = append(windows, root.Children...)
	}
	return windows, context.Cause(ctx)
}

// Menus returns the open menus of GTK 3, which leaves that of a menu button out of the tree.
func (b *Bus) Menus(ctx context.Context) (menus []*Node, err error) {
	b.eventMu.Lock()
	showing := slices.Collect(maps.Keys(b.showing))
	b.eventMu.Unlock()
	for _, ref := range showing {
		if !slices.ContainsFunc(b.running(), func(a *app) bool { return a.root.Name == ref.Name && a.toolkit == GTK3 }) {
			continue
		}
		n := b.node(ref, GTK3)
		if !n.known {
			b.identify(ctx, n)
		}
		if n.Role == Menu && n.Name == "" {
			b.newReading(nil).visit(ctx, n, walk{afresh: true})
			menus = append(menus, n)
		}
	}
	return menus, context.Cause(ctx)
}

func (b *Bus) toolkitOf(ctx context.Context, root Ref) Toolkit {
	var name, version string
	b.property(ctx, root, "Application", "ToolkitName").into(&name)
	b.property(ctx, root, "Application", "Version").into(&version)
	switch {
	case !strings.EqualFold(name, "gtk"):
		return Other
	case strings.HasPrefix(version, "3."):
		return GTK3
	default:
		return GTK4
	}
}

func (b *Bus) node(ref Ref, toolkit Toolkit) *Node {
	b.nodesMu.Lock()
	defer b.nodesMu.Unlock()
	if b.nodes[ref] == nil {
		b.nodes[ref] = &Node{Ref: ref, Toolkit: toolkit}
	}
	return b.nodes[ref]
}

// A reading is one pass over the trees. Siblings are read at once, so that their calls share the round trips.
type reading struct {
	*Bus
	stale map[Ref]reach
	// wanted has the nodes that are stale, or lead to one that is.
	wanted map[*Node]bool
	// claimed keeps a node with two parents from being read by both.
	claimed   map[*Node]bool
	claimedMu sync.Mutex
}

func (b *Bus) newReading(stale map[Ref]reach) *reading {
	return &reading{Bus: b, stale: stale, wanted: map[*Node]bool{}, claimed: map[*Node]bool{}}
}

// A walk is what a node inherits from those above it.
type walk struct {
	afresh, inViewport bool
	depth              int
}

func (r *reading) mark(n *Node, depth int) bool {
	for _, child := range n.all {
		// When a scroll bar moves, so does all that is beside it, without a word.
		if child.Role == ScrollBar && r.stale[child.Ref] > 0 {
			r.stale[n.Ref] = subtree
		}
		if depth < deepest && r.mark(child, depth+1) {
			r.wanted[n] = true
		}
	}
	// A notebook does not tell when it gains or loses the focus.
	if n.Role == PageTabList {
		r.stale[n.Ref] = max(r.stale[n.Ref], itself)
	}
	if r.stale[n.Ref] > 0 {
		r.wanted[n] = true
	}
	return r.wanted[n]
}

func (r *reading) claim(n *Node) bool {
	r.claimedMu.Lock()
	defer r.claimedMu.Unlock()
	taken := r.claimed[n]
	r.claimed[n] = true
	return !taken
}

func (r *reading) visit(ctx context.Context, n *Node, w walk) {
	had := n.all
	if w.afresh || !n.known || r.stale[n.Ref] > 0 {
		box, was := n.Box, n.States
		r.read(ctx, n, w.inViewport)
		w.afresh = w.afresh || r.stale[n.Ref] == subtree || n.Box != box || (n.States^was)&(Showing|Visible) != 0
	}
	w.inViewport = w.inViewport || n.Role == Viewport && n.Toolkit == GTK3
	w.inViewport = w.inViewport && !n.ListsItems()
	w.depth++

	var group sync.WaitGroup
	var own []*Node
	for _, child := range n.all {
		if w.depth > deepest || !r.claim(child) {
			continue
		}
		own = append(own, child)
		below := w
		below.afresh = w.afresh || !slices.Contains(had, child)
		if below.afresh || r.wanted[child] {
			group.Go(func() { r.visit(ctx, child, below) })
		}
	}
	group.Wait()
	n.all = own
	n.Children = slices.DeleteFunc(slices.Clone(own), func(child *Node) bool { return !child.shown(w.inViewport) })
}
