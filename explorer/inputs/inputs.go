// Package inputs makes up the values that are entered in fields: ones that a
// field should accept, and ones that are meant to spoil it. Addresses use
// reserved domains, so that nothing reaches a real person.
package inputs

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/brianvoe/gofakeit/v7"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/actions"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences/clue"
)

// A Source makes values.
type Source struct {
	random *rand.Rand
	fake   *gofakeit.Faker
	today  time.Time
	given  []given
	// shown has, by label, values that the app has shown or taken, and rules what it has said against those of a field.
	shown, rules map[string][]string
}

// given is the user's texts for a field.
type given struct {
	field *clue.Clue
	texts []string
}

// New returns a source whose dates lie around today.
func New(settings *configs.Settings, random *rand.Rand, today time.Time) (*Source, error) {
	s := &Source{random: random, fake: gofakeit.NewFaker(random, false), today: today, shown: map[string][]string{}, rules: map[string][]string{}}
	for i, entry := range settings.Values {
		field, err := actions.ParseClue(entry.Field)
		if err != nil {
			return nil, fmt.Errorf("%s: values: %w", settings.Where(fmt.Sprintf("values.%d.field", i)), err)
		}
		s.given = append(s.given, given{field, entry.Enter})
	}
	return s, nil
}

// Given returns one of the texts that the user has set for a field, if there are any.
func (s *Source) Given(state *gui.State, w *gui.Widget) (string, bool) {
	for _, each := range s.given {
		if slices.Contains(clue.All(state, each.field), w) && len(each.texts) > 0 {
			return pick(s.random, each.texts...), true
		}
	}
	return "", false
}

// Any returns a value that is valid more often than not.
func (s *Source) Any(state *gui.State, w *gui.Widget) string {
	if text, ok := s.Given(state, w); ok {
		return text
	}
	if spoilers := Spoilers(w); len(spoilers) > 0 && s.random.IntN(3) == 0 {
		return s.Spoil(state, w, pick(s.random, spoilers...), nil)
	}
	return s.Valid(state, w, nil)
}

// Alike reports whether two fields take the same sort of value.
func Alike(a, b *gui.Widget) bool {
	return a.Field.Type == b.Field.Type && (a.Field.Type != "text" || isDate(a) == isDate(b))
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }
