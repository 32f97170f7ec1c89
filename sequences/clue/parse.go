package clue

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/sequences/clue/words"
)

// Parse reads a text that is one clue.
func Parse(text string) (*Clue, error) {
	c, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("the clue %#q: %w", text, err)
	}
	return c, nil
}

func parse(text string) (*Clue, error) {
	line, err := words.Split(text)
	if err != nil {
		return nil, err
	}
	c, err := Read(line)
	if err == nil && !line.Done() {
		return nil, line.Expected("near, not near, above, below, to the left of, to the right of, or the end")
	}
	return c, err
}

// Read takes a clue from the line. An anchor without quotation marks ends at
// the next relation, or at one of the phrases that may follow the clue.
func Read(line *words.Line, following ...string) (*Clue, error) {
	c := &Clue{}
	line.Take("the", "an", "a")
	if err := c.readOrdinal(line); err != nil {
		return nil, err
	}
	c.Noun = readNoun(line)
	before := *line
	label, labelled := line.Quoted()
	switch {
	case labelled && strings.TrimSpace(label) == "":
		return nil, before.Errorf("expected a label between the quotation marks")
	case !labelled && c.Noun == "":
		return nil, line.Expected(`a label in quotation marks, or a widget such as "the text box"`)
	case c.Noun == "":
		c.Noun = readNoun(line)
	}
	c.Label = label
	return c, c.readAnchors(line, following)
}

func (c *Clue) readOrdinal(line *words.Line) error {
	ahead := *line
	word, _ := ahead.Word()
	word = strings.ToLower(word)
	number, _ := strconv.Atoi(strings.TrimRight(word, "stndrh"))
	switch known := slices.Index(ordinalWords(), word); {
	case word == "last":
		c.Ordinal = Last
	case known >= 0:
		c.Ordinal = known + 1
	case number > 0 && word != strconv.Itoa(number):
		c.Ordinal = number
	default:
		return nil
	}
	if ahead.Take("of") {
		before := ahead
		word, _ = ahead.Word()
		if c.Of, _ = strconv.Atoi(word); c.Of < max(c.Ordinal, 1) {
			return before.Expected(fmt.Sprintf("how many there are, at least %d", max(c.Ordinal, 1)))
		}
	}
	*line = ahead
	return nil
}

func readNoun(line *words.Line) Noun {
	ahead := *line
	if _, bare := ahead.Word(); !bare {
		return ""
	}
	for _, s := range spellings() {
		if line.Take(s.text, plural(s.text)) {
			return s.noun
		}
	}
	return ""
}

func (c *Clue) readAnchors(line *words.Line, following []string) error {
	relations := []struct {
		phrase   string
		relation Relation
	}{
		{"near", Near}, {"not near", NotNear}, {"containing", Containing}, {"in the", In}, {"not in the", NotIn},
		{"above", Above}, {"below", Below}, {"under", Below},
		{"to the left of", LeftOf}, {"left of", LeftOf}, {"to the right of", RightOf}, {"right of", RightOf},
	}
	ends := slices.Clone(following)
	for _, r := range relations {
		ends = append(ends, r.phrase)
	}
	for line.Sees(ends[len(following):]...) {
		var anchor Anchor
		for _, r := range relations {
			if line.Take(r.phrase) {
				anchor.Relation = r.relation
				break
			}
		}
		if !anchor.Relation.TakesNoun() {
			anchor.readOrdinal(line)
		}
		before := *line
		if anchor.Relation.TakesNoun() {
			if anchor.Text = string(readNoun(line)); anchor.Text == "" {
				return before.Expected("a container such as dialog, form, table or navigation")
			}
		} else if anchor.Text, _ = line.Text(ends...); strings.TrimSpace(anchor.Text) == "" {
			return before.Expected(fmt.Sprintf("a label after %q", anchor.Relation))
		}
		c.Anchors = append(c.Anchors, anchor)
	}
	return nil
}

// readOrdinal takes one only before a quoted label: "near the first floor" is bare text.
func (a *Anchor) readOrdinal(line *words.Line) {
	ahead, counted := *line, Clue{}
	if !ahead.Take("the") || counted.readOrdinal(&ahead) != nil {
		return
	}
	rest := ahead
	if _, quoted := rest.Quoted(); quoted {
		*line, a.Ordinal, a.Of = ahead, counted.Ordinal, counted.Of
	}
}
