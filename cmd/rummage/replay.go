package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/ci"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/internal/terminal"
	"github.com/rummage-gui/rummage/protocol/js"
)

func replayCommand() *cobra.Command {
	return withSettings(&cobra.Command{
		Use:     "replay FILE|DIR...",
		Short:   "Replay scripts, each in a fresh session",
		Example: "  rummage replay checkout.seq\n  rummage replay scripts/ --url localhost:8080\n  rummage replay scripts/ --browser chromium,firefox",
		Args:    cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			out := terminal.New(command.OutOrStdout())
			args, err := takeCommand(command, args)
			if err != nil {
				return err
			}
			playbills, err := loadPlaybills(command.Flags(), args, out.Logger())
			if err != nil {
				return err
			}
			t := &theatre{terminal: out, tally: map[exitCode]int{}}
			defer t.backstage.close()
			defer t.closePlugin()
			// The settings' folder is also that of run, which may have filled it with these very scripts.
			if path := playbills[0].settings.Out; command.Flags().Changed("out") || path != "" && !results.HoldsRun(path) {
				t.out = path
				if err := t.makeFolder(); err != nil {
					return err
				}
			}
			err = t.playAll(command.Context(), playbills)
			return t.publish(command.OutOrStdout(), err)
		},
	})
}

// A theatre replays scripts one after another, in one browser as far as their settings allow.
type theatre struct {
	terminal *terminal.Terminal
	plugin   gui.Plugin
	// pluginFor describes the settings that the plugin was made with.
	pluginFor string
	backstage backstage
	// out is the folder that the user named for the results, if any.
	out    string
	folder *results.Folder
	tally  map[exitCode]int
	cases  []ci.Case
	table  browserTable
}

func (t *theatre) playAll(ctx context.Context, playbills []*playbill) error {
	code := exitClean
	for _, bill := range playbills {
		start, path := time.Now(), bill.script.Path
		t.table.announce(t.terminal, bill.browser)
		t.cases = append(t.cases, ci.Case{Group: strings.TrimSpace("replay " + bill.browser), Name: path, File: path, Outcome: ci.Broken, Message: "interrupted"})
		ending, err := t.play(ctx, bill)
		t.current().Seconds = time.Since(start).Seconds()
		if ctx.Err() != nil {
			return exit(worst(code, exitCannotTest), errors.New("interrupted"))
		}
		if err != nil {
			t.current().Message = err.Error()
			return err
		}
		t.tally[ending]++
		t.table.add(bill, ending)
		if code = worst(code, ending); code != exitClean && bill.settings.FailFast {
			break
		}
	}
	t.table.print(t.terminal)
	if len(playbills) > 1 {
		t.terminal.Println("\n" + t.summary())
	}
	return exit(code, nil)
}

func (t *theatre) summary() string {
	summary := fmt.Sprintf("%d passed, %d failed", t.tally[exitClean], t.tally[exitFault])
	if n := t.tally[exitLost]; n > 0 {
		summary += fmt.Sprintf(", %d could not be followed", n)
	}
	if n := t.tally[exitCannotTest] + t.tally[exitUsage]; n > 0 {
		summary += fmt.Sprintf(", %d could not be tried", n)
	}
	return summary
}

// current is the case of the script that is being played.
func (t *theatre) current() *ci.Case { return &t.cases[len(t.cases)-1] }

// publish writes junit.xml if it was asked for or something went wrong, and returns the command's error.
func (t *theatre) publish(out io.Writer, ending error) error {
	suite := ci.Suite{Name: "rummage replay", Summary: t.summary(), Cases: t.cases}
	for _, c := range t.cases {
		suite.Seconds += c.Seconds
	}
	tellGitHub(suite, out)
	if t.folder == nil && ending == nil {
		return nil
	}
	err := t.makeFolder()
	if err == nil {
		err = writeJUnit(t.folder, suite)
	}
	if err != nil {
		return exit(worst(codeOf(ending), exitCannotTest), errors.Join(ending, fmt.Errorf("the results could not be written: %w", err)))
	}
	return ending
}

func (t *theatre) makeFolder() (err error) {
	if t.folder == nil {
		t.folder, err = results.Create(t.out, time.Now())
	}
	return err
}

// broke reports a script that could not be tried.
func (t *theatre) broke(why string) {
	t.current().Message = why
	t.terminal.Headed(terminal.Red, "ERROR ", t.current().Name+": "+why)
}

// play replays one script and says how it went. An error ends the whole command.
func (t *theatre) play(ctx context.Context, bill *playbill) (exitCode, error) {
	env, err := loadScripts(bill.settings, t.terminal.Logger(), func(options *js.Options) { options.EveryWidget = true })
	if err != nil {
		return exitUsage, err
	}
	defer env.scripts.Close()
	t.backstage.lend(env)
	if env.Plugin, err = t.pluginOf(ctx, env); err != nil {
		return exitCannotTest, err
	}
	r := runner.New(env.Environment)
	r.Protocol = env.Scripts.Wrap(r.Protocol)
	if bill.settings.SlowMotion > 0 {
		r.OnLine = func(line string) { t.terminal.Headed(terminal.Dim, "  "+line, "") }
	}
	var screenshot []byte
	start := time.Now()
	result, err := r.Replay(ctx, runner.Replay{
		Address: env.Settings.Target, Lines: bill.lines, Pace: gui.RealPace,
		AtEnd: func(ctx context.Context, result *runner.Result) {
			if result.Ending != runner.Passed {
				screenshot, _ = r.Picture(ctx, nil)
			}
		},
	})

	path := bill.script.Path
	switch {
	case ctx.Err() != nil:
		return exitCannotTest, nil
	case env.scriptFaults() != nil:
		t.broke(env.scriptFaults().Error())
		return exitUsage, nil
	case err != nil:
		t.broke(r.Mask(err.Error()))
		return exitCannotTest, nil
	}
	code := t.report(path, result, time.Since(start), r.Mask)
	if screenshot != nil {
		t.keep(bill, screenshot)
	}
	return code, nil
}

func (t *theatre) report(path string, result *runner.Result, took time.Duration, mask func(string) string) (code exitCode) {
	where := fmt.Sprintf("%s:%d: ", path, result.Line.Line)
	c := t.current()
	if result.Why != nil {
		c.Message, _, _ = strings.Cut(result.Why.Error(), "\n")
		c.Line, c.Detail = result.Line.Line, fmt.Sprintf("%s%s\n%v\n", where, result.Line, result.Why)
	}
	switch result.Ending {
	case runner.Passed:
		c.Outcome = ci.Passed
		t.terminal.Headed(terminal.Green, "ok    ", fmt.Sprintf("%s (%.1fs)", path, took.Seconds()))
	case runner.Failed:
		code, c.Outcome = exitFault, ci.Failed
		t.terminal.Headed(terminal.Red, "FAIL  ", where+result.Why.Error())
	case runner.Lost:
		code = exitLost
		t.terminal.Headed(terminal.Yellow, "LOST  ", where+result.Why.Error())
	}
	if result.Fault != nil && len(result.Fault.Stack) > 0 {
		stack := mask(stackLines(result.Fault.Stack))
		c.Detail += stack
		t.terminal.Println(strings.TrimSuffix(stack, "\n"))
	}
	for _, other := range result.Others[:min(len(result.Others), 5)] {
		t.terminal.Headed(terminal.Dim, "  on the way, and not checked by this script: "+other.Oracle+": "+other.Message, "")
	}
	return code
}

// keep saves the screen at which a script stopped.
func (t *theatre) keep(bill *playbill, screenshot []byte) {
	err := t.makeFolder()
	path := bill.script.Path
	name := fmt.Sprintf("%d-%s.jpg", bill.number, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	if bill.browser != "" {
		name = bill.browser + "-" + name
	}
	if err == nil {
		err = t.folder.Write(name, screenshot)
	}
	if err != nil {
		t.terminal.Println("  the screenshot could not be saved: " + err.Error())
		return
	}
	t.terminal.Println("  screenshot: " + filepath.Join(t.folder.Path, name))
}

func (t *theatre) pluginOf(ctx context.Context, env *environment) (plugin gui.Plugin, err error) {
	s := env.Settings
	if needed := fmt.Sprint(env.Scope, s.Avoid.Addresses, s.Browser, s.BrowserPath, s.Headed, s.Window, s.Device, s.Microphone, s.Connect, s.FreezeAfter, s.File, s.BasicAuth, s.SandboxShow); needed != t.pluginFor {
		t.closePlugin()
		if t.plugin, err = newPlugin(ctx, s, env.Scope); err != nil {
			return nil, err
		}
		t.pluginFor = needed
	}
	return t.plugin, nil
}

func (t *theatre) closePlugin() {
	if t.plugin != nil {
		if err := t.plugin.Close(); err != nil {
			t.terminal.Println("The browser left something behind: " + err.Error())
		}
		t.plugin = nil
	}
}
