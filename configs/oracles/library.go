// Package oracles is the library of ready oracles. Each is one JavaScript file,
// named as in the settings, that uses nothing but what a user's own oracle can.
package oracles

import (
	"embed"
	"io/fs"
	"strings"
)

//go:embed *.js
var files embed.FS

// Names lists the oracles in alphabetical order.
func Names() []string {
	names, _ := fs.Glob(files, "*.js")
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, ".js")
	}
	return names
}

// Source returns an oracle's file, or "" if there is none of that name.
func Source(name string) string {
	source, _ := files.ReadFile(name + ".js")
	return string(source)
}
