package js

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/configs/oracles"
	"github.com/rummage-gui/rummage/protocol/js/sandbox"
)

// findOrigins lists what the options name, each file once.
func (r *Runtime) findOrigins() ([]origin, error) {
	var origins []origin
	for _, name := range slices.Sorted(maps.Keys(r.options.Library)) {
		if !slices.Contains(oracles.Names(), name) {
			return nil, fmt.Errorf("%s: the library has no oracle %q; %s", r.options.Where("library."+name), name, advice(name, oracles.Names()))
		}
		origins = append(origins, origin{fromLibrary, name})
	}

	var seen []fs.FileInfo
	add := func(kind, path string) error {
		info, err := os.Stat(path)
		switch {
		case err != nil:
			return withoutOperation(err)
		case info.IsDir() || !sandbox.IsCode(path):
			return fmt.Errorf("%s is not a .js or .ts file", path)
		case !slices.ContainsFunc(seen, func(other fs.FileInfo) bool { return os.SameFile(info, other) }):
			seen, origins = append(seen, info), append(origins, origin{kind, path})
		}
		return nil
	}
	if r.options.Protocol != "" {
		if err := add(fromProtocol, r.options.Protocol); err != nil {
			return nil, fmt.Errorf("%s: %w", r.options.Where("protocol"), err)
		}
	}
	for i, given := range r.options.Oracles {
		files, err := r.filesOf(given)
		for _, file := range files {
			err = errors.Join(err, add(fromOracles, file))
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.options.Where(fmt.Sprint("oracles.", i)), err)
		}
	}
	return origins, nil
}

// filesOf returns the scripts directly in a folder, or else the path itself.
func (r *Runtime) filesOf(path string) ([]string, error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, withoutOperation(err)
	}
	var files []string
	for _, entry := range entries {
		name := entry.Name()
		if !entry.IsDir() && sandbox.IsCode(name) && !strings.HasPrefix(name, ".") && !strings.HasSuffix(strings.ToLower(name), ".d.ts") {
			files = append(files, filepath.Join(path, name))
		}
	}
	if len(files) == 0 && !r.options.Watch {
		return nil, fmt.Errorf("%s holds no .js or .ts file", path)
	}
	return files, nil
}

func withoutOperation(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%s: %w", failure.Path, failure.Err)
	}
	return err
}

func advice(word string, known []string) string {
	if len(known) == 0 {
		return "there are none"
	}
	if nearest := configs.Nearest(word, known); nearest != "" {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "use one of " + strings.Join(known, ", ")
}
