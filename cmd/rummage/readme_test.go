package main

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/internal/demo"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

func TestTheReadmeIsTrue(t *testing.T) {
	p := newProject(t)
	readme := p.read(filepath.Join(p.repository, "README.md"))
	p.write("shown.seq", regexp.MustCompile("(?s)```\n(Open.*?)```").FindStringSubmatch(readme)[1])
	p.rummage(exitFault, "replay", "shown.seq", "--out", "shown", "--url", chromiumtest.Serve(t, demo.New(demo.Options{})))
	p.rummage(exitClean, "replay", "shown.seq", "--url", chromiumtest.Serve(t, demo.New(demo.Options{Fixed: true})))

	t.Setenv("RUMMAGE_STEPS", "5")
	app := strings.TrimPrefix(p.serve(`<button onclick="null.x">Go</button>`), "http://")
	codes := map[string]exitCode{"run": exitFault, "replay": exitFault, "init": exitClean}
	for _, command := range regexp.MustCompile(`(?m)^rummage ([^#]*)`).FindAllStringSubmatch(readme, -1) {
		args := strings.Fields(strings.Replace(command[1], "localhost:3000", app, 1))
		p.rummage(codes[args[0]], args...)
		delete(codes, args[0])
	}
	if len(codes) > 0 {
		t.Errorf("it no longer shows %v", codes)
	}
	for _, link := range regexp.MustCompile(`\]\(([^)]+)\)`).FindAllStringSubmatch(readme, -1) {
		p.read(filepath.Join(p.repository, link[1]))
	}
}
