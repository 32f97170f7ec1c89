// Package words reads one line of a script as words and quoted texts. Clues
// and steps are both parsed from it, so they share one idea of quoting, letter
// case and errors.
package words
