package desktop

import (
	"image"

	"github.com/rummage-gui/rummage/gui"
)

func rectangleOf(box gui.Rect) image.Rectangle {
	return image.Rectangle{Min: image.Pt(box.X, box.Y), Max: image.Pt(box.Right(), box.Bottom())}
}

func boxOf(r image.Rectangle) gui.Rect {
	return gui.Rect{X: r.Min.X, Y: r.Min.Y, Width: r.Dx(), Height: r.Dy()}
}

func intersection(a, b gui.Rect) gui.Rect { return boxOf(rectangleOf(a).Intersect(rectangleOf(b))) }

func union(a, b gui.Rect) gui.Rect { return boxOf(rectangleOf(a).Union(rectangleOf(b))) }

func area(box gui.Rect) int { return max(0, box.Width) * max(0, box.Height) }

// besides returns the largest part of a box that is above, below, left or right of an obstacle.
func besides(box, obstacle gui.Rect) (largest gui.Rect) {
	if area(intersection(box, obstacle)) == 0 {
		return box
	}
	for _, part := range []gui.Rect{
		{X: box.X, Y: box.Y, Width: box.Width, Height: obstacle.Y - box.Y},
		{X: box.X, Y: obstacle.Bottom(), Width: box.Width, Height: box.Bottom() - obstacle.Bottom()},
		{X: box.X, Y: box.Y, Width: obstacle.X - box.X, Height: box.Height},
		{X: obstacle.Right(), Y: box.Y, Width: box.Right() - obstacle.Right(), Height: box.Height},
	} {
		if area(part) > area(largest) {
			largest = part
		}
	}
	return largest
}

// isEnoughOf reports whether so much of a box is there that a click in its middle is sure to land.
func isEnoughOf(part, box gui.Rect) bool {
	const least = 16
	return area(part) > 0 && part.Width >= min(least, box.Width) && part.Height >= min(least, box.Height)
}

// isSizeOf reports whether a box is as large as a window, but for a border.
func isSizeOf(box, window gui.Rect) bool {
	const borders = 12
	width, height := window.Width-box.Width, window.Height-box.Height
	return min(width, height) >= 0 && max(width, height) <= borders
}

// inReadingOrder compares two widgets, since toolkits list them as they were added.
func inReadingOrder(a, b *gui.Widget) int {
	if a.Box.Bottom() <= b.Box.Y || b.Box.Bottom() <= a.Box.Y || a.Box.X == b.Box.X {
		return a.Box.Y - b.Box.Y
	}
	return a.Box.X - b.Box.X
}
