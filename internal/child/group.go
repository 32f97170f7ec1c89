package child

import (
	"os/exec"
	"sync"
	"time"
)

const pollEvery = 10 * time.Millisecond

// A Group is a command and all that it starts: a process group, or on Windows a job object.
// Ctrl-C does not reach it, so rummage decides when it ends.
type Group struct {
	members  *members
	exited   chan struct{}
	finished sync.Once
}

// Start starts the command, and waits for it in the background. Either Stop or Release must follow.
func Start(command *exec.Cmd) (*Group, error) {
	// What the command starts may keep its output open after it has ended.
	command.WaitDelay = time.Second
	members, err := startMembers(command)
	if err != nil {
		if command.Process != nil {
			_, _ = command.Process.Kill(), command.Wait()
		}
		return nil, err
	}
	g := &Group{members: members, exited: make(chan struct{})}
	go func() {
		_ = command.Wait()
		close(g.exited)
	}()
	return g, nil
}

// Exited is closed when the command has ended and its ProcessState is set. Others of its group may live on.
func (g *Group) Exited() <-chan struct{} { return g.exited }

// HasExited reports whether Exited is closed.
func (g *Group) HasExited() bool {
	select {
	case <-g.exited:
		return true
	default:
		return false
	}
}

// Stop ends the whole group. With a grace period it asks first, and kills what is left after it.
func (g *Group) Stop(grace time.Duration) {
	g.finished.Do(func() {
		if grace <= 0 || g.members.ask() != nil || !g.members.endWithin(grace) {
			g.members.kill()
		}
		<-g.exited
		g.members.release()
	})
}

// Release lets what is left of the group outlive rummage.
func (g *Group) Release() { g.finished.Do(g.members.release) }

func (m *members) endWithin(patience time.Duration) bool {
	for deadline := time.Now().Add(patience); m.anyRuns(); time.Sleep(pollEvery) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
