package desktop

import (
	"io"
	"os/exec"

	"github.com/rummage-gui/rummage/internal/child"
)

// A process is one that a session has started, with all that it starts in turn.
type process struct {
	*child.Group
	command *exec.Cmd
	output  *output
}

// start runs a command until the desk is closed, or rummage dies.
func (d *desk) start(command []string, folder string, environment []string, stdout io.Writer) (p *process, err error) {
	p = &process{command: exec.Command(command[0], command[1:]...), output: &output{}} //nolint:noctx,gosec // it outlives the call that starts it
	p.command.Dir, p.command.Env, p.command.Stdout, p.command.Stderr = folder, environment, stdout, p.output
	if p.Group, err = child.Start(p.command); err != nil {
		return nil, err
	}
	d.processes = append(d.processes, p)
	return p, nil
}
