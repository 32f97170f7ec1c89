package firefox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"

	"github.com/coder/websocket"
)

var errBrowserGone = errors.New("the browser has gone")

// An object is a command's parameters, or a part of them.
type object = map[string]any

// A refusal is the browser's answer to a command that it did not carry out.
type refusal struct{ code, message string }

func (r *refusal) Error() string { return r.code + ": " + r.message }

// A message is a reply or, without an id, an event.
type message struct {
	ID                     int
	Method, Error, Message string
	Params, Result         json.RawMessage
}

// A connection sends commands to a browser, and hands its events to one function.
type connection struct {
	socket *websocket.Conn
	// closed is closed when the browser has gone.
	closed chan struct{}

	mu      sync.Mutex
	lastID  int
	waiting map[int]chan message
}

func connect(ctx context.Context, address string) (*connection, error) {
	transport := &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		conn, err := new(net.Dialer).DialContext(ctx, network, address)
		if err != nil {
			return nil, err
		}
		return acknowledging(conn), nil
	}}
	socket, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: &http.Client{Transport: transport}}) //nolint:bodyclose // the socket owns it
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1)
	return &connection{socket: socket, closed: make(chan struct{}), waiting: map[int]chan message{}}, nil
}

// listen calls handle for each event, until the browser has gone. A reply is
// handed over only after the events before it, so handle must wait for none.
func (c *connection) listen(handle func(message)) {
	for {
		_, data, err := c.socket.Read(context.Background())
		if err != nil {
			return
		}
		var m message
		if json.Unmarshal(data, &m) != nil {
			continue
		}
		if m.Method != "" {
			handle(m)
		} else if reply := c.forget(m.ID); reply != nil {
			reply <- m
		}
	}
}

func (c *connection) forget(id int) chan message {
	c.mu.Lock()
	defer c.mu.Unlock()
	reply := c.waiting[id]
	delete(c.waiting, id)
	return reply
}

func (c *connection) send(method string, params object, reply chan message) (id int, err error) {
	c.mu.Lock()
	c.lastID++
	if id = c.lastID; reply != nil {
		c.waiting[id] = reply
	}
	c.mu.Unlock()
	data, err := json.Marshal(object{"id": id, "method": method, "params": params})
	if err != nil {
		return id, err
	}
	// A write that its context ends takes the socket with it, so it does not get the caller's.
	ctx, cancel := context.WithTimeout(context.Background(), startLimit)
	defer cancel()
	if c.socket.Write(ctx, websocket.MessageText, data) != nil {
		return id, errBrowserGone
	}
	return id, nil
}

// post sends a command and waits for no reply. If the browser has gone, the next call says so.
func (c *connection) post(method string, params object) { _, _ = c.send(method, params, nil) }

// call sends a command, and decodes the reply into result, unless that is nil.
func (c *connection) call(ctx context.Context, method string, params object, result any) error {
	reply := make(chan message, 1)
	id, err := c.send(method, params, reply)
	defer c.forget(id)
	if err != nil {
		return err
	}
	select {
	case m := <-reply:
		if m.Error != "" {
			return fmt.Errorf("%s: %w", method, &refusal{m.Error, m.Message})
		} else if result == nil {
			return nil
		}
		return json.Unmarshal(m.Result, result)
	case <-c.closed:
		return errBrowserGone
	case <-ctx.Done():
		return fmt.Errorf("%s: %w", method, ctx.Err())
	}
}
