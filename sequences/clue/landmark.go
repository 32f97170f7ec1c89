package clue

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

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
	commonText        = 100 // instances, each of which is weighed against each match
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
		isEntry := n.isRow(container) || n.isCard(container)
		level = slices.DeleteFunc(level, func(i int) bool {
			// Keep well inside what near accepts, so that the screen has room to change.
			startsNextSection := i > widget && n.look(i).role == gui.Heading && !sameLine(n.nodes[i].Box, n.nodes[widget].Box)
			return !isEntry && i != container && (startsNextSection || n.isBuried(i, container, buriedAmong/2))
		})
		all = append(all, n.best(level, widget, isEntry)...)
	}
	slices.SortStableFunc(all, func(a, b landmark) int { return cmp.Compare(a.durability, b.durability) })
	return all
}

// landmarksInside lists the texts in the target.
func (n *namer) landmarksInside() []landmark {
	end := min(n.nodes[n.target].end, n.target+scanReach)
	inside := n.best(n.appendNamed(nil, n.target+1, end, none), n.target, true)
	if n.hasBadge(n.target) {
		inside = slices.DeleteFunc(inside, func(l landmark) bool { return !hasLetter(l.text) })
	}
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
		if w.Role.IsControl() && len(w.key) <= longLabel {
			i = w.end - 1 // a control goes by its whole label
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
			demerit(l.role != gui.Heading && n.recursNearby(i, widget)),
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

// recursNearby reports whether a text stands again in the same collection, as a status or a button's label does.
func (n *namer) recursNearby(text, widget int) bool {
	own, all := n.commonAncestor(text, widget), n.labelled[n.nodes[text].key]
	entry := own
	if row := n.enclosing(own, n.isRow); row != none && !n.isRow(own) {
		entry = row
	}
	collection := n.nodes[entry].parent
	return collection != none && len(n.within(all, collection)) > len(n.within(all, own))
}

func (n *namer) landmarkAt(i int) (landmark, bool) {
	name := n.nodes[i].Name()
	if utf8.RuneCountInString(name) > 2*longLabel || !isWording(name) || n.nodes[i].key == n.nodes[n.target].key && !n.contains(n.target, i) {
		return landmark{}, false
	}
	if len(n.labelled[n.nodes[i].key]) > commonText || n.hasBadge(i) {
		return landmark{}, false
	}
	l := landmark{i, tidy(name), durabilityOf(name, n.Unstable)}
	if parent := n.nodes[i].parent; parent != none && n.isProse(parent) {
		l.durability = max(l.durability, doubtful)
	}
	return l, l.durability != fleeting
}

// isUnseen reports whether a widget is an icon, whose name is not shown.
func (n *namer) isUnseen(i int) bool { return n.nodes[i].phrases == 0 && isPressed(n.nodes[i].Widget) }

// isProse reports whether a widget is a sentence with markup in it, rather than a line of labels.
func (n *namer) isProse(i int) bool {
	text := n.nodes[i].Text
	return len(text) > longLabel && strings.Contains(text+" ", ". ")
}

func demerit(bad bool) int {
	if bad {
		return 1
	}
	return 0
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
