package main

import (
	"fmt"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/explorer"
	"github.com/rummage-gui/rummage/explorer/triage"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
	"github.com/rummage-gui/rummage/internal/wording"
	"github.com/rummage-gui/rummage/oracle"
)

func (r *run) printStart() {
	var limits []string
	if r.Settings.For > 0 {
		limits = append(limits, r.Settings.For.String())
	}
	if r.Settings.Steps > 0 {
		limits = append(limits, wording.Count(r.Settings.Steps, "step"))
	}
	limit := "until you press Ctrl-C"
	if len(limits) > 0 {
		limit = "for " + strings.Join(limits, " or ")
	}
	if r.Settings.Shard.Count > 0 {
		limit += ", as shard " + r.Settings.Shard.String()
	}
	r.terminal.Printf("Exploring %s %s, with seed %d", r.Secrets.Mask(r.Settings.Target), limit, r.givenSeed)
}

func (r *run) showProgress(p explorer.Progress) {
	r.terminal.Status(func() string {
		clock := p.Elapsed.Round(time.Second).String()
		if r.Settings.For > 0 {
			clock = max(0, r.Settings.For-p.Elapsed).Round(time.Second).String() + " left"
		}
		return fmt.Sprintf("%s · %s, %.0f/s · %s · %s",
			clock, wording.Count(p.Steps, "step"), float64(p.Steps)/p.Elapsed.Seconds(), wording.Count(p.States, "state"), wording.Count(len(r.announced), "finding"))
	})
}

func colorOf(severity oracle.Severity) terminal.Color {
	if severity == oracle.Error {
		return terminal.Red
	}
	return terminal.Yellow
}

func (r *run) announce(f *triage.Finding) {
	color, word := colorOf(f.Severity), string(f.Severity)
	if f.Known {
		color, word = terminal.Dim, results.Known
	}
	r.terminal.Headed(color, fmt.Sprintf("%-9s", word), f.Oracle+": "+f.Message)
}
