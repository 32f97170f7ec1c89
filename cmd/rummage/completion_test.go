package main

import (
	"strings"
	"testing"
)

func TestAShellIsToldWhatComesNext(t *testing.T) {
	p := newProject(t)
	// After the words comes cobra's directive: 0 any file, 4 no file, 8 these endings, 16 folders.
	for typed, want := range map[string]string{
		"replay ":           "seq :8",
		"run --strategy ":   "guided random :4",
		"run --device ":     "Pixel 5 Pixel 6",
		"run --login ":      "seq :8",
		"run --out ":        ":16",
		"run --logs ":       ":0",
		"run --for ":        ":4",
		"replay --headed c": "seq :8",
		"init ":             ":4",
	} {
		said := p.rummage(exitClean, strings.Split("__complete "+typed, " ")...)
		if got := strings.Join(strings.Fields(said), " "); !strings.HasPrefix(got, want+" ") {
			t.Errorf("after %q it offers %q, want %q", typed, got, want)
		}
	}
}

func TestTheVersionIsAlsoAFlag(t *testing.T) {
	p := newProject(t)
	if command, flag := p.rummage(exitClean, "version"), p.rummage(exitClean, "--version"); command != flag || !strings.HasPrefix(flag, "rummage unversioned (go") {
		t.Errorf("got %q and %q", command, flag)
	}
}
