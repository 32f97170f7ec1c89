package web

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

func (s *Session) upload(ctx context.Context, action gui.Action) error {
	doc := s.documents[serialOf(action.Target.ID)]
	if doc == nil {
		return unusable("it has gone")
	}
	path, err := MakeFile(s.uploads, action.Text)
	if err != nil {
		return err
	}
	return s.driver.SetFile(ctx, doc, ProbeCall("control", probeID(action.Target.ID)), path)
}

// MakeFile writes into folder a small file whose content fits the ending of its
// name, and returns its path. Nothing of the user's is ever uploaded.
func MakeFile(folder, name string) (string, error) {
	if name = filepath.Base(name); !filepath.IsLocal(name) || name == "." {
		return "", unusable("that is not a file name")
	}
	path := filepath.Join(folder, name)
	content, err := sampleContent(strings.ToLower(filepath.Ext(name)))
	if err != nil {
		return "", err
	}
	return path, os.WriteFile(path, content, 0o600)
}

func sampleContent(ending string) ([]byte, error) {
	picture := image.NewPaletted(image.Rect(0, 0, 64, 48), color.Palette{color.RGBA{R: 40, G: 110, B: 160, A: 255}})
	var out bytes.Buffer
	var err error
	switch ending {
	case ".png":
		err = png.Encode(&out, picture)
	case ".jpg", ".jpeg":
		err = jpeg.Encode(&out, picture, nil)
	case ".gif":
		err = gif.Encode(&out, picture, nil)
	case ".svg":
		out.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" width="64" height="48"><rect width="64" height="48"/></svg>`)
	case ".json":
		out.WriteString(`{"name": "Sample", "amount": 3}`)
	case ".xml":
		out.WriteString(`<?xml version="1.0"?><sample amount="3"/>`)
	case ".csv":
		out.WriteString("name,amount\nSample,3\n")
	case ".pdf":
		out.WriteString("%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n" +
			"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 200 200]>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n")
	default:
		out.WriteString("A sample file.\n")
	}
	return out.Bytes(), err
}
