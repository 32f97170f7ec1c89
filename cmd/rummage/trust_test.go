package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestAScriptFromSomeoneElseRunsNoProgram(t *testing.T) {
	p := newProject(t)
	p.write("sent/a.seq", "Use the settings in \"rummage.yaml\"\nOpen \""+p.serve("<button>Go</button>")+"\"\nClick on \"Go\"")
	p.write("sent/browser", "#!/bin/sh\ntouch sent/mark")
	p.must(os.Chmod("sent/browser", 0o700))
	for _, setting := range []string{
		"start: touch mark", "reset: touch mark", "browser-path: ./browser",
		"allow-remote: true", "scope: localhost:1", "proxy: localhost:1", "connect: localhost:1",
	} {
		p.write("sent/rummage.yaml", "timeout: 1s\n"+setting)
		key, _, _ := strings.Cut(setting, ":")
		p.assertHolds(p.rummage(exitUsage, "replay", "sent"), "rummage.yaml:2: "+key+" is taken only from settings that you chose")
	}
	p.write("sent/rummage.yaml", "reset: touch mark\nout: mark")
	p.rummage(exitClean, "replay", "sent", "--reset", "true")
	if _, err := os.Stat("sent/mark"); err == nil {
		t.Fatal("the script's settings were obeyed")
	}

	p.write("sent/rummage.yaml", "reset: touch mark")
	p.rummage(exitClean, "replay", "sent", "--config", "sent/rummage.yaml")
	p.read("sent/mark")
}

func TestThePrintedCommandReplaysWithTheUsersOwnSettings(t *testing.T) {
	for file, flags := range map[string][]string{"rummage.yaml": nil, "app/test.yaml": {"--config", "app/test.yaml"}} {
		t.Run(file, func(t *testing.T) {
			p := newProject(t)
			p.write(file, "out: results\nreset: touch was-reset")
			address := p.serve(`<button onclick="missing()">Go</button>`)
			said := p.rummage(exitFault, append([]string{"run", address, "--fail-fast", "--triage-for", "0"}, flags...)...)
			printed := regexp.MustCompile(`rummage (replay .*)`).FindStringSubmatch(said)
			if printed == nil {
				t.Fatal(said)
			}
			p.rummage(exitFault, strings.Fields(printed[1])...)
			p.read(filepath.Join(filepath.Dir(file), "was-reset"))
		})
	}
}
