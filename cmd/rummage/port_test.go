package main

import (
	"log/slog"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/configs"
)

func TestAPickedPortChangesNeitherIdsNorReplays(t *testing.T) {
	const start = "npm run dev -- --port {port}"
	p := newProject(t)
	p.installServer("throw")
	p.assertHolds(p.example("starting.md", "sh", 1), `"localhost:{port}" --start "`+start+`"`)
	first, said := p.explore(exitFault, "localhost:{port}", "--start", start, "--fail-fast", "--reset", "echo {port} > reset-at")
	p.assertHolds(said, start, "localhost:"+strings.TrimSpace(p.read("reset-at")))
	second, _ := p.explore(exitFault, "localhost:{port}", "--start", start, "--fail-fast", "--triage-for", "0")
	a, b := first["server-error"], second["server-error"]
	if a.ID == "" || a.ID != b.ID {
		t.Errorf("got %+v and %+v", a, b)
	}
	p.write("journal", "")
	p.assertHolds(p.rummage(exitFault, "replay", a.Script, b.Script, "--start", start, "--reset", "true"), "0 passed, 2 failed")
	if journal := p.read("journal"); journal != "started\n" {
		t.Errorf("the scripts did not share a server: %q", journal)
	}
	p.assertHolds(p.rummage(exitUsage, "run", "localhost:{port}"), "needs a start command")
	p.assertHolds(p.rummage(exitUsage, "run", "localhost:{port}", "--start", "serve ${port}"), "the command needs it too")
}

func TestEachEnvironmentHasItsOwnInstance(t *testing.T) {
	newProject(t).installServer("throw")
	settings, ports := configs.Defaults(), map[string]bool{}
	settings.Target, settings.Start, settings.Logs = "http://127.0.0.1:{port}/", "exec node server.js --port {port}", []string{"{port}.log"}
	for range 3 {
		env, err := loadScripts(settings, slog.New(slog.DiscardHandler))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(env.scripts.Close)
		t.Cleanup(env.Server.Stop)
		settings = env.Settings
		port := configs.PortOf(settings.Target)
		if err := env.Server.Start(t.Context()); err != nil || ports[port] || settings.Logs[0] != port+".log" || !settings.PicksPort() {
			t.Fatalf("at %s, with %v: %v", settings.Target, settings.Logs, err)
		}
		ports[port] = true
	}
}
