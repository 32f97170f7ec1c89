package model

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// A script has, for each stretch of it that is known to be a function, whether that has run.
type script struct {
	address   string
	size      int
	functions map[stretch]bool
}

type stretch struct{ start, end int }

// mostScripts bounds the memory for an app that makes up new scripts as it goes.
const mostScripts = 5000

// Cover notes which functions have run, and counts those that had not before.
func (m *Model) Cover(all []gui.Script) (news int) {
	for _, code := range all {
		// A script in a page has the page's address, and a query is often only a version.
		address, _, _ := strings.Cut(code.Address, "?")
		address, _, _ = strings.Cut(address, "#")
		key := addressKey(address).and(Key(code.Size)) //nolint:gosec // a size is not negative
		s := m.scripts[key]
		if s == nil {
			// One with no functions is most often data, which differs on each page.
			if len(code.Functions) < 2 || len(m.scripts) >= mostScripts {
				continue
			}
			s = &script{address, code.Size, map[stretch]bool{}}
			m.scripts[key] = s
		}
		for _, f := range code.Functions {
			if at := (stretch{f.Start, f.End}); !s.functions[at] {
				if s.functions[at] = f.Ran; f.Ran {
					news++
				}
			}
		}
	}
	return news
}

// code lists the scripts by address, and their functions by place, outer ones first.
func (m *Model) code() []gui.Script {
	var all []gui.Script
	for s := range maps.Values(m.scripts) {
		code := gui.Script{Address: s.address, Size: s.size}
		for at, ran := range s.functions {
			code.Functions = append(code.Functions, gui.Function{Start: at.start, End: at.end, Ran: ran})
		}
		slices.SortFunc(code.Functions, func(a, b gui.Function) int { return cmp.Or(a.Start-b.Start, b.End-a.End) })
		all = append(all, code)
	}
	slices.SortFunc(all, func(a, b gui.Script) int {
		return cmp.Or(strings.Compare(withoutOrigin(a.Address), withoutOrigin(b.Address)), a.Size-b.Size)
	})
	return all
}

// Coverage says how much of each script has run, by address. The scripts in one page count as one.
func (m *Model) Coverage() []gui.ScriptCoverage {
	var all []gui.ScriptCoverage
	for _, code := range m.code() {
		ran, unrunUntil := code.Size, 0
		for _, f := range code.Functions {
			if !f.Ran && f.Start >= unrunUntil {
				ran, unrunUntil = ran-(f.End-f.Start), f.End
			}
		}
		if n := len(all); n == 0 || withoutOrigin(all[n-1].Address) != withoutOrigin(code.Address) {
			all = append(all, gui.ScriptCoverage{Address: code.Address})
		}
		all[len(all)-1].Size += code.Size
		all[len(all)-1].Ran += max(ran, 0)
	}
	return all
}
