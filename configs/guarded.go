package configs

import (
	"fmt"
	"os"

	"github.com/spf13/pflag"
)

// LoadNamed is Load with the settings file that a script names, in place of the user's own. A script
// may come from anyone, so unless that is the file which the user chose, it may set nothing guarded.
func LoadNamed(flags *pflag.FlagSet, own *Settings, path string) (*Settings, error) {
	if isSameFile(own.File, path) {
		return new(*own), nil
	}
	settings, err := load(flags, path)
	if err != nil {
		return nil, err
	}
	if key := settings.guardedKey(); key != "" {
		return nil, fmt.Errorf("%s: %s is taken only from settings that you chose; if you trust this file, pass it with --config", settings.Where(key), key)
	}
	return settings, nil
}

// NeedsConfigFlag reports whether a replay in this folder takes the settings file only from --config.
func (s *Settings) NeedsConfigFlag() bool {
	return s.guardedKey() != "" && !isSameFile(s.File, findFile())
}

// guardedKey returns the first guarded setting that the file switches on, if any.
func (s *Settings) guardedKey() string {
	for _, leaf := range root().leaves() {
		if leaf.Tag.Get("guarded") != "" && s.IsFromFile(leaf.key) && !s.field(leaf).IsZero() {
			return leaf.key
		}
	}
	return ""
}

func isSameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
