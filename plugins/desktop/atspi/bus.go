package atspi

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/godbus/dbus/v5"
)

const (
	prefix     = "org.a11y.atspi."
	accessible = prefix + "Accessible"
	rootPath   = "/org/a11y/atspi/accessible/root"
)

// A Ref names an object of an app.
type Ref struct {
	Name string
	Path dbus.ObjectPath
}

// A Bus is a connection to a private message bus, on which apps show their widgets.
type Bus struct {
	conn *dbus.Conn
	// stir is called for each sign that an app is changing.
	stir             func()
	asked, answered  atomic.Int64
	nodes            map[Ref]*Node
	nodesMu, eventMu sync.Mutex

	apps  []*app
	stale map[Ref]reach
	// showing has the nodes that have said so, whether or not they are in a tree.
	showing map[Ref]bool
	// ticking has the nodes that change by themselves, and are not waited for.
	ticking map[Ref]bool
}

// An app is one program on the bus.
type app struct {
	root    Ref
	process int
	toolkit Toolkit
}

// Connect joins the bus at address, which apps know as theirs. It calls stir, from any goroutine, for each event.
func Connect(ctx context.Context, address, theirs string, stir func()) (*Bus, error) {
	b := &Bus{stir: stir, nodes: map[Ref]*Node{}, stale: map[Ref]reach{}, showing: map[Ref]bool{}, ticking: map[Ref]bool{}}
	conn, err := dbus.Dial(address, dbus.WithSignalHandler(listener{b}))
	if err != nil {
		return nil, err
	}
	b.conn = conn
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if err = conn.Auth(nil); err == nil {
		err = conn.Hello()
	}
	if err == nil {
		err = errors.Join(b.subscribe(), b.serveRegistry(theirs))
	}
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return b, nil
}

// Close leaves the bus.
func (b *Bus) Close() error { return b.conn.Close() }

// Check returns an error unless the bus itself answers.
func (b *Bus) Check(ctx context.Context) error {
	return b.conn.BusObject().CallWithContext(ctx, "org.freedesktop.DBus.GetId", 0).Err
}

// Ping returns once the main loop of each app has come round.
func (b *Bus) Ping(ctx context.Context) error {
	for _, app := range b.running() {
		// An app that has just left is no error.
		b.ask(ctx, app.root, accessible+".GetRole").into(new(uint32))
	}
	return context.Cause(ctx)
}

// Progress counts the answers so far, and says whether one is still awaited.
func (b *Bus) Progress() (answers int64, waiting bool) {
	answers = b.answered.Load()
	return answers, b.asked.Load() > answers
}

// Processes lists the ids of the apps' processes.
func (b *Bus) Processes() []int {
	var ids []int
	for _, app := range b.running() {
		ids = append(ids, app.process)
	}
	return ids
}

// IsAny reports whether any of the nodes is in a state at this moment.
func (b *Bus) IsAny(ctx context.Context, nodes []*Node, state States) (is bool) {
	var questions []question
	for _, n := range nodes {
		questions = append(questions, b.ask(ctx, n.Ref, accessible+".GetState"))
	}
	for _, q := range questions {
		is = q.states()&state != 0 || is
	}
	return is
}

// SetText replaces a field's text.
func (b *Bus) SetText(ctx context.Context, n *Node, text string) (done bool) {
	if n.Has("EditableText") {
		b.ask(ctx, n.Ref, prefix+"EditableText.SetTextContents", text).into(&done)
	}
	return done
}

// Focus gives a widget the focus within its window.
func (b *Bus) Focus(ctx context.Context, n *Node) (done bool) {
	if n.Has("Component") {
		b.ask(ctx, n.Ref, prefix+"Component.GrabFocus").into(&done)
	}
	return done
}

// SetNumber moves a slider.
func (b *Bus) SetNumber(ctx context.Context, n *Node, value float64) (done bool) {
	return b.ask(ctx, n.Ref, "org.freedesktop.DBus.Properties.Set", prefix+"Value", "CurrentValue", dbus.MakeVariant(value)).into()
}

func (b *Bus) running() []*app {
	b.eventMu.Lock()
	defer b.eventMu.Unlock()
	return slices.Clone(b.apps)
}

// A question is a call that has been sent. Several are asked before the first answer is read.
type question struct {
	bus  *Bus
	call *dbus.Call
}

func (b *Bus) ask(ctx context.Context, of Ref, method string, args ...any) question {
	b.asked.Add(1)
	return question{b, b.conn.Object(of.Name, of.Path).GoWithContext(ctx, method, 0, nil, args...)}
}

func (b *Bus) property(ctx context.Context, of Ref, face, name string) question {
	return b.ask(ctx, of, "org.freedesktop.DBus.Properties.Get", prefix+face, name)
}

// into waits for the answer. It reports false if there is none, as when the widget has gone.
func (q question) into(values ...any) bool {
	<-q.call.Done
	q.bus.answered.Add(1)
	return q.call.Store(values...) == nil
}

// states waits for the answer to GetState.
func (q question) states() States {
	var words []uint32
	if !q.into(&words) || len(words) < 2 {
		return 0
	}
	return States(words[0]) | States(words[1])<<32
}
