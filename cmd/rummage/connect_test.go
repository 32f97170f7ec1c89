//go:build linux

package main

import (
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

func (p *project) await(what string, done func() bool) {
	p.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.Fatal("waited in vain for", what)
		}
	}
}

func TestTheUsersTabsAreLeftAloneEvenIfRummageIsKilled(t *testing.T) {
	p := newProject(t)
	var clicks atomic.Int32
	mux := http.NewServeMux()
	mux.Handle("/", chromiumtest.Pages{"/": `<button onclick="fetch('/clicked'); null.total">Pay</button>`, "/mine": "Mine"})
	mux.HandleFunc("/clicked", func(http.ResponseWriter, *http.Request) { clicks.Add(1) })
	address := chromiumtest.Serve(t, mux)
	port := chromiumtest.Running(t, address+"/mine")
	user := rod.New().ControlURL(launcher.MustResolveURL(port)).MustConnect()
	tabs := func() (mine, others int) {
		all, err := proto.TargetGetTargets{}.Call(user)
		p.must(err)
		for _, tab := range slices.DeleteFunc(all.TargetInfos, func(tab *proto.TargetTargetInfo) bool { return tab.Type != "page" }) {
			if tab.URL == address+"/mine" && !tab.Attached {
				mine++
			} else {
				others++
			}
		}
		return mine, others
	}

	p.assertHolds(p.rummage(exitUsage, "run", "--connect", port), "name the app")
	_, said := p.explore(exitFault, address, "--connect", "localhost:"+port+"?token=s3cret", "--steps", "2", "--triage-for", "0")
	p.assertHolds(said, "--connect http://localhost:"+port)
	p.assertHides(said, "s3cret")

	clicks.Store(0)
	r := p.program("run", address, "--connect", port)
	p.must(r.Start())
	p.await("a click", func() bool { return clicks.Load() > 0 })
	if mine, _ := tabs(); mine != 1 {
		t.Error("the user's tab has gone, or has been attached to")
	}
	p.must(r.Process.Kill())
	_ = r.Wait()
	p.await("the user's tab alone", func() bool {
		mine, others := tabs()
		return mine == 1 && others == 0
	})
}

func TestAReplayCommandDoesNotOverrideTheTokenInTheVariable(t *testing.T) {
	t.Setenv("RUMMAGE_CONNECT", "ws://localhost:9222/grid?token=s3cret")
	settings, err := configs.Load(nil)
	if err != nil {
		t.Fatal(err)
	}
	if flags := replayFlags(settings, strings.Clone); len(flags) > 0 {
		t.Errorf("the command has %q", flags)
	}
}

func TestAnElectronAppNeedsNoAddress(t *testing.T) {
	p := newProject(t)
	port := chromiumtest.Running(t, chromiumtest.AsElectron, p.serve(strings.Replace(invoices, "FAULT", "null.total", 1)))
	p.assertHolds(p.rummage(exitFault, "run", "--connect", port, "--steps", "8", "--out", "out"), "confirmed")
	p.rummage(exitFault, "replay", "out/findings", "--connect", port)
	p.assertHolds(p.rummage(exitUsage, "run", "--connect", port, "--workers", "2"), "only one worker")
}
