package chromium

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/proto"
)

var errBrowserGone = errors.New("the browser has gone")

// A connection sends commands to a browser, and hands its events to one function.
type connection struct {
	client    *cdp.Client
	transport cdp.WebSocketable
	posted    atomic.Int32
	flushes   chan struct{}
	// closed is closed when the browser has gone.
	closed chan struct{}
}

func connect(transport cdp.WebSocketable) *connection {
	return &connection{
		client: cdp.New().Start(transport), transport: transport,
		flushes: make(chan struct{}), closed: make(chan struct{}),
	}
}

// listen calls handle for each event, until the browser has gone. handle must
// not wait for a reply: none is read until it returns.
func (c *connection) listen(handle func(*cdp.Event)) {
	defer close(c.closed)
	for {
		select {
		case event, ok := <-c.client.Event():
			if !ok {
				return
			}
			handle(event)
		case <-c.flushes:
		}
	}
}

// flush returns once each event that came before the latest reply has been handled.
func (c *connection) flush(ctx context.Context) {
	select {
	case c.flushes <- struct{}{}:
	case <-c.closed:
	case <-ctx.Done():
	}
}

// call sends a command to a target's session, or without one to the browser,
// and decodes the reply into result, unless that is nil.
func (c *connection) call(ctx context.Context, session string, command proto.Request, result any) error {
	reply, err := c.client.Call(ctx, session, command.ProtoReq(), command)
	var refusal *cdp.Error
	switch {
	case errors.As(err, &refusal) || err != nil && ctx.Err() != nil:
		return fmt.Errorf("%s: %w", command.ProtoReq(), err)
	case err != nil:
		return errBrowserGone
	case result == nil:
		return nil
	default:
		return json.Unmarshal(reply, result)
	}
}

// post sends commands, in order, and waits for no reply. The client drops a
// reply whose id it does not know, and counts its own ids upwards.
func (c *connection) post(session string, commands ...proto.Request) {
	for _, command := range commands {
		id := -1 - int(c.posted.Add(1)&(1<<30-1))
		message, err := json.Marshal(cdp.Request{ID: id, SessionID: session, Method: command.ProtoReq(), Params: command})
		if err == nil {
			// If the browser has gone, the next call says so.
			_ = c.transport.Send(message)
		}
	}
}

// send posts all the commands but the last, and waits for that one.
func (c *connection) send(ctx context.Context, session string, commands ...proto.Request) error {
	last := len(commands) - 1
	c.post(session, commands[:last]...)
	return c.call(ctx, session, commands[last], nil)
}

// on decodes an event's parameters for a handler. Rod's own event types are
// older than the browser, and some no longer decode.
func on[T any](event *cdp.Event, handle func(T)) {
	var params T
	if json.Unmarshal(event.Params, &params) == nil {
		handle(params)
	}
}
