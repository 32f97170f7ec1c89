package chromium

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/go-rod/rod/lib/launcher"
	"github.com/go-rod/rod/lib/launcher/flags"

	"github.com/rummage-gui/rummage/internal/child"
	"github.com/rummage-gui/rummage/plugins/web"
)

// A process is a running browser. It is driven over a pipe, so it opens no
// port to other users.
type process struct {
	group  *child.Group
	pipe   *pipe
	folder *child.Scratch
	output web.LastOutput
}

func launch(path string, options web.Options) (*process, error) {
	folder, err := child.NewScratch()
	if err != nil {
		return nil, err
	}
	theirInput, ourOutput, errIn := os.Pipe()
	ourInput, theirOutput, errOut := os.Pipe()
	p := &process{pipe: newPipe(ourInput, ourOutput), folder: folder}
	if err = errors.Join(errIn, errOut); err == nil {
		command := exec.Command(path, arguments(path, folder.Path, options)...)
		command.Env, command.Stderr = folder.Environment(), &p.output
		in, out := child.Inherit(command, theirInput), child.Inherit(command, theirOutput)
		// Elsewhere the browser takes descriptors 3 and 4 without being told.
		if runtime.GOOS == "windows" {
			command.Args = append(command.Args, fmt.Sprintf("--remote-debugging-io-pipes=%d,%d", in, out))
		}
		p.group, err = child.Start(command)
	}
	_, _ = theirInput.Close(), theirOutput.Close()
	if err != nil {
		return nil, errors.Join(fmt.Errorf("start %s: %w", path, err), p.pipe.Close(), folder.Remove())
	}
	return p, nil
}

// toolbars is room enough for what a full browser shows above the page.
const toolbars = 200

// noPrefetch leaves no room for what a page's speculation rules ask for. The
// protocol pauses neither such a request nor the navigation that uses its answer.
const noPrefetch = "PrefetchSchedulerTesting:kPrefetchSchedulerTestingActiveSetSizeLimitForBase/0/kPrefetchSchedulerTestingActiveSetSizeLimitForBurst/0"

func arguments(path, folder string, options web.Options) []string {
	l := launcher.New().Headless(!options.Headed).UserDataDir(filepath.Join(folder, "profile")).
		NoSandbox(os.Geteuid() == 0).
		Delete(flags.RemoteDebuggingPort).
		Append("disable-features", "PaintHolding", "BackForwardCache", "Translate", "MediaRouter", "OptimizationHints",
			"AutofillServerCommunication", "HttpsUpgrades", "IsolateSandboxedIframes", "RenderDocument",
			// On Windows it would start again without an administrator's rights, and without the pipe.
			"AutoDeElevate",
			// With this, no task of the page's runs between a click and the next frame.
			"DeferRendererTasksAfterInput").
		Append("enable-features", "NetworkServiceInProcess2", noPrefetch).
		Set("password-store", "basic").
		// Without a pointer that hovers, pages would show their touch screen styles.
		Set("blink-settings", "primaryHoverType=2", "availableHoverTypes=2", "primaryPointerType=4", "availablePointerTypes=4")
	for _, flag := range []flags.Flag{
		"remote-debugging-pipe", "disable-component-update", "disable-smooth-scrolling", "allow-pre-commit-input",
		"disable-extensions", "no-default-browser-check", "mute-audio", "deny-permission-prompts", "no-pings",
		"use-fake-device-for-media-stream", "use-fake-ui-for-media-stream",
	} {
		l.Set(flag)
	}
	// Edge too may start again, and lose the pipe.
	l.Set("edge-skip-compat-layer-relaunch")
	if options.Microphone != "" {
		// In its sandbox, the audio process could not read the file.
		l.Set("use-file-for-fake-audio-capture", options.Microphone).Append("disable-features", "AudioServiceSandbox")
	}
	if options.Access.CookiesByPort {
		l.Append("enable-features", "EnablePortBoundCookies")
	}
	if options.Headed {
		l.Set("window-size", fmt.Sprintf("%d,%d", options.Width, options.Height+140))
	} else {
		height := tinySurface
		// Even a headless window has toolbars, and a page that they leave no room for gets one frame a second.
		if !strings.Contains(filepath.Base(path), "headless") {
			height += toolbars
		}
		l.Set("window-size", fmt.Sprintf("%d,%d", tinySurface, height)).Set("disable-gpu").Set("in-process-gpu").Set("hide-scrollbars")
	}
	return l.FormatArgs()
}

// stop ends the browser and its helpers at once: nothing of theirs is worth keeping.
func (p *process) stop() error {
	p.group.Stop(0)
	return errors.Join(p.pipe.Close(), p.folder.Remove())
}
