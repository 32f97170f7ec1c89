package results

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"time"
)

const (
	parentFolder = "rummage-out"
	resultFile   = "result.json"
)

// A Folder is where one run's results go.
type Folder struct{ Path string }

// Create makes the folder at path or, without one, a new one under rummage-out.
// It refuses a folder that holds another run.
func Create(path string, now time.Time) (*Folder, error) {
	if path != "" {
		if HoldsRun(path) {
			return nil, fmt.Errorf("%s holds the results of another run; remove it, or name another folder with --out", path)
		}
		return &Folder{path}, os.MkdirAll(path, 0o750)
	}
	if err := os.MkdirAll(parentFolder, 0o750); err != nil {
		return nil, err
	}
	name := filepath.Join(parentFolder, now.Format("2006-01-02-150405"))
	for n := 1; ; n++ {
		if path = name; n > 1 {
			path += "-" + strconv.Itoa(n)
		}
		if err := os.Mkdir(path, 0o750); !errors.Is(err, fs.ErrExist) {
			return &Folder{path}, err
		}
	}
}

// HoldsRun reports whether a run has written its result to the folder.
func HoldsRun(path string) bool { return exists(filepath.Join(path, resultFile)) }

// Abandon removes the folder if nothing was written to it.
func (f *Folder) Abandon() {
	if os.Remove(f.Path) == nil && filepath.Dir(f.Path) == parentFolder {
		_ = os.Remove(parentFolder)
	}
}

// Write replaces a file under the folder, all at once.
func (f *Folder) Write(name string, content []byte) error {
	path := filepath.Join(f.Path, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return err
	}
	draft := path + ".part"
	if err := os.WriteFile(draft, content, 0o644); err != nil { //nolint:gosec // results are for sharing
		return errors.Join(err, os.RemoveAll(draft))
	}
	return replace(draft, path)
}

// replace is patient, since Windows refuses while a reader or a virus scanner has either file open.
func replace(draft, path string) error {
	err := os.Rename(draft, path)
	for wait := time.Millisecond; err != nil && runtime.GOOS == "windows" && wait < time.Second; wait *= 2 {
		time.Sleep(wait)
		err = os.Rename(draft, path)
	}
	return err
}

// WriteResult replaces result.json.
func (f *Folder) WriteResult(result Result) error {
	content, err := json.MarshalIndent(result, "", "  ")
	if err != nil {
		return err
	}
	return f.Write(resultFile, append(content, '\n'))
}
