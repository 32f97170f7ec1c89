package server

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
	"time"
)

// grace is how long a process group has to end by itself, once it is asked to.
const grace = 3 * time.Second

// guardScript ends the group in $0 when its input closes, which is when rummage dies, however it does.
const guardScript = `read _; kill -s TERM -- "-$0" && sleep 3 && kill -s KILL -- "-$0"`

// A process is a shell command in a process group of its own.
type process struct {
	command *exec.Cmd
	output  *output
	// exited is closed when the command has ended, though others of its group may live on.
	exited chan struct{}

	guard    *exec.Cmd
	lifeline *os.File
}

func startProcess(line, folder string) (*process, error) {
	ours, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	p := &process{command: shell(line), exited: make(chan struct{})}
	p.command.Dir, p.command.Stdout, p.command.Stderr = folder, theirs, theirs
	// Python holds back what it prints to a pipe, and dev servers open the user's browser.
	p.command.Env = append([]string{"PYTHONUNBUFFERED=1", "BROWSER=none"}, os.Environ()...)
	if err := p.command.Start(); err != nil {
		return nil, errors.Join(err, ours.Close())
	}
	p.output = readOutput(ours)
	go func() {
		_ = p.command.Wait()
		close(p.exited)
	}()
	if err := p.startGuard(); err != nil {
		p.stop()
		return nil, err
	}
	return p, nil
}

func shell(args ...string) *exec.Cmd {
	command := exec.Command("/bin/sh", append([]string{"-c"}, args...)...)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return command
}

func (p *process) startGuard() error {
	theirs, ours, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirs.Close()
	guard := shell(guardScript, strconv.Itoa(p.command.Process.Pid))
	guard.Stdin = theirs
	if err := guard.Start(); err != nil {
		return errors.Join(err, ours.Close())
	}
	p.guard, p.lifeline = guard, ours
	return nil
}

func (p *process) hasExited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// ending is "exit status 1", or "signal: killed".
func (p *process) ending() string { return p.command.ProcessState.String() }

// stop ends the whole group.
func (p *process) stop() {
	group := -p.command.Process.Pid
	_ = syscall.Kill(group, syscall.SIGTERM)
	for deadline := time.Now().Add(grace); isAlive(-group); time.Sleep(pollEvery) {
		if time.Now().After(deadline) {
			_ = syscall.Kill(group, syscall.SIGKILL)
			break
		}
	}
	<-p.exited
	p.release()
}

// isAlive reports whether a group has a process that still runs. In a container,
// nobody may ever collect those that have ended, and a signal still reaches them.
func isAlive(group int) bool {
	if syscall.Kill(-group, 0) != nil {
		return false
	}
	paths, _ := filepath.Glob("/proc/[0-9]*/stat")
	return len(paths) == 0 || slices.ContainsFunc(paths, func(path string) bool {
		stat, _ := os.ReadFile(path)
		// After the command's name come its state, its parent and its group.
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		return len(fields) > 2 && fields[0] != "Z" && fields[2] == strconv.Itoa(group)
	})
}

// release lets go of the group, whether or not it has ended.
func (p *process) release() {
	if p.guard != nil {
		_, _, _ = p.guard.Process.Kill(), p.guard.Wait(), p.lifeline.Close()
	}
	p.output.close()
}
