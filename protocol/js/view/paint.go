package view

import (
	"fmt"
	"math"
	"slices"

	"github.com/dop251/goja"

	"github.com/rummage-gui/rummage/gui"
)

// keptValues bounds a cache, on an app that animates its colours or a script that makes up its clues.
const keptValues = 4096

func (v *View) style(style *gui.Style) goja.Value {
	return cached(v.styles, *style, func() goja.Value {
		return v.frozen(map[string]any{
			"color": hex(style.Color), "background": hex(style.Background), "pictured": style.Pictured, "opacity": style.Opacity,
			"fontFamily": style.FontFamily, "fontSize": style.FontSize, "fontWeight": style.FontWeight,
		})
	})
}

// colors shows what the eye gets of a widget's text and of what is behind it.
func (v *View) colors(w *gui.Widget, up *gui.Path) goja.Value {
	seen, known := seenColors(w, up)
	if !known {
		return goja.Undefined()
	}
	return cached(v.pairs, seen, func() goja.Value {
		return v.frozen(map[string]any{"text": hex(seen.text), "background": hex(seen.background), "contrast": seen.contrast()})
	})
}

func cached[K comparable, V any](cache map[K]V, key K, build func() V) V {
	value, ok := cache[key]
	if !ok {
		if len(cache) >= keptValues {
			clear(cache)
		}
		value = build()
		cache[key] = value
	}
	return value
}

func (v *View) frozen(data map[string]any) goja.Value {
	return v.script.Call(v.vm.Get("Object").ToObject(v.vm).Get("freeze"), v.script.Data(data))
}

func hex(c gui.Color) string {
	opaque := fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	if c.A >= 1 {
		return opaque
	}
	return fmt.Sprintf("%s%02x", opaque, int(math.Round(c.A*255)))
}

// A pair is two opaque colours.
type pair struct{ text, background gui.Color }

// seenColors fails where a picture shows through. The tree does not say whether
// a neighbour in the same place lies under the text or over it, so the text
// gets the benefit of the doubt.
func seenColors(w *gui.Widget, up *gui.Path) (pair, bool) {
	alone, known := paint(w, up, false)
	if !known {
		return pair{}, false
	}
	onNeighbors, known := paint(w, up, true)
	if onNeighbors != alone && onNeighbors.contrast() > alone.contrast() {
		return onNeighbors, known
	}
	return alone, known
}

// paint lays the text and its background onto each ancestor in turn, and at last onto white.
func paint(w *gui.Widget, up *gui.Path, withNeighbors bool) (pair, bool) {
	p := painting{x: w.Box.X + w.Box.Width/2, y: w.Box.Y + w.Box.Height/2, text: layerOf(w.Style.Color)}
	var inner *gui.Widget
	for at := (&gui.Path{Widget: w, Up: up}); at != nil; inner, at = at.Widget, at.Up {
		if inner != nil && withNeighbors {
			p.ontoChildren(at.Widget, inner, 1)
		}
		p.onto(at.Widget, 1)
		p.text, p.background = p.text.faded(at.Widget.Style.Opacity), p.background.faded(at.Widget.Style.Opacity)
	}
	white := layer{255, 255, 255, 1}
	return pair{p.text.over(white).color(), p.background.over(white).color()}, !p.unknown
}

// A painting is one point of a text, and of the ground beside its letters, from the front backwards.
type painting struct {
	x, y             int
	text, background layer
	unknown          bool
}

func (p *painting) onto(w *gui.Widget, opacity float64) {
	pictured := w.Style.Pictured || w.Role == gui.Image || w.Role == gui.Canvas
	p.unknown = p.unknown || pictured && p.background.a < 1
	ground := layerOf(w.Style.Background).faded(opacity)
	p.text, p.background = p.text.over(ground), p.background.over(ground)
}

// ontoChildren finds such things as a photograph under a title.
func (p *painting) ontoChildren(parent, except *gui.Widget, opacity float64) {
	const mostLayers = 32 // more children are a list, whose items lie side by side
	if p.background.a >= 1 || len(parent.Children) > mostLayers {
		return
	}
	for _, child := range slices.Backward(parent.Children) {
		box := child.Box
		holdsPoint := box.X <= p.x && p.x < box.Right() && box.Y <= p.y && p.y < box.Bottom()
		// The middle of wrapped text may fall on its neighbour in the line.
		if child != except && holdsPoint && (parent.Text == "" || child.Role == gui.Image && child.Box.Width >= except.Box.Width) {
			p.ontoChildren(child, except, opacity*child.Style.Opacity)
			p.onto(child, opacity*child.Style.Opacity)
		}
	}
}

// A layer is a colour whose channels are already multiplied by its alpha.
type layer struct{ r, g, b, a float64 }

func layerOf(c gui.Color) layer {
	return layer{float64(c.R), float64(c.G), float64(c.B), 1}.faded(c.A)
}

func (l layer) faded(opacity float64) layer {
	return layer{l.r * opacity, l.g * opacity, l.b * opacity, l.a * opacity}
}

func (l layer) over(below layer) layer {
	showing := below.faded(1 - l.a)
	return layer{l.r + showing.r, l.g + showing.g, l.b + showing.b, l.a + showing.a}
}

func (l layer) color() gui.Color {
	return gui.Color{R: uint8(math.Round(l.r)), G: uint8(math.Round(l.g)), B: uint8(math.Round(l.b)), A: 1}
}

// contrast is WCAG's ratio, from 1 to 21.
func (p pair) contrast() float64 {
	const flare = 0.05
	a, b := luminance(p.text)+flare, luminance(p.background)+flare
	return max(a, b) / min(a, b)
}

func luminance(c gui.Color) float64 {
	linear := func(channel uint8) float64 {
		value := float64(channel) / 255
		if value <= 0.04045 {
			return value / 12.92
		}
		return math.Pow((value+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}
