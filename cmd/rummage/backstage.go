package main

import (
	"fmt"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/runner/login"
	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/explorer/runner/server"
)

// loadBackstage gives an environment its login and its server, neither of which has run yet.
func loadBackstage(env *runner.Environment) (err error) {
	env.Secrets = &secrets.Set{}
	if _, err = login.Access(env.Settings, env.Secrets); err != nil {
		return err
	}
	if env.Login, err = login.Load(env.Settings, env.Scope, env.Secrets); err != nil {
		return err
	}
	env.Server, err = server.New(env.Settings, env.Secrets.Mask)
	return err
}

// A backstage carries the login and the server from one script to the next, as far as their settings allow.
type backstage struct {
	login     *login.Login
	secrets   *secrets.Set
	loginFor  string
	server    *server.Server
	serverFor string
}

// lend puts what the last script used in place of an environment's own.
func (b *backstage) lend(env *environment) {
	s := env.Settings
	if needed := fmt.Sprintf("%q", []any{s.File, s.Login, s.Target, s.BasicAuth}); needed != b.loginFor {
		b.login, b.secrets, b.loginFor = env.Login, env.Secrets, needed
	}
	if needed := fmt.Sprintf("%q", []any{s.File, env.Scope.Origins()}); needed != b.serverFor {
		b.close()
		b.server, b.serverFor = env.Server, needed
	}
	env.Login, env.Secrets, env.Server = b.login, b.secrets, b.server
}

func (b *backstage) close() { b.server.Stop() }
