//go:build unix

package child

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
)

// Shell returns a command that runs a line as the system's shell reads it.
func Shell(line string) *exec.Cmd { return exec.Command("/bin/sh", "-c", line) }

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// Quote makes text one word of a command line.
func Quote(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}

// Inherit hands a file to a command, and returns the number by which the command will know it.
func Inherit(command *exec.Cmd, file *os.File) uintptr {
	command.ExtraFiles = append(command.ExtraFiles, file)
	return uintptr(2 + len(command.ExtraFiles))
}
