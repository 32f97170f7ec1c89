package results

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/rummage-gui/rummage/explorer/model"
)

const leftOut = "left out: "

// An input is a folder whose result could be read.
type input struct {
	source
	Result
	id string
}

// contents are an input with its large files, or why those could not be read.
type contents struct {
	input
	evidence            savedEvidence
	model               *model.Model
	noEvidence, noModel error
	controls            map[string]bool
}

func (in input) contents() contents {
	held := contents{input: in}
	var reading sync.WaitGroup
	reading.Go(func() { held.evidence, held.noEvidence = in.evidence() })
	if held.model, held.noModel = in.model(); held.noModel == nil {
		held.controls = controlsOf(held.model)
	}
	reading.Wait()
	return held
}

// readInputs reads the runs in and under the folders, in an order that depends only on what they hold.
func readInputs(folders []string) (inputs []input, problems []Problem) {
	for _, folder := range runFolders(folders) {
		result, id, err := source{folder}.result()
		if err != nil {
			problems = append(problems, Problem{What: folder, Why: leftOut + err.Error(), Loss: true})
			continue
		}
		result.Parts = result.parts(id)
		inputs = append(inputs, input{source{folder}, result, id})
	}
	// Merged folders come first, so that the runs which they hold are known when those come.
	slices.SortStableFunc(inputs, func(a, b input) int {
		return cmp.Or(len(b.Parts)-len(a.Parts), compareParts(a.Parts[0], b.Parts[0]), cmp.Compare(a.id, b.id))
	})
	return inputs, problems
}

// runFolders lists each folder that a run has written to. One that was named and holds none is listed itself.
func runFolders(named []string) []string {
	var folders []string
	for _, top := range named {
		before := len(folders)
		// The separator makes it follow a link that the user named. It follows no other.
		_ = filepath.WalkDir(top+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			if errors.Is(err, fs.ErrPermission) || err == nil && entry.IsDir() && isOfRun(path) {
				folders = append(folders, filepath.Clean(path))
				return fs.SkipDir
			}
			return nil
		})
		if len(folders) == before {
			folders = append(folders, filepath.Clean(top))
		}
	}
	slices.Sort(folders)
	return slices.Compact(folders)
}

func isOfRun(folder string) bool {
	return slices.ContainsFunc([]string{resultFile, evidenceFile, scriptFolder}, func(name string) bool {
		_, err := os.Lstat(filepath.Join(folder, name))
		return err == nil
	})
}
