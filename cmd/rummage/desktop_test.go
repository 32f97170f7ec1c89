//go:build linux

package main

import (
	"bytes"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/plugins/desktop/desktoptest"
)

// ledger returns the command of a GTK program with planted faults, and the line that opens it.
func (p *project) ledger(args ...string) (command []string, opening string) {
	desktoptest.Need(p)
	p.write("my ledger.py", p.read(filepath.Join(p.repository, "cmd/rummage/testdata/ledger.py")))
	return append([]string{desktoptest.Python, "my ledger.py"}, args...),
		`Open "desktop:` + strings.Join(append([]string{desktoptest.Python, "my%20ledger.py"}, args...), " ") + "\"\n"
}

func TestADesktopAppsCrashAndFreezeAreFoundShrunkAndReplayed(t *testing.T) {
	p := newProject(t)
	ledger, opening := p.ledger()
	fixed, _ := p.ledger("fixed")
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("RUMMAGE_FREEZE_AFTER", "1s")
	findings, _ := p.explore(exitFault, "--desktop", append([]string{"--steps", "60", "--triage-for", "5m", "--"}, ledger...)...)
	for oracle, lines := range map[string]string{"crash": "Click on \"Add\"\nClick on \"Print\"\n", "freeze": "Click on \"Sort\"\n"} {
		finding := findings[oracle]
		if len(findings) != 2 || finding.Status != "confirmed" {
			t.Fatalf("found %+v", findings)
		}
		p.assertHolds(p.read(finding.Script), opening+lines+"Verify")
		p.assertHolds(p.rummage(exitFault, "replay", finding.Script), finding.Message)
		p.rummage(exitClean, append([]string{"replay", finding.Script, "--desktop", "--"}, fixed...)...)
	}
	if findings["crash"].Message != "the app died of a signal: segmentation fault" || findings["freeze"].Message != "the app stopped answering" {
		t.Errorf("found %+v", findings)
	}
	if left, _ := os.ReadDir(home); len(left) > 0 {
		t.Errorf("the real home has %v", left)
	}
}

func TestOneOracleRunsOnAPageAndOnADesktopApp(t *testing.T) {
	p := newProject(t)
	ledger, opening := p.ledger()
	p.write("total.js", p.example("platforms.md", "js", 0))
	p.write("rummage.yaml", "avoid: {widgets: [Print, Sort, Quit]}\noracles: [total.js]\nsteps: 8\ntriage-for: 0s")
	page := p.serve(`<p>Total</p><input id=total readonly value=0.00><button onclick="total.value = '0.30000004'">Add</button>`)
	onPage, _ := p.explore(exitFault, page)
	onDesktop, _ := p.explore(exitFault, "--desktop", append([]string{"--"}, ledger...)...)
	const name = "the total is a price"
	if len(onDesktop) != 1 || onDesktop[name].Message != onPage[name].Message {
		t.Errorf("found %+v on the page, and %+v on the desktop", onPage, onDesktop)
	}
	p.assertHolds(p.read(onDesktop[name].Script), opening, `Click on "Add"`, "0.30000004")
}

func TestAScriptMayEndByQuittingTheApp(t *testing.T) {
	p := newProject(t)
	ledger, opening := p.ledger()
	p.assertHolds(p.rummage(exitClean, append([]string{"spy", "--desktop", "--"}, ledger...)...), `"Round"`, "6 widgets")
	p.write("quit.seq", p.example("desktop.md", "seq", 0))
	p.rummage(exitClean, "replay", "quit.seq")
	p.write("more.seq", opening+"Click on \"Quit\"\nClick on \"Add\"")
	p.assertHolds(p.rummage(exitLost, "replay", "more.seq"), "more.seq:3: the app has quit")
}

func TestAScriptCannotLetItsCommandOutOfTheSandbox(t *testing.T) {
	p := newProject(t)
	desktoptest.Need(t)
	mark, err := filepath.Abs("mark")
	p.must(err)
	p.write("touch.seq", "Use the settings in \"theirs.yaml\"\nOpen \"desktop:touch "+mark+"\"")
	for _, settings := range []string{"no-sandbox: true", "sandbox-show: .", "start: touch mark"} {
		p.write("theirs.yaml", settings)
		p.rummage(exitUsage, "replay", "touch.seq")
		if _, err := os.Stat(mark); err == nil {
			t.Fatalf("%q let it out", settings)
		}
	}
	p.write("theirs.yaml", "timeout: 1s")
	p.assertHolds(p.rummage(exitCannotTest, "replay", "touch.seq", "--no-sandbox"), "ended with exit code 0 before it showed a window")
	p.read(mark)
}

func TestWhatADesktopLacksIsSaid(t *testing.T) {
	p := newProject(t)
	desktoptest.Need(t)
	p.assertHolds(p.rummage(exitUsage, "run", "--desktop"), "name the app's command")
	p.assertHolds(p.rummage(exitUsage, "run", "--headed", "--desktop", "--", "true"), "headed cannot be used")
	p.assertHolds(p.rummage(exitCannotTest, "run", "--desktop", "--", "./missing"), "the app cannot be run")
	p.assertHolds(p.rummage(exitClean, "doctor"), "Chromium", "Firefox", "bubblewrap works")

	programs := t.TempDir()
	for _, name := range []string{"Xvfb", "dbus-daemon", "true"} {
		path, err := exec.LookPath(name)
		p.must(err)
		p.must(os.Symlink(path, filepath.Join(programs, name)))
	}
	t.Setenv("PATH", programs)
	p.assertHolds(p.rummage(exitCannotTest, "run", "--desktop", "--", "true"), "apt-get install bubblewrap", "--no-sandbox")
	t.Setenv("PATH", "")
	t.Setenv("RUMMAGE_BROWSER_PATH", "missing")
	p.assertHolds(p.rummage(exitCannotTest, "doctor"), "apt-get install firefox-esr", "apt-get install xvfb", "apt-get install bubblewrap")
}

func TestNothingOfADesktopOutlivesAKilledRun(t *testing.T) {
	p := newProject(t)
	ledger, _ := p.ledger("fixed")
	for _, flag := range []string{"--no-sandbox=false", "--no-sandbox"} {
		run := p.program("run", "--for", "1h", flag, "--desktop", "--")
		// The mark is how the app is told from other processes.
		mark := run.scratch + "/app"
		run.Args = slices.Concat(run.Args, ledger, []string{mark})
		p.must(run.Start())
		isApp := func(line []byte) bool { return bytes.HasPrefix(line, []byte(desktoptest.Python)) }
		for deadline := time.Now().Add(time.Minute); !slices.ContainsFunc(slices.Collect(maps.Values(run.browsers())), isApp); time.Sleep(20 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("the app did not start")
			}
		}
		p.must(run.Process.Kill())
		_ = run.Wait()
		run.assertNoBrowserLivesOn()
	}
}
