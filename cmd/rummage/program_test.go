//go:build linux

package main

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"
)

// A program is rummage in a process of its own.
type program struct {
	*exec.Cmd
	*project
	scratch string
	said    bytes.Buffer
}

// program prepares a run that is killed if it hangs.
func (p *project) program(args ...string) *program {
	scratch, err := os.MkdirTemp("", "r") //nolint:usetesting // a browser's socket needs a short path
	p.must(err)
	self, err := os.Executable()
	p.must(err)
	ctx, cancel := context.WithTimeout(p.Context(), 3*time.Minute)
	p.Cleanup(func() {
		cancel()
		os.RemoveAll(scratch)
	})
	r := &program{Cmd: exec.CommandContext(ctx, self, args...), project: p, scratch: scratch}
	r.Env = append(os.Environ(), asProgram+"=1", "TMPDIR="+scratch)
	r.Stdout, r.Stderr = &r.said, &r.said
	return r
}

// browsers has the command line of each process that was given the program's profile, by its id.
func (r *program) browsers() map[int][]byte {
	found := map[int][]byte{}
	paths, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	for _, path := range paths {
		if line, _ := os.ReadFile(path); bytes.Contains(line, []byte(r.scratch+"/")) {
			id, _ := strconv.Atoi(filepath.Base(filepath.Dir(path)))
			found[id] = line
		}
	}
	return found
}

func (r *program) assertNoBrowserLivesOn() {
	for deadline := time.Now().Add(time.Minute); len(r.browsers()) > 0; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatalf("%d processes live on", len(r.browsers()))
		}
	}
}
