package gui

// Style is how a widget is painted. Widgets that look alike share one.
type Style struct {
	Color Color `json:"color"`
	// Background is the widget's own. Where it is translucent its ancestors
	// show through; every ancestor that paints anything is in the tree.
	Background Color `json:"background"`
	// Pictured says that an image or a gradient is painted over the background.
	Pictured bool `json:"pictured"`
	// Opacity is the widget's own, and applies to its descendants too.
	Opacity    float64 `json:"opacity"`
	FontFamily string  `json:"fontFamily"`
	FontSize   float64 `json:"fontSize"`   // in pixels
	FontWeight int     `json:"fontWeight"` // 400 is normal, 700 bold
}

// Color is in sRGB, with an alpha from 0 (unseen) to 1.
type Color struct {
	R uint8   `json:"r"`
	G uint8   `json:"g"`
	B uint8   `json:"b"`
	A float64 `json:"a"`
}

// Rect is a box in whole pixels.
type Rect struct {
	X      int `json:"x"`
	Y      int `json:"y"`
	Width  int `json:"width"`
	Height int `json:"height"`
}

// Right is the first column past the box.
func (r Rect) Right() int { return r.X + r.Width }

// Bottom is the first row past the box.
func (r Rect) Bottom() int { return r.Y + r.Height }
