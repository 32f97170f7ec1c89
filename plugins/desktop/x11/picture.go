package x11

import (
	"bytes"
	"image"
	"image/jpeg"
	"math"

	"github.com/jezek/xgb/xproto"
)

// JPEG returns the screen from its top left corner to as far as any window reaches.
func (d *Display) JPEG() ([]byte, error) {
	width, height := 1, 1
	for _, w := range d.windows {
		width, height = max(width, w.Box.Right()), max(height, w.Box.Bottom())
	}
	area := image.Rect(0, 0, min(width, d.Screen.Width), min(height, d.Screen.Height))
	reply, err := xproto.GetImage(d.conn, xproto.ImageFormatZPixmap, xproto.Drawable(d.root), 0, 0,
		uint16(area.Dx()), uint16(area.Dy()), math.MaxUint32).Reply() //nolint:gosec // no larger than the screen
	if reply == nil {
		return nil, gone(err)
	}
	// The server has blue first.
	pixels := reply.Data
	for i := 0; i+3 < len(pixels); i += 4 {
		pixels[i], pixels[i+2], pixels[i+3] = pixels[i+2], pixels[i], math.MaxUint8
	}
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, &image.RGBA{Pix: pixels, Stride: 4 * area.Dx(), Rect: area}, nil)
	return encoded.Bytes(), err
}
