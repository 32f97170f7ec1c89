package clue

import (
	"slices"
	"sync"

	"github.com/rummage-gui/rummage/gui"
)

// An index numbers a state's widgets in reading order, so that a subtree is a
// range of numbers and a set of widgets is a sorted slice.
type index struct {
	nodes    []node
	labelled map[string][]int
	// texts has the widgets that show words, by their look.
	texts func() map[look][]int
	// mostlyCovered reports whether over half of what can be operated is covered.
	mostlyCovered func() bool
	// matched has the widgets for each subject asked for, since like rows ask for the same.
	matched sync.Map
}

type node struct {
	*gui.Widget
	key      string // of its name
	parent   int    // none for the root
	previous int    // sibling, or none
	end      int    // one past its last descendant
	title    int    // the first widget in it that shows words, or none
	phrases  int    // how many widgets in it show words
	shape    uint64 // the same for subtrees with the same roles in the same places
}

const none = -1

type indexKey struct{}

func indexOf(state *gui.State) *index { return gui.Derived(state, indexKey{}, newIndex) }

func newIndex(state *gui.State) *index {
	size := 0
	for range state.Root.All() {
		size++
	}
	x := &index{nodes: make([]node, 0, size), labelled: make(map[string][]int, size/2)}
	x.add(state.Root, none, none)
	x.texts = sync.OnceValue(x.groupTexts)
	x.mostlyCovered = sync.OnceValue(x.weighCover)
	return x
}

func (x *index) weighCover() bool {
	operable, covered := 0, 0
	for _, n := range x.nodes {
		if isOperable(n.Widget) {
			operable++
			if n.Is(gui.Covered) {
				covered++
			}
		}
	}
	return 2*covered > operable
}

func (x *index) add(w *gui.Widget, parent, previous int) int {
	const prime = 1099511628211
	i := len(x.nodes)
	n := node{Widget: w, key: Key(w.Name()), parent: parent, previous: previous, title: none}
	x.nodes = append(x.nodes, n)
	x.file(i, n.key)
	for _, other := range [...]string{w.Text, w.Placeholder, w.Tooltip} {
		if other != "" && other != w.Name() {
			x.file(i, Key(other))
		}
	}
	if len(w.Children) == 0 && isWording(w.Text) {
		n.title, n.phrases = i, 1
	}
	for _, letter := range []byte(w.Role) {
		n.shape = (n.shape ^ uint64(letter)) * prime
	}
	last := none
	for _, child := range w.Children {
		last = x.add(child, i, last)
		n.shape = (n.shape ^ x.nodes[last].shape>>7) * prime
		n.phrases += x.nodes[last].phrases
		if n.title == none {
			n.title = x.nodes[last].title
		}
	}
	n.end = len(x.nodes)
	x.nodes[i] = n
	return i
}

func (x *index) file(i int, key string) {
	if known := x.labelled[key]; key != "" && (known == nil || known[len(known)-1] != i) {
		x.labelled[key] = append(known, i)
	}
}

func (x *index) groupTexts() map[look][]int {
	texts := map[look][]int{}
	for i, n := range x.nodes {
		if n.title == i {
			l := x.look(i)
			if texts[l] = append(texts[l], i); l.role == gui.Heading {
				texts[anyHeading()] = append(texts[anyHeading()], i)
			}
		}
	}
	return texts
}

// contains reports whether inner is outer or one of its descendants.
func (x *index) contains(outer, inner int) bool { return outer <= inner && inner < x.nodes[outer].end }

// within returns the part of a set that lies in a subtree.
func (x *index) within(set []int, root int) []int { return between(set, root, x.nodes[root].end) }

func between(set []int, from, to int) []int {
	start, _ := slices.BinarySearch(set, from)
	length, _ := slices.BinarySearch(set[start:], to)
	return set[start : start+length]
}

// branch returns the child of ancestor that leads to i, or i if it is ancestor.
func (x *index) branch(ancestor, i int) int {
	for i != ancestor && x.nodes[i].parent != ancestor {
		i = x.nodes[i].parent
	}
	return i
}

func (x *index) commonAncestor(a, b int) int {
	for !x.contains(a, b) {
		a = x.nodes[a].parent
	}
	return a
}

// enclosing returns the nearest ancestor of i that passes the test, or none.
func (x *index) enclosing(i int, test func(int) bool) int {
	for i = x.nodes[i].parent; i != none && !test(i); {
		i = x.nodes[i].parent
	}
	return i
}

// nextSibling returns none for a last child.
func (x *index) nextSibling(i int) int {
	if n := &x.nodes[i]; n.parent != none && n.end < x.nodes[n.parent].end {
		return n.end
	}
	return none
}

// filter returns a new set, since sets are shared with the index.
func filter(set []int, keep func(int) bool) []int {
	var kept []int
	for _, i := range set {
		if keep(i) {
			kept = append(kept, i)
		}
	}
	return kept
}

func except(set []int, i int) []int {
	at, found := slices.BinarySearch(set, i)
	if !found {
		return set
	}
	return slices.Concat(set[:at], set[at+1:])
}

func has(set []int, i int) bool {
	_, found := slices.BinarySearch(set, i)
	return found
}

func asSet(list []int) []int {
	slices.Sort(list)
	return slices.Compact(list)
}
