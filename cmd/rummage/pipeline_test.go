package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"github.com/rummage-gui/rummage/internal/child"
)

// The steps that install things are left out, and the run is cut short.
func TestTheDocumentedPipelinesReplayAndExplore(t *testing.T) {
	p := newProject(t)
	var github struct {
		Jobs struct {
			Rummage struct{ Steps []struct{ Name, Run string } }
		}
	}
	var gitlab struct{ Rummage struct{ Script []string } }
	p.must(yaml.Unmarshal([]byte(p.example("ci.md", "yaml", 0)), &github))
	p.must(yaml.Unmarshal([]byte(p.example("ci.md", "yaml", 1)), &gitlab))
	var steps []string
	for _, step := range github.Jobs.Rummage.Steps {
		if step.Name != "Install" {
			steps = append(steps, step.Run)
		}
	}

	address := p.installServer("fine")
	p.write("package.json", `{"scripts": {"start": "exec node server.js"}}`)
	p.must(os.Mkdir("e2e", 0o750))
	p.write("e2e/opens.seq", "Open \"/\"\nVerify that \"fine\" exists")
	program, err := os.Executable()
	p.must(err)
	for _, job := range [][]string{steps, gitlab.Rummage.Script} {
		p.must(os.RemoveAll("results"))
		script := "rummage() { " + child.Quote(program) + ` "$@"; }` + "\n" + strings.ReplaceAll(strings.Join(job, "\n"), "localhost:3000", address)
		shell := exec.CommandContext(t.Context(), "sh", "-ec", script)
		shell.Env = append(os.Environ(), asProgram+"=1", "RUMMAGE_STEPS=3")
		_, noBaseline := os.Stat("baseline")
		said, err := shell.CombinedOutput()
		if err != nil || strings.Contains(string(said), "No new faults") != (noBaseline == nil) {
			t.Fatalf("%v\n%s", err, said)
		}
		for _, command := range []string{"replay", "run"} {
			p.expectJUnit(filepath.Join("results", command), "{Tests:1 Failures:0 Errors:0 Skipped:0}")
		}
	}
	p.read("baseline/result.json")
}
