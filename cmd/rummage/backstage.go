package main

import (
	"fmt"
	"net/http"
	"net/url"

	"github.com/rummage-gui/rummage/explorer/runner"
	"github.com/rummage-gui/rummage/explorer/runner/login"
	"github.com/rummage-gui/rummage/explorer/runner/secrets"
	"github.com/rummage-gui/rummage/explorer/runner/server"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/fetch"
	"github.com/rummage-gui/rummage/oracle/source"
)

// loadBackstage gives an environment its login and its server, neither of which has run yet,
// and returns a client that gets to the app as the browser does.
func loadBackstage(env *runner.Environment) (*http.Client, error) {
	env.Secrets = &secrets.Set{}
	access, err := login.Access(env.Settings, env.Secrets)
	if err != nil {
		return nil, err
	}
	if env.Login, err = login.Load(env.Settings, env.Scope, env.Secrets); err != nil {
		return nil, err
	}
	client := fetch.NewClient(env.Scope, access, func(address *url.URL) []gui.Cookie { return env.Login.CookiesFor(address) })
	env.Sources = source.NewLibrary(env.Scope, client)
	env.Server, err = server.New(env.Settings, env.Secrets.Mask)
	return client, err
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
