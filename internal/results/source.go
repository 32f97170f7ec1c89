package results

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/rummage-gui/rummage/explorer/atlas"
	"github.com/rummage-gui/rummage/explorer/model"
	"github.com/rummage-gui/rummage/sequences"
)

// largestFile is well above what a run writes.
const largestFile = 256 << 20

// A source is another run's folder. Nothing outside it is read, whatever its files name or link to.
type source struct{ path string }

func (s source) read(name string, largest int64) ([]byte, error) {
	root, err := os.OpenRoot(s.path)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	info, err := root.Stat(name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%q cannot be read: %w", name, failure.Err)
	}
	if err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return nil, fmt.Errorf("%q is not a plain file of at most %d MiB", name, largest>>20)
	}
	return root.ReadFile(name)
}

// decode reads a JSON file that has a version, and returns its content too.
func (s source) decode(name string, into any, version *int, want int) ([]byte, error) {
	content, err := s.read(name, largestFile)
	if err != nil {
		return nil, err
	}
	// Another version may well fail to decode, and its number is the better explanation.
	if err = json.Unmarshal(content, into); *version != want && (err == nil || *version != 0) {
		return nil, fmt.Errorf("%s has version %d, and this rummage reads version %d", name, *version, want)
	} else if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", name, err)
	}
	return content, nil
}

// result also returns an id that copies of the run share.
func (s source) result() (result Result, id string, err error) {
	content, err := s.decode(resultFile, &result, &result.Version, Version)
	if err != nil {
		return result, "", err
	}
	if err := result.check(); err != nil {
		return result, "", fmt.Errorf("%s is damaged: %w", resultFile, err)
	}
	sum := sha256.Sum256(content)
	return result, hex.EncodeToString(sum[:8]), nil
}

// evidence is empty if there is an error.
func (s source) evidence() (savedEvidence, error) {
	var saved savedEvidence
	_, err := s.decode(evidenceFile, &saved, &saved.Version, evidenceVersion)
	if err != nil {
		saved = savedEvidence{}
	}
	if saved.Atlas == nil {
		saved.Atlas = &atlas.Atlas{}
	}
	return saved, err
}

func (s source) model() (*model.Model, error) {
	content, err := s.read(modelFile, largestFile)
	if err != nil {
		return nil, err
	}
	return model.Read(bytes.NewReader(content))
}

// script returns a script whose paths hold from the working folder.
func (s source) script(name, home string) (*sequences.Script, error) {
	content, err := s.read(name, sequences.MaxSize)
	if err != nil {
		return nil, err
	}
	script, err := sequences.Parse(name, content)
	if err != nil {
		return nil, err
	}
	for i, use := range script.Uses {
		if !filepath.IsAbs(use.Path) {
			script.Uses[i].Path = s.locate(filepath.Join(path.Dir(name), use.Path), home)
		}
	}
	return script, nil
}

// locate finds a file that the run named from its folder. If it is not there the folder has been moved,
// as from another machine, and the file is to our working folder what it was to the run's.
func (s source) locate(file, home string) string {
	inPlace := filepath.Join(s.path, file)
	fromHome, err := filepath.Rel(home, file)
	if home == "" || err != nil || exists(inPlace) {
		return inPlace
	}
	return fromHome
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
