//go:build unix

package child

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// guardScript ends the group in $0 when its input closes, which is when rummage dies, however it does.
const guardScript = `read _; kill -s TERM -- "-$0" && sleep 3 && kill -s KILL -- "-$0"`

type members struct {
	group    int
	guard    *exec.Cmd
	lifeline *os.File
}

func startMembers(command *exec.Cmd) (*members, error) {
	if err := startAsLeader(command); err != nil {
		return nil, err
	}
	m := &members{group: command.Process.Pid}
	if err := m.startGuard(); err != nil {
		m.kill()
		return nil, err
	}
	return m, nil
}

func startAsLeader(command *exec.Cmd) error {
	if command.SysProcAttr == nil {
		command.SysProcAttr = &syscall.SysProcAttr{}
	}
	command.SysProcAttr.Setpgid = true
	return command.Start()
}

func (m *members) startGuard() error {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirs.Close()
	m.guard, m.lifeline = Shell(guardScript), ours
	m.guard.Args, m.guard.Stdin = append(m.guard.Args, strconv.Itoa(m.group)), theirs
	if err := startAsLeader(m.guard); err != nil {
		return errors.Join(err, ours.Close())
	}
	return nil
}

func (m *members) ask() error { return syscall.Kill(-m.group, syscall.SIGTERM) }

func (m *members) kill() { _ = syscall.Kill(-m.group, syscall.SIGKILL) }

// anyRuns reads /proc where there is one: in a container, nobody may ever
// collect the processes that have ended, and a signal still reaches them.
func (m *members) anyRuns() bool {
	if syscall.Kill(-m.group, 0) != nil {
		return false
	}
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	return len(paths) == 0 || slices.ContainsFunc(paths, func(path string) bool {
		stat, _ := os.ReadFile(path)
		// After the command's name come its state, its parent and its group.
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		return len(fields) > 2 && fields[0] != "Z" && fields[2] == strconv.Itoa(m.group)
	})
}

func (m *members) release() { _, _, _ = m.guard.Process.Kill(), m.guard.Wait(), m.lifeline.Close() }
