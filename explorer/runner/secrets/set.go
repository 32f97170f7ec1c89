package secrets

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/rummage-gui/rummage/sequences"
)

const (
	// Shortest is the length of the shortest secret that is masked. Any text holds shorter ones.
	Shortest = 4
	// mostValues is how many are kept of a secret that each login renews.
	mostValues = 8
	fence      = "***"
)

var (
	maskPattern = regexp.MustCompile(`\*\*\*[\w.-]+\*\*\*`)
	notInAName  = regexp.MustCompile(`[^\w.-]+`)
)

// A Set is the secrets known so far. Its zero value is empty, and it is safe for concurrent use.
type Set struct {
	mu     sync.Mutex
	values map[string][]string // by mask, oldest first
	table  atomic.Pointer[table]
}

// A table is an immutable view of a set.
type table struct {
	spellings []string
	masker    *strings.Replacer
	latest    map[string]string // by mask
}

// Add makes a value a secret, to be shown as ***name***. A value keeps its first name.
func (s *Set) Add(name, value string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(strings.TrimSpace(value)) < Shortest {
		return
	}
	for _, values := range s.values {
		if slices.Contains(values, value) {
			return
		}
	}
	if s.values == nil {
		s.values = map[string][]string{}
	}
	mask := fence + cmp.Or(notInAName.ReplaceAllString(name, "-"), "secret") + fence
	earlier := s.values[mask]
	s.values[mask] = append(earlier[max(0, len(earlier)+1-mostValues):], value)
	s.table.Store(newTable(s.values))
}

func newTable(secrets map[string][]string) *table {
	t := &table{latest: map[string]string{}}
	masks := map[string]string{}
	var pairs []string
	for mask, values := range secrets {
		t.latest[mask] = values[len(values)-1]
		// A mask stands for itself, so that masking twice changes nothing more.
		pairs = append(pairs, mask, mask)
		for _, value := range values {
			for _, spelling := range append(sequences.Spellings(value), strings.ToUpper(value), strings.ToLower(value), inAddress(value)) {
				if masks[spelling] == "" {
					t.spellings = append(t.spellings, spelling)
				}
				masks[spelling] = max(masks[spelling], mask)
			}
		}
	}
	// The longest go first, since one secret may start with another.
	slices.SortFunc(t.spellings, func(a, b string) int { return len(b) - len(a) })
	for _, spelling := range t.spellings {
		pairs = append(pairs, spelling, masks[spelling])
	}
	t.masker = strings.NewReplacer(pairs...)
	return t
}

// inAddress spells a value as a browser does when a page puts it in a query unescaped.
func inAddress(value string) string {
	var spelled strings.Builder
	for _, r := range value {
		if r <= ' ' || r > '~' || strings.ContainsRune(`"'<>`, r) {
			spelled.WriteString(escape(string(r)))
		} else {
			spelled.WriteRune(r)
		}
	}
	return spelled.String()
}

func escape(value string) string { return strings.ReplaceAll(url.QueryEscape(value), "+", "%20") }

// Mask replaces each secret in a text, also where it is encoded for a URL, JSON or HTML. The set may be nil.
func (s *Set) Mask(text string) string { return s.current().mask(text) }

// Reveal undoes Mask, for a text that goes back to the app.
func (s *Set) Reveal(text string) string {
	return s.current().reveal(text, func(value string) string { return value })
}

// RevealAddress is Reveal for an address.
func (s *Set) RevealAddress(address string) string { return s.current().reveal(address, escape) }

// HasMask reports whether a text was written from a masked screen. A clue may have trimmed the mask's end.
func HasMask(text string) bool { return strings.Contains(text, fence) }

func (s *Set) current() *table {
	if s == nil {
		return nil
	}
	return s.table.Load()
}

func (t *table) mask(text string) string {
	if t == nil || len(text) < Shortest {
		return text
	}
	// Nearly all texts hold none, and searching is much faster than replacing.
	for _, spelling := range t.spellings {
		if strings.Contains(text, spelling) {
			return t.masker.Replace(text)
		}
	}
	return text
}

func (t *table) reveal(text string, spell func(string) string) string {
	if t == nil {
		return text
	}
	return maskPattern.ReplaceAllStringFunc(text, func(mask string) string { return cmp.Or(spell(t.latest[mask]), mask) })
}
