// Package wording has the turns of phrase that the terminal and the report share.
package wording

import "fmt"

// Count writes a number with its noun, as in "1 step" and "2 steps".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
