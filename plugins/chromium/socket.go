package chromium

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/coder/websocket"
)

// An Endpoint is where a running browser is reached. It prints without its
// path, query and user, where grids put their tokens.
type Endpoint struct{ address url.URL }

// ParseEndpoint reads a port, a host and port, or an http or ws address.
func ParseEndpoint(text string) (*Endpoint, error) {
	text = strings.TrimSpace(text)
	if _, err := strconv.Atoi(text); err == nil {
		text = "127.0.0.1:" + text
	}
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	address, err := url.Parse(text)
	if err == nil && address.Port() != "" {
		_, err = strconv.ParseUint(address.Port(), 10, 16)
	}
	if err != nil || address.Hostname() == "" || !slices.Contains([]string{"http", "https", "ws", "wss"}, address.Scheme) {
		return nil, errors.New("expected a debugging port such as 9222, a host and port, or an http, https, ws or wss address")
	}
	return &Endpoint{*address}, nil
}

func (e *Endpoint) String() string { return e.address.Scheme + "://" + e.address.Host }

// socketAddress asks an http endpoint where its socket is.
func (e *Endpoint) socketAddress(ctx context.Context) (string, error) {
	if strings.HasPrefix(e.address.Scheme, "ws") {
		return e.address.String(), nil
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, e.address.JoinPath("json", "version").String(), nil)
	if err != nil {
		return "", err
	}
	response, err := direct().Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	var version struct{ WebSocketDebuggerURL string }
	_ = json.NewDecoder(io.LimitReader(response.Body, 1<<20)).Decode(&version)
	told, err := url.Parse(version.WebSocketDebuggerURL)
	if err != nil || told.Host == "" {
		return "", fmt.Errorf("it answered %d, and not as a debugging port does", response.StatusCode)
	}
	// A browser behind a tunnel or in a container does not know the address that it is reached by.
	address := e.address
	address.Scheme, address.Path, address.RawPath = strings.Replace(address.Scheme, "http", "ws", 1), told.Path, ""
	if address.RawQuery == "" {
		address.RawQuery = told.RawQuery
	}
	return address.String(), nil
}

// direct follows no redirect, which could hand a token to another host.
func direct() *http.Client {
	return &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
}

func (e *Endpoint) dial(ctx context.Context) (*socket, error) {
	var conn *websocket.Conn
	address, err := e.socketAddress(ctx)
	if err == nil {
		conn, _, err = websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: direct()}) //nolint:bodyclose // the library does
	}
	if quoting, ok := errors.AsType[*url.Error](err); ok {
		err = quoting.Err
	}
	if err != nil {
		return nil, fmt.Errorf("no browser could be reached at %s: %w\n  start Chromium or the Electron app with --remote-debugging-port", e, err)
	}
	conn.SetReadLimit(-1)
	return &socket{conn}, nil
}

// A socket is a cdp.WebSocketable.
type socket struct{ conn *websocket.Conn }

func (s *socket) Send(message []byte) error {
	ctx, cancel := context.WithTimeout(context.Background(), startLimit)
	defer cancel()
	return s.conn.Write(ctx, websocket.MessageText, message)
}

func (s *socket) Read() ([]byte, error) {
	_, message, err := s.conn.Read(context.Background())
	return message, err
}
