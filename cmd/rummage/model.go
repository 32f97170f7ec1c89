package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/internal/results"
)

// readModel returns an empty model if there is no file yet. It makes the file at once, so that no night's work is lost to a wrong path.
func readModel(path string) (*model.Model, error) {
	if path == "" {
		return model.New(), nil
	}
	content, err := os.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist) || err == nil && len(content) == 0:
		return model.New(), writeModel(path, model.New())
	case err != nil:
		return nil, err
	}
	m, err := model.Read(bytes.NewReader(content))
	if err != nil {
		return nil, fmt.Errorf("%s: %w; name another file, or remove it to start afresh", path, err)
	}
	return m, nil
}

func writeModel(path string, m *model.Model) error {
	if path == "" {
		return nil
	}
	return (&results.Folder{Path: filepath.Dir(path)}).WriteModel(filepath.Base(path), m)
}
