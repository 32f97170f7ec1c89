package firefox

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"time"

	processes "github.com/shirou/gopsutil/v4/process"

	"github.com/rummage-gui/rummage/internal/child"
	"github.com/rummage-gui/rummage/plugins/web"
)

// A process is a running Firefox, with a throwaway profile.
type process struct {
	group  *child.Group
	pid    int32
	folder *child.Scratch
	output web.LastOutput
}

func launch(path string, options web.Options) (*process, error) {
	folder, err := child.NewScratch()
	if err != nil {
		return nil, err
	}
	profile, err := writeProfile(folder.Path, options)
	if err != nil {
		return nil, errors.Join(err, folder.Remove())
	}
	p := &process{folder: folder}
	command := exec.Command(path, "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:mozilla") //nolint:noctx // it outlives the call that starts it
	// Without the last, the preference that keeps it from Mozilla's servers is ignored.
	command.Env = append(folder.Environment(), "MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1")
	if !options.Headed {
		command.Args = append(command.Args, "--headless")
		command.Env = append(command.Env, fmt.Sprint("MOZ_HEADLESS_WIDTH=", options.Width), fmt.Sprint("MOZ_HEADLESS_HEIGHT=", options.Height))
		// Even with a profile of its own it makes folders in the home.
		if runtime.GOOS == "linux" {
			command.Env = append(command.Env, "HOME="+folder.Path, "XDG_CONFIG_HOME=", "XDG_CACHE_HOME=")
		}
	}
	command.Stderr = &p.output
	if p.group, err = child.Start(command); err != nil {
		return nil, errors.Join(fmt.Errorf("start %s: %w", path, err), folder.Remove())
	}
	p.pid = int32(command.Process.Pid) //nolint:gosec // ids fit
	return p, nil
}

// stop ends the browser and its helpers at once: nothing of theirs is worth keeping.
func (p *process) stop() error {
	p.group.Stop(0)
	return p.folder.Remove()
}

// await returns the first group of pattern, once the browser has printed a match.
func (p *process) await(ctx context.Context, pattern *regexp.Regexp) (string, error) {
	for {
		exited := p.group.HasExited()
		switch match := pattern.FindStringSubmatch(p.output.All()); {
		case match != nil:
			return match[1], nil
		case exited:
			return "", errBrowserGone
		}
		select {
		case <-time.After(10 * time.Millisecond):
		case <-ctx.Done():
			return "", ctx.Err()
		}
	}
}

// busyTime returns the processor time of each process that the browser has started for pages.
func (p *process) busyTime(ctx context.Context) (map[int]time.Duration, error) {
	all, err := processes.ProcessesWithContext(ctx)
	if err != nil {
		return nil, err
	}
	children := map[int32][]*processes.Process{}
	for _, each := range all {
		if parent, err := each.PpidWithContext(ctx); err == nil {
			children[parent] = append(children[parent], each)
		}
	}
	busy := map[int]time.Duration{}
	for family := children[p.pid]; len(family) > 0; family = family[1:] {
		each := family[0]
		family = append(family, children[each.Pid]...)
		delete(children, each.Pid)
		arguments, _ := each.CmdlineSliceWithContext(ctx)
		if times, err := each.TimesWithContext(ctx); err == nil && slices.ContainsFunc(arguments, forPages.MatchString) {
			busy[int(each.Pid)] = time.Duration((times.User + times.System) * float64(time.Second))
		}
	}
	return busy, nil
}

// forPages matches the argument that gives a process its job. A forked one has them all in one string.
var forPages = regexp.MustCompile(`(^| )tab *$`)
