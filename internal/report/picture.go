package report

import (
	"bytes"
	"encoding/base64"
	"html/template"
	"image"
	"image/jpeg"

	"golang.org/x/image/draw"

	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/results"
)

const (
	stillWidth     = 640
	thumbnailWidth = 340
	// mostPixels is more than any screen has. A few bytes of JPEG can claim gigabytes of them.
	mostPixels = 100 << 20
	// mostTallness bounds a picture's height, in widths.
	mostTallness = 100
)

// A frame is one picture of a filmstrip. Width, Height and Mark are in the screenshot's own pixels.
type frame struct {
	Caption       string
	Source        template.URL
	Width, Height int
	Mark          *gui.Rect
}

// An album has room for so many bytes of whole films, and then of last frames only.
type album struct{ films, stills int }

func (a *album) frames(detail results.Detail) []frame {
	film, size := detail.Film, detail.FilmSize()
	if size <= a.films {
		a.films -= size
		frames := make([]frame, len(film))
		for i, each := range film {
			frames[i] = frameOf(each, each.Image)
		}
		return frames
	}
	if a.stills <= 0 {
		return nil
	}
	last := film[len(film)-1]
	still := scaled(last.Image, stillWidth)
	a.stills -= len(still)
	return []frame{frameOf(last, still)}
}

func frameOf(original triage.Frame, picture []byte) frame {
	size, err := jpeg.DecodeConfig(bytes.NewReader(original.Image))
	if err != nil {
		return frame{Caption: original.Caption}
	}
	return frame{original.Caption, inline(picture), size.Width, size.Height, original.Mark}
}

// scaled returns a JPEG at the given width, or nil if it is none.
func scaled(picture []byte, width int) []byte {
	size, err := jpeg.DecodeConfig(bytes.NewReader(picture))
	if err != nil || size.Width*size.Height > mostPixels || size.Height > mostTallness*size.Width {
		return nil
	}
	large, err := jpeg.Decode(bytes.NewReader(picture))
	if err != nil || large.Bounds().Empty() {
		return nil
	}
	for large.Bounds().Dx() > 2*width {
		large = resized(large, (large.Bounds().Dx()+1)/2)
	}
	var out bytes.Buffer
	if jpeg.Encode(&out, resized(large, width), nil) != nil {
		return nil
	}
	return out.Bytes()
}

// resized blends four pixels into one, so it misses none down to half the width. A true kernel takes several times as long.
func resized(picture image.Image, width int) image.Image {
	bounds := picture.Bounds()
	small := image.NewRGBA(image.Rect(0, 0, width, width*bounds.Dy()/bounds.Dx()))
	draw.ApproxBiLinear.Scale(small, small.Bounds(), picture, bounds, draw.Src, nil)
	return small
}

func inline(picture []byte) template.URL {
	if picture == nil {
		return ""
	}
	return template.URL("data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(picture))
}
