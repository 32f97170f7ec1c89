package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/url"
	"regexp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/rummage-gui/rummage/configs"
	"github.com/rummage-gui/rummage/explorer/actions"
	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/runner/login"
	"github.com/rummage-gui/rummage/explorer/runner/server"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/protocol/js"
)

// An environment is all that is wired together to test one app.
type environment struct {
	runner.Environment
	scripts *js.Runtime
	filter  *actions.Filter
}

// targetSettings loads the settings of a command whose arguments, if given, are the target.
func targetSettings(command *cobra.Command, args []string) (*configs.Settings, error) {
	settings, err := configs.Load(command.Flags())
	if err != nil {
		return nil, err
	}
	if settings.Target, err = targetOf(settings, args); err != nil {
		return nil, err
	}
	if err := takeWindow(command.Context(), settings); err != nil {
		return nil, err
	}
	if settings.Target == "" {
		return nil, fmt.Errorf("name the app, as in \"%s localhost:3000\", or set target in %s", command.CommandPath(), configs.FileName)
	}
	return settings, nil
}

// newEnvironment checks all the user's input before it looks for a browser.
func newEnvironment(ctx context.Context, settings *configs.Settings, log *slog.Logger, adjust ...func(*web.Options)) (*environment, error) {
	env, err := loadScripts(settings, log)
	if err != nil {
		return nil, err
	}
	if env.Plugin, err = newPlugin(ctx, env.Settings, env.Scope, adjust...); err != nil {
		env.scripts.Close()
		return nil, err
	}
	return env, nil
}

// loadScripts returns an environment that lacks only its plugin. Its own settings have any {port} filled in.
func loadScripts(settings *configs.Settings, log *slog.Logger, adjust ...func(*js.Options)) (*environment, error) {
	settings, err := server.Place(settings)
	if err != nil {
		return nil, err
	}
	login.TakeUser(settings)
	scope, err := newScope(settings)
	if err != nil {
		return nil, err
	}
	env := &environment{Environment: runner.Environment{Settings: settings, Scope: scope, Log: log}}
	client, err := loadBackstage(&env.Environment)
	if err != nil {
		return nil, err
	}
	if env.filter, err = actions.NewFilter(settings); err != nil {
		return nil, err
	}
	options := js.Options{
		Oracles: settings.Oracles, Protocol: settings.Protocol, Library: settings.Library, Where: settings.Where,
		Scope: scope, Client: client, Log: log, Watch: settings.Watch, Seed: settings.Seed,
		Avoids: func(state *gui.State, w *gui.Widget) bool {
			return env.filter.Avoids(state, w) || env.Login.Avoids(state, w)
		},
	}
	for _, change := range adjust {
		change(&options)
	}
	if env.scripts, err = js.Load(options); err != nil {
		return nil, err
	}
	env.Scripts = env.scripts
	return env, nil
}

func newScope(settings *configs.Settings) (*gui.Scope, error) {
	target, err := url.Parse(settings.Target)
	if err != nil {
		return nil, err
	}
	isLocal := target.Scheme == "file" || gui.IsCommand(settings.Target) || inAppsOwnScheme(settings, settings.Target)
	if !isLocal && !gui.IsLoopback(target.Hostname()) && !settings.AllowRemote {
		return nil, fmt.Errorf("%s is not on this machine, and rummage changes and deletes data; if that is safe there, pass --allow-remote", target.Host)
	}
	var avoid []*regexp.Regexp
	for _, pattern := range settings.Avoid.Addresses {
		avoid = append(avoid, pattern.Regexp)
	}
	scope := gui.NewScope(append([]string{settings.Target}, settings.Scope...), avoid)
	if scope.Avoids(settings.Target) {
		return nil, fmt.Errorf("%s: avoid.addresses forbids %s, where the app starts", settings.Where("avoid.addresses"), settings.Target)
	}
	return scope, nil
}

func (env *environment) oracleNames() []string { return append(oracle.Names(), env.scripts.Names()...) }

// checkOracleNames refuses a setting that names an oracle which does not exist.
func (env *environment) checkOracleNames() error {
	var problems []error
	for _, name := range slices.Sorted(maps.Keys(env.Settings.Severity)) {
		problems = append(problems, env.checkOracleName(env.Settings.Where("severity."+name), name))
	}
	for i, ignore := range env.Settings.Ignore {
		if ignore.Oracle != "" {
			problems = append(problems, env.checkOracleName(env.Settings.Where(fmt.Sprintf("ignore.%d.oracle", i)), ignore.Oracle))
		}
	}
	return errors.Join(problems...)
}

func (env *environment) checkOracleName(where, name string) error {
	if slices.Contains(env.oracleNames(), name) {
		return nil
	}
	if nearest := configs.Nearest(name, env.oracleNames()); nearest != "" {
		return fmt.Errorf("%s: there is no oracle %q; did you mean %q?", where, name, nearest)
	}
	return fmt.Errorf("%s: there is no oracle %q; it is neither built in, switched on in library, nor in a file of oracles", where, name)
}

func (env *environment) close() {
	defer env.Server.Stop()
	env.scripts.Close()
	if err := env.Plugin.Close(); err != nil {
		env.Log.Warn("The browser left something behind: " + err.Error())
	}
}

// scriptFaults is the error of a command in which oracles or hooks were switched off.
func (env *environment) scriptFaults() error {
	if faults := env.scripts.Faults(); len(faults) > 0 {
		return fmt.Errorf("these were switched off, and did not check the rest:\n%w", errors.Join(faults...))
	}
	return nil
}
