package view

import (
	"fmt"
	"math"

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

// seenColors paints the text and its background onto each ancestor in turn,
// and at last onto white. It fails where a picture shows through.
func seenColors(w *gui.Widget, up *gui.Path) (pair, bool) {
	text, background := layerOf(w.Style.Color), layer{}
	for at := (&gui.Path{Widget: w, Up: up}); at != nil; at = at.Up {
		style := at.Widget.Style
		if style.Pictured && background.a < 1 {
			return pair{}, false
		}
		own := layerOf(style.Background)
		text, background = text.over(own).faded(style.Opacity), background.over(own).faded(style.Opacity)
	}
	white := layer{255, 255, 255, 1}
	return pair{text.over(white).color(), background.over(white).color()}, true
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
