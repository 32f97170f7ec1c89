// Command sizes times each command of a built rummage on a usual input, and on one ten times as large.
//
//	go run ./internal/bench/sizes bin/rummage
package main

import (
	"errors"
	"fmt"
	"log"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/rummage-gui/rummage/internal/demo"
)

// A bench runs the program in a folder of its own.
type bench struct{ program, folder, pages, demo string }

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: sizes PROGRAM")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(program string) error {
	program, errProgram := filepath.Abs(program)
	folder, errFolder := os.MkdirTemp("", "sizes")
	if err := errors.Join(errProgram, errFolder); err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	b := bench{program, folder, httptest.NewServer(pages()).URL, httptest.NewServer(demo.New(demo.Options{})).URL}

	fmt.Println("command\tusual size\ttime\tten times that\tratio")
	for _, job := range b.jobs() {
		var took [2]time.Duration
		for i, size := range []int{job.usual, 10 * job.usual} {
			args, err := job.prepare(size)
			if err != nil {
				return err
			}
			start := time.Now()
			if err := b.rummage(args...); err != nil {
				return err
			}
			took[i] = time.Since(start)
		}
		fmt.Printf("%s\t%d %s\t%.2f s\t%.2f s\t%.1f\n", job.command, job.usual, job.unit, took[0].Seconds(), took[1].Seconds(), float64(took[1])/float64(took[0]))
	}
	return nil
}

// rummage fails unless the command did its work, which may be to find faults.
func (b bench) rummage(args ...string) error {
	command := exec.Command(b.program, args...)
	command.Dir = b.folder
	output, err := command.CombinedOutput()
	if err != nil && (command.ProcessState.ExitCode() != 1 || args[0] == "replay") {
		return fmt.Errorf("%v: %w\n%s", args, err, output)
	}
	return nil
}
