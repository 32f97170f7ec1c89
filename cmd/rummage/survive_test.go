//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/internal/child"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/plugins/chromium"
)

var injections = flag.Int("injections", 0, "how many failures TestFailuresCostOneSequenceAtMost injects; 0 is one of each")

// A mishap is a failure that strikes during a run.
type mishap struct {
	name string
	// script is run in the page; or else strike is called, while a step is under way.
	script string
	strike func(*stage)
	// blamed has the oracles that may hold it against the app.
	blamed []string
	ends   bool
}

func mishaps() []mishap {
	signal := func(signal syscall.Signal) func(*stage) {
		return func(s *stage) { _ = s.Process.Signal(signal) }
	}
	return []mishap{
		{name: "an endless loop", script: `(function spin() { for (;;); })()`, blamed: []string{"freeze"}},
		{name: "endless alerts", script: `for (;;) alert("Again")`},
		{name: "a page that never loads", script: `location = "/stuck"`},
		{name: "a page that never rests", script: `(function draw() { document.title = Math.random(); requestAnimationFrame(draw) })(); (async () => { for (;;) await fetch("/") })()`},
		{name: "no memory", script: `for (const kept = []; ;) kept.push(new Array(1e6).fill(0.5))`, blamed: []string{"crash", "freeze"}},
		{name: "a killed browser", strike: func(s *stage) {
			for id, line := range s.browsers() {
				if !bytes.Contains(line, []byte("--type=")) {
					_ = syscall.Kill(id, syscall.SIGKILL)
				}
			}
		}},
		{name: "a server that goes away", strike: func(s *stage) {
			s.closeServer()
			time.AfterFunc(time.Second, s.openServer)
		}},
		{name: "a full disk", strike: func(*stage) { _ = os.Symlink("/dev/full", "out/result.json.part") }},
		{name: "SIGINT", strike: signal(syscall.SIGINT), ends: true},
		{name: "SIGTERM", strike: signal(syscall.SIGTERM), ends: true},
		{name: "SIGKILL", strike: signal(syscall.SIGKILL), ends: true},
	}
}

// A stage is an app with one fault before the mishap and one after it.
type stage struct {
	*program
	mishap mishap
	// countdown is the number of clicks until the mishap.
	countdown atomic.Int32

	mu      sync.Mutex
	address string
	server  *http.Server
}

func (s *stage) openServer() {
	s.mu.Lock()
	defer s.mu.Unlock()
	listener, err := net.Listen("tcp", s.address)
	if err == nil {
		s.address, s.server = listener.Addr().String(), &http.Server{Handler: s}
		go s.server.Serve(listener) //nolint:errcheck // it ends by being closed
	}
}

func (s *stage) closeServer() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.server.Close()
}

func (s *stage) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch r.URL.Path {
	case "/stuck":
		<-r.Context().Done()
	case "/next":
		switch left := s.countdown.Add(-1); {
		case left > 0:
			io.WriteString(w, `throw new Error("before")`)
		case left == 0 && s.mishap.strike != nil:
			s.mishap.strike(s)
		case left == 0:
			io.WriteString(w, s.mishap.script)
		case left < -3 && !s.mishap.ends:
			io.WriteString(w, `throw new Error("after")`)
		}
	default:
		w.Header().Set("Content-Type", "text/html")
		io.WriteString(w, `<button>Add</button><button>Sort</button><button>Save</button>
			<script>onclick = () => fetch("/next", { method: "POST" }).then((r) => r.text()).then((code) => setTimeout(new Function(code)))</script>`)
	}
}

func TestFailuresCostOneSequenceAtMost(t *testing.T) {
	browser, err := chromium.Find("", false)
	if err != nil {
		t.Fatal(err)
	}
	all, random := mishaps(), rand.New(rand.NewPCG(1, 1))
	for i := range max(*injections, len(all)) {
		s := &stage{mishap: all[i%len(all)], address: "127.0.0.1:0"}
		s.countdown.Store(3 + random.Int32N(20))
		t.Run(s.mishap.name, func(t *testing.T) {
			p := newProject(t)
			// A small heap is quick to fill.
			p.must(os.WriteFile("browser", fmt.Appendf(nil, "#!/bin/sh\nexec %s --js-flags=--max-old-space-size=100 \"$@\"", child.Quote(browser)), 0o700))
			s.openServer()
			defer s.closeServer()
			limit := []string{"--steps", "120"}
			if s.mishap.ends {
				limit = []string{"--for", "1h"}
			}
			s.program = p.program(append(limit, "run", s.address, "--seed", fmt.Sprint(i+1), "--out", "out",
				"--triage-for", "0", "--freeze-after", "1s", "--browser-path", "./browser")...)
			_ = s.Run()
			s.check()
		})
	}
}

func (s *stage) check() {
	defer func() {
		if s.Failed() {
			s.Log(s.said.String())
		}
	}()
	s.assertNoBrowserLivesOn()
	left, _ := os.ReadDir(s.scratch)
	if s.mishap.name != "SIGKILL" && (len(left) > 0 || s.ProcessState.ExitCode() != int(exitFault)) {
		s.Errorf("it ended with %v, and left %v", s.ProcessState, left)
	}
	var result results.Result
	s.must(json.Unmarshal([]byte(s.read("out/result.json")), &result))
	want := []string{"Error: before", "Error: after"}
	if s.mishap.ends {
		want = want[:1]
	}
	for _, finding := range result.Findings {
		s.assertHolds(s.read(filepath.Join("out", finding.Script)), "Verify that there is no")
		if i := slices.Index(want, finding.Message); i >= 0 {
			want = slices.Delete(want, i, i+1)
		} else if !slices.Contains(s.mishap.blamed, finding.Oracle) {
			s.Errorf("the app was blamed for %s: %s", finding.Oracle, finding.Message)
		}
	}
	if len(want) > 0 || result.Sequences > 3 {
		s.Errorf("%q was not found, in %d sequences", want, result.Sequences)
	}
}
