package shrink

import "strings"

// Text lists texts that would be easier to read than this one, best first.
func Text(text string) []string {
	runes := []rune(text)
	switch number := strings.Trim(text, "-0123456789.") == ""; {
	case len(runes) <= 2 || number && strings.Count(text, "-") == 2: // the latter is a date
		return nil
	case number && text[0] == '-':
		return []string{"1", "-1"}
	case number:
		return []string{"1"}
	case len(runes) > 40:
		return append(withOneOddity(text), string(runes[:20]), string(runes[:len(runes)/2]))
	case strings.ContainsFunc(text, isOdd):
		return withOneOddity(text)
	default:
		return nil
	}
}

func isOdd(r rune) bool { return r > '~' || strings.ContainsRune(`<>"'\%&`, r) }

// withOneOddity has a plain text, and then the first few odd characters, each by itself.
func withOneOddity(text string) []string {
	const most = 4
	texts, seen := []string{"abc"}, ""
	for _, r := range text {
		if isOdd(r) && !strings.ContainsRune(seen, r) && len(texts) < most {
			texts, seen = append(texts, string(r)), seen+string(r)
		}
	}
	return texts
}
