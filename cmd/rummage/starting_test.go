package main

import (
	"bufio"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// installServer puts a server with these buttons in the project, and returns the address that it will have.
func (p *project) installServer(buttons string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	p.must(err)
	p.must(listener.Close())
	address := listener.Addr().String()
	_, port, _ := net.SplitHostPort(address)
	p.Setenv("PORT", port)
	p.Setenv("BUTTONS", buttons)
	p.Setenv("npm_config_update_notifier", "false")
	p.write("server.js", p.read(filepath.Join(p.repository, "cmd/rummage/testdata/started/server.js")))
	p.write("package.json", `{"scripts": {"dev": "exec node server.js", "seed": "rm -f data; echo reset >> journal"}}`)
	return address
}

func isServed(address string) bool {
	connection, err := net.Dial("tcp", address)
	if err == nil {
		connection.Close()
	}
	return err == nil
}

func TestAStartedAppsOutputAndLogsAreJudged(t *testing.T) {
	p := newProject(t)
	address := p.installServer("throw swallow log")
	p.Setenv("API_KEY", "key-of-the-api")
	p.write("rummage.yaml", "headers: {X-Api-Key: '${API_KEY}'}\nlogs: server.log")
	p.write("server.log", "TypeError: from yesterday\n")
	p.assertHolds(p.example("starting.md", "sh", 0), `--start "npm run dev"`)
	_, said := p.explore(exitFault, address, "--start", "npm run dev", "--steps", "12", "--triage-for", "0")
	result := p.read("out1/result.json")
	p.assertHolds(result, "GET /throw answered 500", "RangeError: no stock for ***API_KEY***", "ERROR mail could not be sent")
	if scripts, _ := filepath.Glob("out1/findings/*.seq"); len(scripts) != 3 {
		t.Errorf("want three findings:\n%s", said)
	}
	p.assertHides(said, "key-of-the-api")
	if isServed(address) {
		t.Error("the server lives on")
	}
}

func TestAServersDeathIsACrashAndItIsStartedAgain(t *testing.T) {
	p := newProject(t)
	findings, _ := p.explore(exitFault, p.installServer("die"), "--start", "exec node server.js", "--steps", "6", "--triage-for", "0")
	crash := findings["crash"]
	p.assertHolds(crash.Message, "(exit status 7): the pool is empty")
	if !strings.Contains(p.read("out1/report.html"), "printed at the start") {
		t.Error("the report lacks the last output")
	}
	if len(findings) != 1 || strings.Count(p.read("journal"), "started") < 2 {
		t.Errorf("got %+v", findings)
	}
	p.rummage(exitFault, "replay", crash.Script, "--start", "exec node server.js")
	p.assertHolds(p.rummage(exitFault, "replay", crash.Script, "--start", "node server.js; exec sleep 3600"), "stopped answering")
}

func TestAReplayGetsARestartedAppWithoutAReset(t *testing.T) {
	p := newProject(t)
	findings, _ := p.explore(exitFault, p.installServer("memory"), "--start", "exec node server.js", "--fail-fast", "--triage-for", "2m")
	if finding := findings["server-error"]; finding.Status != "confirmed" {
		t.Errorf("got %+v", finding)
	}
}

func TestResetRestoresTheDataAsTheDocsSay(t *testing.T) {
	p := newProject(t)
	p.write("rummage.yaml", p.example("starting.md", "yaml", 0))
	findings, _ := p.explore(exitFault, p.installServer("disk"), "--fail-fast", "--triage-for", "0")
	script := findings["server-error"].Script
	p.assertHolds(p.read(script), "Use the settings")
	p.write("journal", "")
	p.assertHolds(p.rummage(exitFault, "replay", script, script), "0 passed, 2 failed")
	if journal := p.read("journal"); journal != "started\nreset\nreset\n" {
		t.Errorf("the journal is %q", journal)
	}
}

func TestResetRunsBeforeEachSequenceOnRequest(t *testing.T) {
	p := newProject(t)
	p.explore(exitClean, p.serve("<button>Go</button>"), "--reset", "echo >> journal", "--reset-each-sequence", "--sequence-steps", "1", "--steps", "3")
	if resets := strings.Count(p.read("journal"), "\n"); resets != 3 {
		t.Errorf("it was reset %d times", resets)
	}
}

func TestAnAppThatCannotBeStartedSaysWhy(t *testing.T) {
	p := newProject(t)
	free, taken := p.installServer(""), p.serve("<button>Go</button>")
	p.assertHolds(p.rummage(exitCannotTest, "run", free, "--start", "printf 'no database'; exit 2", "--start-timeout", "1h"), "exit status 2", "no database")
	p.assertHolds(p.rummage(exitCannotTest, "run", free, "--start", "exec sleep 3600", "--start-timeout", "100ms"), "did not answer within 100ms")
	p.assertHolds(p.rummage(exitCannotTest, "run", taken, "--start", "exec sleep 3600"), "already answers")
	p.assertHolds(p.rummage(exitCannotTest, "run", taken, "--reset", "echo locked; false", "--reset-each-sequence"), "reset command failed", "locked")
	p.assertHolds(p.rummage(exitUsage, "run", taken, "--reset-each-sequence"), "needs reset or start")
}

func TestAStartedAppEndsWithRummage(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			p := newProject(t)
			address := p.installServer("throw")
			self, err := os.Executable()
			p.must(err)
			scratch, err := os.MkdirTemp("", "r") //nolint:usetesting // a browser's socket needs a short path
			p.must(err)
			defer os.RemoveAll(scratch)
			// The server is not the group's leader.
			command := exec.CommandContext(t.Context(), self, "run", address, "--for", "1h", "--start", "node server.js & wait")
			command.Env = append(os.Environ(), asProgram+"=1", "TMPDIR="+scratch)
			output, err := command.StdoutPipe()
			p.must(err)
			p.must(command.Start())
			for lines := bufio.NewScanner(output); lines.Scan() && !strings.Contains(lines.Text(), "answered 500"); {
				t.Log(lines.Text())
			}
			if !isServed(address) {
				t.Fatal("the server is not running")
			}
			p.must(command.Process.Signal(signal))
			_, _ = io.Copy(io.Discard, output)
			_ = command.Wait()
			for deadline := time.Now().Add(time.Minute); isServed(address); time.Sleep(20 * time.Millisecond) {
				if time.Now().After(deadline) {
					t.Fatal("the server lives on")
				}
			}
		})
	}
}
