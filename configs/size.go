package configs

import (
	"fmt"
	"regexp"
	"strconv"
)

const (
	sizeSyntax                = `^(\d+) *[xX×] *(\d+)$`
	smallestSide, largestSide = 100, 10_000
)

// Size is a window's, in pixels.
type Size struct{ Width, Height int }

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

func parseSize(text string) (Size, error) {
	sides := regexp.MustCompile(sizeSyntax).FindStringSubmatch(text)
	if sides == nil {
		return Size{}, fmt.Errorf("%q is not a size such as 1280x800", text)
	}
	// On overflow Atoi gives the largest int, which the range refuses.
	width, _ := strconv.Atoi(sides[1])
	height, _ := strconv.Atoi(sides[2])
	if min(width, height) < smallestSide || max(width, height) > largestSide {
		return Size{}, fmt.Errorf("each side of %s must be from %d to %d pixels", text, smallestSide, largestSide)
	}
	return Size{width, height}, nil
}
