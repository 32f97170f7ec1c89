package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/rummage-gui/rummage/gui"
)

const (
	scriptsUnfolded = 12
	mostScripts     = 300
)

// coverage lists the app's scripts, the least run first.
type coverage struct {
	Whole         share
	Scripts       int
	Least, Others []share
}

type share gui.ScriptCoverage

func coverageOf(scripts []gui.ScriptCoverage) (c coverage) {
	var all []share
	for _, script := range scripts {
		if script.Size > 0 {
			all = append(all, share{withoutOrigin(script.Address), script.Size, min(script.Ran, script.Size)})
			c.Whole.Size, c.Whole.Ran = c.Whole.Size+script.Size, c.Whole.Ran+all[len(all)-1].Ran
		}
	}
	slices.SortStableFunc(all, func(a, b share) int { return cmp.Or(a.Percent()-b.Percent(), cmp.Compare(b.Size-b.Ran, a.Size-a.Ran)) })
	fold := min(len(all), scriptsUnfolded)
	c.Scripts, c.Least, c.Others = len(all), all[:fold], all[fold:min(len(all), mostScripts)]
	return c
}

// Percent is rounded down, so that 100 means all of it.
func (s share) Percent() int { return int(100 * float64(s.Ran) / float64(s.Size)) }

// Length takes a character for a byte, as nearly all in a script are.
func (s share) Length() string { return fmt.Sprintf("%.1f kB", float64(s.Size)/1000) }
