package server

import (
	"errors"
	"os"
	"os/exec"
	"time"

	"github.com/rummage-gui/rummage/internal/child"
)

// grace is how long a process group has to end by itself, once it is asked to.
const grace = 3 * time.Second

// A process is a shell command in a group of its own.
type process struct {
	*child.Group
	command *exec.Cmd
	output  *output
}

func startProcess(line, folder string) (*process, error) {
	output, err := newOutput()
	if err != nil {
		return nil, err
	}
	theirs := output.pipe.Theirs
	defer theirs.Close()
	p := &process{command: child.Shell(line), output: output}
	p.command.Dir, p.command.Stdout, p.command.Stderr = folder, theirs, theirs
	// Python holds back what it prints to a pipe, and dev servers open the user's browser.
	p.command.Env = append([]string{"PYTHONUNBUFFERED=1", "BROWSER=none"}, os.Environ()...)
	if p.Group, err = child.Start(p.command); err != nil {
		return nil, errors.Join(err, output.pipe.Close())
	}
	return p, nil
}

// ending is "exit status 1", or "signal: killed".
func (p *process) ending() string { return p.command.ProcessState.String() }

// stop ends the whole group.
func (p *process) stop() {
	p.Stop(grace)
	_ = p.output.pipe.Close()
}

// release lets go of the group, whether or not it has ended.
func (p *process) release() {
	p.Release()
	go func() {
		// What lives on would die of printing to a closed pipe.
		<-p.output.pipe.Ended()
		_ = p.output.pipe.Close()
	}()
}
