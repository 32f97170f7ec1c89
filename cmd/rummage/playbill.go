package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/runner/login"
	"github.com/rummage-gui/rummage/explorer/runner/server"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

// A playbill is a script that has been checked, with all that it needs.
type playbill struct {
	number int
	script *sequences.Script
	// settings has the address that the script opens first as its target, and lines what follows that.
	settings *configs.Settings
	lines    []sequences.Step
	// port is where the app is started, if that is left to rummage. All the scripts of a command share it.
	port string
	// browser is named if the command has several.
	browser string
}

// loadPlaybills finds every mistake in the scripts before a browser starts.
func loadPlaybills(flags *pflag.FlagSet, args []string, log *slog.Logger) ([]*playbill, error) {
	base, err := configs.Load(flags)
	if err != nil {
		return nil, err
	}
	paths, err := scriptPaths(args)
	if err != nil {
		return nil, err
	}
	port, err := server.FreePort()
	if err != nil {
		return nil, err
	}
	var playbills []*playbill
	var problems []error
	for i, path := range paths {
		bill := &playbill{number: i + 1, port: port}
		if bill.script, err = sequences.ParseFile(path); err == nil {
			err = bill.prepare(flags, base, log)
		}
		playbills, problems = append(playbills, bill), append(problems, err)
	}
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}
	return forEachBrowser(playbills)
}

func scriptPaths(args []string) ([]string, error) {
	var paths []string
	for _, arg := range args {
		if info, err := os.Stat(arg); err != nil || !info.IsDir() {
			paths = append(paths, arg)
			continue
		}
		before := len(paths)
		err := filepath.WalkDir(arg+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(path), ".seq") {
				paths = append(paths, path)
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(paths) == before {
			return nil, fmt.Errorf("%s holds no .seq files", arg)
		}
	}
	return paths, nil
}

func (b *playbill) prepare(flags *pflag.FlagSet, base *configs.Settings, log *slog.Logger) error {
	variables := sequences.NewVariables(os.LookupEnv)
	if len(b.script.Steps) == 0 {
		return fmt.Errorf("%s: it has no steps", b.script.Path)
	}
	if err := variables.Missing(b.script); err != nil {
		return err
	}
	if err := b.takeUses(flags, base); err != nil {
		return err
	}
	if err := b.takeDevice(flags.Changed("device")); err != nil {
		return err
	}
	if err := b.aim(variables); err != nil {
		return err
	}
	env, err := loadScripts(b.settings, log)
	if err != nil {
		return fmt.Errorf("%s: %s", b.script.Path, variables.Mask(err.Error()))
	}
	defer env.scripts.Close()
	// A check whose oracle is not loaded could never fail.
	for _, line := range b.lines {
		if line.Check != nil && line.Check.Fault != nil && line.Check.Fault.Oracle != "" {
			name := line.Check.Fault.Oracle
			if !slices.ContainsFunc(env.oracleNames(), func(known string) bool { return strings.EqualFold(known, name) }) {
				return env.checkOracleName(fmt.Sprintf("%s:%d", b.script.Path, line.Line), name)
			}
		}
	}
	return nil
}

// takeUses adds the files that the script names to the settings.
func (b *playbill) takeUses(flags *pflag.FlagSet, base *configs.Settings) (err error) {
	paths := map[string][]string{}
	for _, use := range b.script.Uses {
		path := filepath.FromSlash(use.Path)
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(b.script.Path), path)
		}
		if _, err := os.Stat(path); err != nil {
			return fmt.Errorf("%s:%d: the %s that it needs cannot be read: %w", b.script.Path, use.Line, use.Kind, err)
		}
		paths[use.Kind] = append(paths[use.Kind], path)
	}
	b.settings = new(*base)
	if files := paths["settings"]; len(files) > 0 && !flags.Changed("config") {
		if b.settings, err = configs.LoadNamed(flags, base, files[0]); err != nil {
			return fmt.Errorf("%s: %w", b.script.Path, err)
		}
		b.settings.Out = base.Out
	}
	b.settings.Oracles = slices.Concat(b.settings.Oracles, paths["oracles"])
	if files := paths["protocol"]; len(files) > 0 {
		b.settings.Protocol = files[0]
	}
	if files := paths["login"]; len(files) > 0 && !flags.Changed("login") {
		b.settings.Login = files[0]
	}
	return nil
}

// aim works out where the script starts.
func (b *playbill) aim(variables *sequences.Variables) (err error) {
	settings := b.settings
	deployment := b.takePort()
	login.TakeUser(settings)
	b.lines = b.script.AimedAt(cmp.Or(settings.URL, deployment))
	if text := string(b.lines[0].Text); b.lines[0].Kind == gui.Open && !strings.Contains(text, "://") && !strings.HasPrefix(text, "${") && !gui.IsCommand(text) {
		b.lines = b.script.AimedAt(settings.Target)
	}
	first := b.lines[0]
	address := cmp.Or(settings.URL, settings.Target)
	if first.Kind == gui.Open {
		b.lines = b.lines[1:]
		if address, err = variables.Expand(first.Text); err != nil {
			return err
		}
	}
	if address == "" || strings.HasPrefix(address, "/") {
		return fmt.Errorf("%s:%d: say where the app is, with --url or a whole address after Open", b.script.Path, first.Line)
	}
	if settings.URL != "" && gui.IsCommand(settings.URL) != gui.IsCommand(address) {
		return fmt.Errorf("%s:%d: a script cannot be moved between a desktop app and a web app", b.script.Path, first.Line)
	}
	if inAppsOwnScheme(settings, address) {
		settings.Target = address
	} else if settings.Target, err = configs.ParseTarget(address); err != nil {
		return fmt.Errorf("%s:%d: %s", b.script.Path, first.Line, variables.Mask(err.Error()))
	}
	return nil
}

// takePort fills in the port if it is rummage's to pick, and returns the origin to which that moves the script, if any.
func (b *playbill) takePort() string {
	settings := b.settings
	given := configs.PortOf(cmp.Or(settings.URL, settings.Target))
	if !settings.StartsAtAnyPort() || given != "" && given != configs.PortMark {
		return ""
	}
	settings.Target, settings.URL = configs.FillPort(settings.Target, b.port), configs.FillPort(settings.URL, b.port)
	first := b.script.Steps[0]
	home, err := url.Parse(configs.WithPortOf(string(first.Text), b.port))
	if err != nil || first.Kind != gui.Open || !gui.IsLoopback(home.Hostname()) {
		return ""
	}
	return gui.Origin(home)
}
