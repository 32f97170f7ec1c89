package main

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/terminal"
)

// browsersOf returns the browsers that the settings name, each once, and at least one.
func browsersOf(settings *configs.Settings) []string {
	if len(settings.Browser) == 0 {
		return configs.Defaults().Browser
	}
	return slices.Compact(slices.Sorted(slices.Values(settings.Browser)))
}

// forEachBrowser returns a playbill for each script in each of its browsers, one browser's after another's.
func forEachBrowser(playbills []*playbill) ([]*playbill, error) {
	if !slices.ContainsFunc(playbills, func(bill *playbill) bool { return len(browsersOf(bill.settings)) > 1 }) {
		return playbills, nil
	}
	var all []*playbill
	for _, bill := range playbills {
		if bill.settings.BrowserPath != "" {
			return nil, fmt.Errorf("%s: browser-path names one program, so it cannot be used with several browsers", bill.settings.Where("browser-path"))
		}
		if gui.IsCommand(bill.settings.Target) {
			return nil, fmt.Errorf("%s: it is for a desktop app, so it cannot be replayed in several browsers", bill.script.Path)
		}
		for _, browser := range browsersOf(bill.settings) {
			each := new(*bill)
			each.browser, each.settings = browser, new(*bill.settings)
			each.settings.Browser = []string{browser}
			all = append(all, each)
		}
	}
	slices.SortStableFunc(all, func(a, b *playbill) int { return strings.Compare(a.browser, b.browser) })
	return all, nil
}

// A browserTable has how each script ended in each browser. It is empty unless there are several browsers.
type browserTable struct {
	browsers, scripts []string
	endings           map[[2]string]exitCode
}

// announce heads the lines of a browser's scripts.
func (t *browserTable) announce(out *terminal.Terminal, browser string) {
	if browser != "" && !slices.Contains(t.browsers, browser) {
		t.browsers = append(t.browsers, browser)
		out.Headed(terminal.Bold, "In "+browser, "")
	}
}

func (t *browserTable) add(bill *playbill, ending exitCode) {
	if t.endings == nil {
		t.endings = map[[2]string]exitCode{}
	}
	if !slices.Contains(t.scripts, bill.script.Path) {
		t.scripts = append(t.scripts, bill.script.Path)
	}
	t.endings[[2]string{bill.script.Path, bill.browser}] = ending
}

func (t *browserTable) print(out *terminal.Terminal) {
	if len(t.browsers) == 0 {
		return
	}
	words := map[exitCode]string{exitClean: "ok", exitFault: "FAIL", exitLost: "LOST", exitUsage: "ERROR", exitCannotTest: "ERROR"}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "\nscript\t", strings.Join(t.browsers, "\t"))
	for _, script := range t.scripts {
		fmt.Fprint(table, "\n", script)
		for _, browser := range t.browsers {
			word := "-"
			if ending, played := t.endings[[2]string{script, browser}]; played {
				word = words[ending]
			}
			fmt.Fprint(table, "\t", word)
		}
	}
	_ = table.Flush() // a Builder takes all
	out.Println(text.String())
}
