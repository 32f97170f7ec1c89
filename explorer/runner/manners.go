package runner

import (
	"net/url"
	"time"

	"github.com/rummage-gui/rummage/gui"
)

// remoteGap is the least time between two steps that call on another machine of the app's.
const remoteGap = 200 * time.Millisecond

const mostTold = 20

// manners keeps a runner from flooding a remote app, and tells the user what was blocked.
type manners struct {
	calledRemote time.Time
	told         map[string]bool
}

func (m *manners) pause() time.Duration { return time.Until(m.calledRemote.Add(remoteGap)) }

func (m *manners) note(outcome gui.Outcome, env Environment) {
	for _, event := range outcome.Events {
		if event.Request == nil {
			continue
		}
		address, err := url.Parse(event.Request.URL)
		if err != nil || address.Host == "" {
			continue
		}
		origin := gui.Origin(address)
		switch {
		case event.Kind == gui.Requested && !gui.IsLoopback(address.Hostname()) && env.Scope.Owns(event.Request.URL):
			m.calledRemote = time.Now()
		case event.Kind != gui.Blocked:
		case !env.Scope.Avoids(event.Request.URL):
			m.tell(env, "Kept the app from reaching "+origin+"; if that is the app's own, allow it with --scope")
		// A pattern that was meant for a page can cripple the others.
		case event.Request.Purpose == gui.ForScript && env.Scope.Covers(event.Request.URL):
			m.tell(env, "Kept the app from loading its script "+address.EscapedPath()+"; if it needs that, narrow avoid.addresses")
		}
	}
}

func (m *manners) tell(env Environment, news string) {
	if m.told[news] || len(m.told) >= mostTold {
		return
	}
	if m.told == nil {
		m.told = map[string]bool{}
	}
	m.told[news] = true
	env.Log.Info(news)
}
