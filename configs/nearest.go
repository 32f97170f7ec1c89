package configs

import (
	"strings"
	"unicode"
)

// Nearest returns the known word that word is most likely a slip for, or "" if
// none is close. Letter case, hyphens and underscores do not count.
func Nearest(word string, known []string) string {
	typed := []rune(squash(word))
	nearest, least := "", max(1, len(typed)/3)+1
	for _, candidate := range known {
		distance := editDistance(typed, []rune(squash(candidate)))
		if len(typed) >= 4 && strings.HasPrefix(squash(candidate), string(typed)) {
			distance = min(distance, 1)
		}
		if distance < least {
			nearest, least = candidate, distance
		}
	}
	return nearest
}

// squash makes triage-for, triage_for and TriageFor one word.
func squash(word string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, word)
}

// editDistance counts insertions, deletions, replacements and swaps of neighbours.
func editDistance(a, b []rune) int {
	var older, old []int
	for i := range len(a) + 1 {
		row := make([]int, len(b)+1)
		for j := range row {
			switch {
			case i == 0 || j == 0:
				row[j] = i + j
			case a[i-1] == b[j-1]:
				row[j] = old[j-1]
			case i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1]:
				row[j] = 1 + min(older[j-2], old[j], row[j-1])
			default:
				row[j] = 1 + min(old[j-1], old[j], row[j-1])
			}
		}
		older, old = old, row
	}
	return old[len(b)]
}

// advice suggests the nearest known word, or else lists them all.
func advice(word string, known []string) string {
	if nearest := Nearest(word, known); nearest != "" {
		return `did you mean "` + nearest + `"?`
	}
	return "use one of " + strings.Join(known, ", ")
}
