package chromium

import (
	"strings"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

func (d *driver) Gate() *web.Gate { return &d.gate }

func newContext(access gui.Access) proto.TargetCreateBrowserContext {
	if access.Proxy == nil {
		return proto.TargetCreateBrowserContext{}
	}
	return proto.TargetCreateBrowserContext{
		ProxyServer: access.Proxy.Scheme + "://" + access.Proxy.Host,
		// Left alone, the browser would go round the proxy for this machine, where most apps under test are.
		ProxyBypassList: strings.Join(append([]string{"<-loopback>"}, access.Bypass...), ";"),
	}
}

// signsRequests reports whether any request may need something added, or a password.
func signsRequests(access gui.Access) bool {
	return len(access.Headers) > 0 || access.Basic != nil || access.Proxy != nil && access.Proxy.User != nil
}

// headersFor returns a request's headers with the user's, or nil to leave them.
// They hold for one hop: a redirect is paused, and decided, anew.
func (t *target) headersFor(e networkEvent) []*proto.FetchHeaderEntry {
	added := t.options.Access.Headers
	if len(added) == 0 || !t.options.Scope.Covers(e.Request.URL) {
		return nil
	}
	var headers []*proto.FetchHeaderEntry
	replaced := map[string]bool{}
	for name, value := range added {
		replaced[strings.ToLower(name)] = true
		headers = append(headers, &proto.FetchHeaderEntry{Name: name, Value: value})
	}
	for name, value := range e.Request.Headers {
		if !replaced[strings.ToLower(name)] {
			headers = append(headers, &proto.FetchHeaderEntry{Name: name, Value: value})
		}
	}
	return headers
}

type challenge struct {
	RequestID     proto.FetchRequestID
	AuthChallenge struct{ Source, Origin string }
}

func (t *target) challenged(e challenge) {
	answer := &proto.FetchAuthChallengeResponse{Response: proto.FetchAuthChallengeResponseResponseCancelAuth}
	if user := t.gate.Password(t.options, string(e.RequestID), e.AuthChallenge.Origin, e.AuthChallenge.Source == "Proxy"); user != nil {
		answer.Response, answer.Username = proto.FetchAuthChallengeResponseResponseProvideCredentials, user.Username()
		answer.Password, _ = user.Password()
	}
	t.browser.post(t.session, proto.FetchContinueWithAuth{RequestID: e.RequestID, AuthChallengeResponse: answer})
}

func emptyPage(id proto.FetchRequestID) proto.Request {
	return proto.FetchFulfillRequest{
		RequestID: id, ResponseCode: 200, Body: []byte("<!doctype html>"),
		ResponseHeaders: []*proto.FetchHeaderEntry{{Name: "Content-Type", Value: "text/html"}, {Name: "Cache-Control", Value: "no-store"}},
	}
}
