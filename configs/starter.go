package configs

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
)

const starterHeader = `# yaml-language-server: $schema=` + SchemaFileName + `

## Settings for rummage. To use one, remove the # before it.
## A flag or a RUMMAGE_ variable beats this file, and paths are relative to it.
## Patterns are regular expressions that ignore letter case.
`

// Starter returns a settings file in which every setting is explained and commented out.
func Starter() []byte {
	file := bytes.NewBufferString(starterHeader)
	for _, s := range root().members() {
		file.WriteString("\n")
		writeStarter(file, s, "")
	}
	return file.Bytes()
}

func writeStarter(file *bytes.Buffer, s setting, indent string) {
	help := s.help()
	if choices := s.choices(); len(choices) > 0 {
		help += " (" + strings.Join(choices, ", ") + ")"
	}
	fmt.Fprintf(file, "## %s%s.\n", indent, help)
	if s.shape() != groupShape {
		fmt.Fprintf(file, "# %s%s: %s\n", indent, s.name(), s.sample())
		return
	}
	fmt.Fprintf(file, "# %s%s:\n", indent, s.name())
	for _, member := range s.members() {
		writeStarter(file, member, indent+"  ")
	}
}

// sample is the setting's default, or else an example.
func (s setting) sample() string {
	if s.shape() == switchShape {
		return cmp.Or(s.Tag.Get("default"), "false")
	}
	return cmp.Or(s.Tag.Get("default"), s.Tag.Get("example"))
}
