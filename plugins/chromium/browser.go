package chromium

import (
	"context"
	"maps"
	"strings"
	"sync"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/internal/child"
)

// A browser routes the events of one connection to the sessions on it.
type browser struct {
	*connection
	// stop ends the browser if it is ours, and hangs up if not.
	stop func() error
	// isGuest is set if somebody else started it.
	isGuest  bool
	identity proto.BrowserGetVersionResult
	// folder is for generated files.
	folder *child.Scratch

	mu sync.Mutex
	// drivers is by browser context, and targets by DevTools session.
	drivers map[proto.BrowserBrowserContextID]*driver
	targets map[string]*target
	serials int
}

// autoAttach holds each new target until it is set up, so that its first request and error are seen.
func autoAttach() proto.Request {
	return proto.TargetSetAutoAttach{AutoAttach: true, WaitForDebuggerOnStart: true, Flatten: true}
}

func newBrowser(transport cdp.WebSocketable, stop func() error) *browser {
	b := &browser{
		connection: connect(transport), stop: stop,
		drivers: map[proto.BrowserBrowserContextID]*driver{}, targets: map[string]*target{},
	}
	go func() {
		b.listen(b.route)
		b.mu.Lock()
		defer b.mu.Unlock()
		for _, d := range b.drivers {
			d.activity.Lost(errBrowserGone)
		}
	}()
	return b
}

// introduce finds out what the browser is, and asks to hear of new targets, once.
func (b *browser) introduce(ctx context.Context) error {
	if b.identity.Product != "" {
		return nil
	}
	if err := b.call(ctx, "", proto.BrowserGetVersion{}, &b.identity); err != nil {
		return err
	}
	if b.sharedWithUser() {
		return b.call(ctx, "", proto.TargetSetDiscoverTargets{Discover: true}, nil)
	}
	return b.call(ctx, "", autoAttach(), nil)
}

func (b *browser) register(context proto.BrowserBrowserContextID, d *driver) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.drivers[context] = d
}

// open gives a driver a browser context with one tab.
func (b *browser) open(ctx context.Context, d *driver) error {
	if err := b.introduce(ctx); err != nil {
		return err
	}
	if b.isElectron() {
		return b.borrow(ctx, d)
	}
	if d.options.Access.SelfSigned && !b.isGuest {
		b.post("", proto.SecuritySetIgnoreCertificateErrors{Ignore: true})
	}
	var created proto.TargetCreateBrowserContextResult
	command := newContext(d.options.Access)
	command.DisposeOnDetach = true
	if err := b.call(ctx, "", command, &created); err != nil {
		return err
	}
	d.context = created.BrowserContextID
	b.register(d.context, d)

	// A person's browser lets a click copy without asking, and apps count on it.
	b.post("", proto.BrowserSetPermission{
		Permission: &proto.BrowserPermissionDescriptor{Name: "clipboard-write"},
		Setting:    proto.BrowserPermissionSettingGranted, BrowserContextID: d.context,
	})
	err := b.send(ctx, "",
		proto.BrowserSetDownloadBehavior{Behavior: proto.BrowserSetDownloadBehaviorBehaviorDeny, BrowserContextID: d.context},
		proto.TargetCreateTarget{URL: "about:blank", BrowserContextID: d.context})
	if err != nil {
		return err
	}
	return b.awaitTab(ctx, d)
}

func (b *browser) awaitTab(ctx context.Context, d *driver) error {
	select {
	case <-d.ready:
		// Commands are answered in order, so this one waits for the tab's set-up.
		return b.call(ctx, d.first, proto.RuntimeRunIfWaitingForDebugger{}, nil)
	case <-b.closed:
		return errBrowserGone
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (b *browser) route(event *cdp.Event) {
	switch event.Method {
	case "Target.attachedToTarget":
		on(event, func(e attachment) { b.attached(e, b.target(event.SessionID)) })
	case "Target.targetCreated":
		on(event, b.discovered)
	case "Target.detachedFromTarget":
		on(event, func(e struct{ SessionID string }) {
			if t := b.target(e.SessionID); t != nil {
				b.mu.Lock()
				delete(b.targets, e.SessionID)
				b.mu.Unlock()
				t.detached()
			}
		})
	default:
		if t := b.target(event.SessionID); t != nil {
			t.handle(event)
		}
	}
}

type attachment struct {
	SessionID  string
	TargetInfo targetInfo
}

type targetInfo struct {
	TargetID, Type, URL, ParentFrameID string
	BrowserContextID                   proto.BrowserBrowserContextID
}

// attached sets up a target that is ours. holder is the target that it was found in, if any.
func (b *browser) attached(e attachment, holder *target) {
	defer b.post(e.SessionID, proto.RuntimeRunIfWaitingForDebugger{})
	info := e.TargetInfo
	b.mu.Lock()
	d := b.drivers[info.BrowserContextID]
	if d == nil {
		b.mu.Unlock()
		return
	}
	t := newTarget(d, e.SessionID, info.TargetID)
	b.serials++
	t.serial = b.serials
	if info.Type == "page" {
		t.top = t
	} else if info.Type == "iframe" && holder != nil {
		t.top = holder.top
	}
	b.targets[e.SessionID] = t
	b.mu.Unlock()

	switch {
	case t.isTab():
		t.setUpTab()
	case t.top != nil:
		t.setUpFrame(info.ParentFrameID)
	default:
		t.setUpWorker(info.Type)
	}
}

func (b *browser) target(session string) *target {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.targets[session]
}

func (b *browser) targetsOf(d *driver) (targets []*target) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, t := range b.targets {
		if t.driver == d {
			targets = append(targets, t)
		}
	}
	return targets
}

func (b *browser) version() string {
	_, number, _ := strings.Cut(b.identity.Product, "/")
	return number
}

func (b *browser) forget(d *driver) {
	b.mu.Lock()
	defer b.mu.Unlock()
	maps.DeleteFunc(b.drivers, func(_ proto.BrowserBrowserContextID, each *driver) bool { return each == d })
	maps.DeleteFunc(b.targets, func(_ string, t *target) bool { return t.driver == d })
}

// dispose closes a driver's tabs, even ones that hang.
func (b *browser) dispose(ctx context.Context, d *driver) error {
	if b.isElectron() {
		return b.giveBack(ctx, d)
	}
	b.forget(d)
	return b.call(ctx, "", proto.TargetDisposeBrowserContext{BrowserContextID: d.context}, nil)
}
