package oracle

import "strings"

// OfSort returns the verdict as one of a sort that its oracle names, such as a
// pair of colours. The sort ends the message, and so reaches a script's check.
func (v Verdict) OfSort(sort string) Verdict {
	v.Place = strings.NewReplacer("[", "(", "]", ")").Replace(sort)
	v.Message += " [" + v.Place + "]"
	return v
}

// isOfSort compares the verdict with a check's message, if both name a sort.
// The fault lasts while its sort does, and also while the widget that it quotes
// has it under another sort: renaming a class mends nothing.
func (v Verdict) isOfSort(message string) (same, sorted bool) {
	found, sorted := strings.CutSuffix(v.Message, " ["+v.Place+"]")
	at := strings.LastIndex(message, " [")
	if !sorted || at < 0 || !strings.HasSuffix(message, "]") {
		return false, false
	}
	wanted, sort := message[:at], message[at+len(" ["):len(message)-len("]")]
	return strings.Contains(Gist(found), Gist(wanted)) &&
		(sort == v.Place || doubleQuoted.FindString(found) == doubleQuoted.FindString(wanted)), true
}
