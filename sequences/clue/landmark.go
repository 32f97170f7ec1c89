package clue

import (
	"cmp"
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

// A landmark is a text that could serve as an anchor.
type landmark struct {
	node       int
	text       string
	durability durability
}

// These bound the work of naming, whatever the size of the screen.
const (
	scanReach         = 150 // widgets each way in reading order
	landmarksPerLevel = 5
	landmarksInAll    = 24
)

// landmarksAround lists anchors for a widget: the lasting before the doubtful,
// and within each from the innermost container outwards, as far as outermost.
func (n *namer) landmarksAround(widget, outermost int) []landmark {
	var all []landmark
	for inner := widget; inner != outermost && len(all) < landmarksInAll; inner = n.nodes[inner].parent {
		container := n.nodes[inner].parent
		end := n.nodes[inner].end
		var level []int
		// The container's own name and title count however far off they are.
		if !n.nodes[container].namedByContent() && container != 0 {
			level = append(level, container)
		}
		if title := n.nodes[container].title; title != none && title < inner-scanReach {
			level = append(level, title)
		}
		level = n.appendNamed(level, max(container+1, inner-scanReach), inner, container)
		level = n.appendNamed(level, end, min(n.nodes[container].end, end+scanReach), container)
		all = append(all, n.best(level, widget, n.isRow(container) || n.isCard(container))...)
	}
	slices.SortStableFunc(all, func(a, b landmark) int { return cmp.Compare(a.durability, b.durability) })
	return all
}

// landmarksInside lists the texts in the target.
func (n *namer) landmarksInside() []landmark {
	end := min(n.nodes[n.target].end, n.target+scanReach)
	inside := n.best(n.appendNamed(nil, n.target+1, end, none), n.target, true)
	slices.SortStableFunc(inside, func(a, b landmark) int { return cmp.Compare(a.durability, b.durability) })
	return inside
}

// appendNamed adds the named widgets in a range, passing over the rows that
// are not around it, since their labels speak only for themselves.
func (n *namer) appendNamed(list []int, from, to, container int) []int {
	inOtherRow := func(i int) bool { return i <= container || n.isRow(i) }
	for i := from; i < to; i++ {
		w := &n.nodes[i]
		if w.key == "" || len(w.Children) > 0 && !w.Role.IsControl() && w.Role != gui.Heading {
			continue
		}
		if container == none || !n.isRow(i) && n.enclosing(i, inOtherRow) <= container {
			list = append(list, i)
		}
	}
	return list
}

// best ranks texts as anchors for a widget: headings, larger type and closeness
// first. In a row or card, what comes first is likelier to say which one it is
// than what is closest, which is often its status.
func (n *namer) best(texts []int, widget int, isEntry bool) []landmark {
	type ranked struct {
		node int
		rank [6]int
	}
	ranking := make([]ranked, len(texts))
	for at, i := range texts {
		l, distance := n.look(i), abs(i-widget)
		if isEntry {
			distance = i
		}
		ranking[at] = ranked{i, [...]int{
			demerit(len(n.labelled[n.nodes[i].key]) > 2 && l.role != gui.Heading),
			demerit(l.role != gui.Heading && l.role != gui.Header && !n.contains(i, widget)),
			demerit(n.nodes[i].Text == "" || l.role == gui.Button),
			-int(l.size), demerit(!l.bold), distance,
		}}
	}
	slices.SortFunc(ranking, func(a, b ranked) int { return slices.Compare(a.rank[:], b.rank[:]) })
	var chosen []landmark
	var taken [fleeting]int
	for _, r := range ranking[:min(len(ranking), 4*landmarksPerLevel)] {
		if l, ok := n.landmarkAt(r.node); ok && taken[l.durability] < landmarksPerLevel {
			chosen = append(chosen, l)
			taken[l.durability]++
		}
	}
	return chosen
}

func (n *namer) landmarkAt(i int) (landmark, bool) {
	name := n.nodes[i].Name()
	if len(name) > 4*longLabel || !isWording(name) || n.nodes[i].key == n.nodes[n.target].key && !n.contains(n.target, i) {
		return landmark{}, false
	}
	l := landmark{i, tidy(name), durabilityOf(name, n.Unstable)}
	return l, l.durability != fleeting
}

func demerit(bad bool) int {
	if bad {
		return 1
	}
	return 0
}

// entryLandmarks returns the texts that say which row or card the target is in,
// unless its own label does. It may be the only "Delete" today, and be left
// beside another row's tomorrow.
func (n *namer) entryLandmarks() []landmark {
	w := &n.nodes[n.target]
	entry := n.enclosing(n.target, func(i int) bool {
		return n.isRow(i) || n.isCard(i) && n.hasLikeSibling(i, func(sibling int) bool { return n.resembles(sibling, i) })
	})
	if entry == none || n.titleKey(entry) == w.key && w.key != "" && w.Role != gui.Button && !n.isLoneRow(entry) {
		return nil
	}
	if w.key != "" && !hasLetter(w.key) && isWording(w.key) {
		return nil // a day in a calendar, or a page number: its neighbours add nothing
	}
	return slices.DeleteFunc(n.landmarksAround(n.target, entry), func(l landmark) bool {
		return n.look(l.node).role == gui.Button
	})
}

// resembles is stricter than alike, since parts of a page's layout are alike too.
func (n *namer) resembles(a, b int) bool {
	const small = 40
	p, q := &n.nodes[a], &n.nodes[b]
	return p.shape == q.shape || p.end-a < small && q.end-b < small && abs(len(p.Children)-len(q.Children)) <= 1
}

func (n *namer) isLoneRow(i int) bool { return n.nodes[i].Role == gui.Row && !n.hasLikeSibling(i, nil) }

func (n *namer) titleKey(i int) string {
	title := n.nodes[i].title
	if title == none {
		return ""
	}
	if n.contains(n.target, title) {
		title = n.target
	}
	return n.nodes[title].key
}

// captionOf returns the text that a person would take for a field's label, or none.
func (n *namer) captionOf(field int) int {
	step := -1
	if isTicked(n.nodes[field].Widget) {
		step = +1
	}
	for _, step := range []int{step, -step} {
		i := n.neighbour(field, step)
		for i != none && n.isBareField(i) && sameLine(n.nodes[i].Box, n.nodes[field].Box) {
			i = n.neighbour(i, step)
		}
		if i != none && !isField(n.nodes[i].Widget) && n.directionTo(field, i) != "" {
			return i
		}
	}
	return none
}

// directionTo says which way a widget lies from a text, if it plainly does.
func (n *namer) directionTo(widget, text int) Relation {
	for _, direction := range []Relation{RightOf, LeftOf, Below, Above} {
		if _, _, ok := gaps(direction, n.extent(text), n.nodes[widget].Box); ok {
			return direction
		}
	}
	return ""
}
