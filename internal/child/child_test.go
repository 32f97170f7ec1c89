package child_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"os/signal"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/internal/child"
)

// The tests run their own binary in one of these roles, so they need no other program on any system.
func TestMain(m *testing.M) {
	switch role := os.Args[min(1, len(os.Args)-1)]; role {
	case "rummage":
		_, _ = child.Start(self("parent", os.Args[2]))
		time.Sleep(time.Minute)
	case "parent":
		_ = self("stubborn", os.Args[2]).Run()
	case "stubborn":
		signal.Notify(make(chan os.Signal, 1))
		connection, _ := net.Dial("tcp", os.Args[2])
		_, _ = io.Copy(connection, connection)
	case "print":
		fmt.Print(strings.Join(os.Args[2:], "|"))
	case "inherit":
		fd, _ := strconv.Atoi(os.Args[2])
		fmt.Fprintln(os.NewFile(uintptr(fd), "inherited"), "hello")
	default:
		m.Run()
	}
}

func self(args ...string) *exec.Cmd { return exec.Command(must(os.Executable()), args...) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// descendant starts a chain of processes, and returns a connection that the last of them echoes while it lives.
func descendant(t *testing.T, start func(address string)) net.Conn {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	defer listener.Close()
	start(listener.Addr().String())
	connection := must(listener.Accept())
	t.Cleanup(func() { _ = connection.Close() })
	_ = connection.SetDeadline(time.Now().Add(time.Minute))
	return connection
}

func assertEnds(t *testing.T, connection net.Conn) {
	t.Helper()
	if _, err := connection.Read([]byte{0}); os.IsTimeout(err) {
		t.Error("a process of the group lives on")
	}
}

func TestStopEndsEvenAGrandchildThatIgnoresSignals(t *testing.T) {
	for _, grace := range []time.Duration{0, 100 * time.Millisecond} {
		var group *child.Group
		last := descendant(t, func(address string) { group = must(child.Start(self("parent", address))) })
		group.Stop(grace)
		group.Stop(grace)
		if assertEnds(t, last); !group.HasExited() {
			t.Error("the command has not exited")
		}
	}
}

func TestAGroupEndsWhenRummageIsKilled(t *testing.T) {
	var rummage *exec.Cmd
	last := descendant(t, func(address string) {
		rummage = self("rummage", address)
		must(0, rummage.Start())
	})
	_, _ = rummage.Process.Kill(), rummage.Wait()
	assertEnds(t, last)
}

func TestAReleasedGroupLivesOn(t *testing.T) {
	var group *child.Group
	last := descendant(t, func(address string) { group = must(child.Start(self("parent", address))) })
	group.Release()
	must(last.Write([]byte{1}))
	if _, err := last.Read([]byte{0}); err != nil {
		t.Errorf("no echo: %v", err)
	}
}

func TestAShellReadsQuotedWordsAndNoOutputIsLate(t *testing.T) {
	words := []string{"plain", "two words", "a&b", "it's", `C:\My Apps\`, "é", ""}
	line := child.Quote(must(os.Executable())) + " print"
	for _, word := range words {
		line += " " + child.Quote(word)
	}
	var printed strings.Builder
	output := must(child.NewOutput(&printed))
	defer output.Close()
	command := child.Shell(line + "&& exit 3")
	command.Stdout = output.Theirs
	group := must(child.Start(command))
	defer group.Stop(0)
	_ = output.Theirs.Close()
	<-group.Exited()
	output.CatchUp()
	if want := strings.Join(words, "|"); printed.String() != want || command.ProcessState.ExitCode() != 3 {
		t.Errorf("%s printed %q and ended with %s, want %q and 3", line, &printed, command.ProcessState, want)
	}
}

func TestACommandInheritsAPipe(t *testing.T) {
	ours, theirs, err := os.Pipe()
	defer must(ours, err).Close()
	command := self("inherit")
	command.Args = append(command.Args, fmt.Sprint(child.Inherit(command, theirs)))
	defer must(child.Start(command)).Stop(0)
	_ = theirs.Close()
	if line, err := bufio.NewReader(ours).ReadString('\n'); line != "hello\n" {
		t.Errorf("read %q, %v", line, err)
	}
}

func TestAFolderHasOneLock(t *testing.T) {
	folder := t.TempDir()
	lock := must(child.LockFolder(folder))
	if _, err := child.LockFolder(folder); err == nil {
		t.Error("it was locked twice")
	}
	must(0, lock.Close())
	must(0, must(child.LockFolder(folder)).Close())
}
