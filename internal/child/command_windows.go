package child

import (
	"cmp"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
)

// Shell returns a command that runs a line as the system's shell reads it.
func Shell(line string) *exec.Cmd {
	command := exec.Command(cmp.Or(os.Getenv("ComSpec"), "cmd.exe"))
	// cmd.exe does not know Go's escapes. With /s it takes off the outer quotes, and leaves the rest.
	attributes(command).CmdLine = Quote(command.Path) + ` /d /s /c "` + line + `"`
	return command
}

var plainWord = regexp.MustCompile(`^[\w+:./\\-]+$`)

// Quote makes text one word of a command line.
func Quote(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	if strings.Contains(text, `"`) {
		return syscall.EscapeArg(text)
	}
	slashes := text[len(strings.TrimRight(text, `\`)):]
	return `"` + text + slashes + `"`
}

// Inherit hands an end of an os.Pipe to a command, and returns the number by which the command will know it.
func Inherit(command *exec.Cmd, file *os.File) uintptr {
	a := attributes(command)
	a.AdditionalInheritedHandles = append(a.AdditionalInheritedHandles, syscall.Handle(file.Fd()))
	return file.Fd()
}

func attributes(command *exec.Cmd) *syscall.SysProcAttr {
	if command.SysProcAttr == nil {
		command.SysProcAttr = &syscall.SysProcAttr{}
	}
	return command.SysProcAttr
}
