//go:build linux

package main

import (
	"bufio"
	"bytes"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// processesIn lists those that were given a path under folder, as a browser is given its profile.
func processesIn(folder string) []string {
	var found []string
	commands, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, path := range commands {
		if line, _ := os.ReadFile(path); bytes.Contains(line, []byte(folder)) {
			found = append(found, path)
		}
	}
	return found
}

func TestASignalLosesNoFindingAndLeavesNoProcess(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			p := newProject(t)
			scratch, err := os.MkdirTemp("", "r") //nolint:usetesting // a browser's socket needs a short path
			p.must(err)
			defer os.RemoveAll(scratch)
			self, err := os.Executable()
			p.must(err)
			command := exec.CommandContext(t.Context(), self, "run", p.serve(`<button onclick="null.x">Go</button>`), "--for", "1h", "--out", "out")
			command.Env = append(os.Environ(), asProgram+"=1", "TMPDIR="+scratch)
			output, err := command.StdoutPipe()
			p.must(err)
			p.must(command.Start())
			for lines := bufio.NewScanner(output); lines.Scan() && !strings.Contains(lines.Text(), "TypeError"); {
				t.Log(lines.Text())
			}
			if len(processesIn(scratch)) == 0 {
				t.Fatal("no browser is running")
			}
			p.must(command.Process.Signal(signal))
			_, _ = io.Copy(io.Discard, output)
			_ = command.Wait()

			p.assertHolds(p.read("out/result.json"), "TypeError")
			if scripts, _ := filepath.Glob("out/findings/*.seq"); len(scripts) != 1 {
				t.Errorf("the scripts are %q", scripts)
			}
			for deadline := time.Now().Add(time.Minute); len(processesIn(scratch)) > 0; time.Sleep(20 * time.Millisecond) {
				if time.Now().After(deadline) {
					t.Fatalf("these live on: %q", processesIn(scratch))
				}
			}
			if left, _ := os.ReadDir(scratch); signal != syscall.SIGKILL && (len(left) > 0 || command.ProcessState.ExitCode() != int(exitFault)) {
				t.Errorf("it ended with %v, and left %v", command.ProcessState, left)
			}
		})
	}
}
