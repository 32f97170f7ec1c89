package chromium

import (
	"context"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// coverageLimit is short because a page that has just opened a dialog, or frozen, never answers.
const coverageLimit = 3 * time.Second

// profiled is a session that is also a gui.Profiler.
type profiled struct {
	*web.Session
	driver *driver
}

// Profile implements gui.Profiler. It counts functions and not blocks, which would slow the app by a sixth.
func (s profiled) Profile(ctx context.Context) (gui.Coverage, error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	// The browser tells a script's size only once.
	sizes := map[string]int{}
	take := func(ctx context.Context) ([]gui.Script, error) { return s.coverage(ctx, sizes) }
	return take, s.driver.browser.send(ctx, s.driver.first, proto.ProfilerEnable{}, proto.ProfilerStartPreciseCoverage{})
}

func (s profiled) coverage(ctx context.Context, sizes map[string]int) ([]gui.Script, error) {
	ctx, cancel := context.WithTimeout(ctx, coverageLimit)
	defer cancel()
	var taken struct {
		Result []struct {
			ScriptID, URL string
			Functions     []struct {
				FunctionName string
				Ranges       [1]struct{ StartOffset, EndOffset, Count int }
			}
		}
	}
	if err := s.driver.call(ctx, web.TabID(s.driver.first), proto.ProfilerTakePreciseCoverage{}, &taken); err != nil {
		return nil, err
	}
	all := []gui.Script{}
	for _, script := range taken.Result {
		if len(script.Functions) == 0 || !s.isOwn(script.URL) {
			continue
		}
		// A new process uses the ids again.
		key := script.ScriptID + script.URL
		if whole := script.Functions[0]; whole.FunctionName == "" && whole.Ranges[0].StartOffset == 0 {
			sizes[key] = whole.Ranges[0].EndOffset
		}
		code := gui.Script{Address: script.URL, Size: sizes[key], Functions: make([]gui.Function, len(script.Functions))}
		for i, f := range script.Functions {
			code.Functions[i] = gui.Function{Start: f.Ranges[0].StartOffset, End: f.Ranges[0].EndOffset, Ran: f.Ranges[0].Count > 0}
		}
		if code.Size > 0 {
			all = append(all, code)
		}
	}
	return all, nil
}

// isOwn also accepts a name that is no address, such as a bundler gives to each module that it evaluates.
func (s profiled) isOwn(address string) bool {
	if strings.HasPrefix(address, "http") {
		return s.driver.options.Scope.Covers(address)
	}
	return address != "" && address != web.ProbeFile && !strings.HasPrefix(address, "data:") && !strings.HasPrefix(address, "blob:")
}
