package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/gui/fetch"
)

const pollEvery = 10 * time.Millisecond

// dial connects to the target's port.
func (s *Server) dial(ctx context.Context) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	return fetch.Dial(ctx, "tcp", net.JoinHostPort(s.target.Hostname(), cmp.Or(s.target.Port(), s.target.Scheme)))
}

func (s *Server) listens(ctx context.Context) bool {
	connection, err := s.dial(ctx)
	if err == nil {
		_ = connection.Close()
	}
	return err == nil
}

// answers asks for the target without credentials: any answer will do but a gateway's "not yet".
func (s *Server) answers(ctx context.Context) bool {
	transport := &http.Transport{
		DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) { return s.dial(ctx) },
		// Nothing secret is sent, and judging the certificate is the browser's job.
		TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true,
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.target.String(), nil)
	if err != nil {
		return false
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return false
	}
	_ = response.Body.Close()
	return !slices.Contains([]int{http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout}, response.StatusCode)
}

// await reports whether a condition came to hold before the time was up or the process exited.
func (p *process) await(ctx context.Context, patience time.Duration, holds func(context.Context) bool) bool {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for !holds(ctx) {
		select {
		case <-time.After(pollEvery):
		case <-p.Exited():
			return false
		case <-ctx.Done():
			return false
		}
	}
	return true
}

func (s *Server) awaitAnswer(ctx context.Context) error {
	switch p := s.process; {
	case p.await(ctx, s.settings.StartTimeout, s.answers):
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case p.HasExited():
		return s.fail(fmt.Sprintf("the start command ended (%s) before %s answered%s", p.ending(), s.target, p.output.last()))
	default:
		return s.fail(fmt.Sprintf("%s did not answer within %s of the start command; check its port, or raise start-timeout%s",
			s.target, s.settings.StartTimeout, p.output.last()))
	}
}
