package chromium

import (
	"context"
	"strings"
	"sync"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/proto"
)

// A browser routes the events of one process to the sessions in it.
type browser struct {
	*connection
	process  *process
	identity proto.BrowserGetVersionResult

	mu sync.Mutex
	// drivers is by browser context, and targets by DevTools session.
	drivers map[proto.BrowserBrowserContextID]*driver
	targets map[string]*target
}

// autoAttach holds each new target until it is set up, so that its first request and error are seen.
func autoAttach() proto.Request {
	return proto.TargetSetAutoAttach{AutoAttach: true, WaitForDebuggerOnStart: true, Flatten: true}
}

func newBrowser(process *process) *browser {
	b := &browser{
		connection: connect(process.pipe), process: process,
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
	b.post("", autoAttach())
	return b
}

// open gives a driver a browser context with one tab.
func (b *browser) open(ctx context.Context, d *driver) error {
	if d.options.Access.SelfSigned {
		b.post("", proto.SecuritySetIgnoreCertificateErrors{Ignore: true})
	}
	if err := b.call(ctx, "", proto.BrowserGetVersion{}, &b.identity); err != nil {
		return err
	}
	var created proto.TargetCreateBrowserContextResult
	if err := b.call(ctx, "", newContext(d.options.Access), &created); err != nil {
		return err
	}
	d.context = created.BrowserContextID
	b.mu.Lock()
	b.drivers[d.context] = d
	b.mu.Unlock()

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
		on(event, b.attached)
	case "Target.detachedFromTarget":
		on(event, func(e struct{ SessionID string }) {
			if t := b.target(e.SessionID); t != nil {
				b.mu.Lock()
				delete(b.targets, e.SessionID)
				b.mu.Unlock()
				t.activity.TabClosed(t.tab())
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
	TargetInfo struct {
		TargetID         string
		Type             string
		BrowserContextID proto.BrowserBrowserContextID
	}
}

func (b *browser) attached(e attachment) {
	b.mu.Lock()
	d := b.drivers[e.TargetInfo.BrowserContextID]
	var t *target
	if d != nil {
		t = newTarget(d, e.SessionID, e.TargetInfo.TargetID)
		b.targets[e.SessionID] = t
	}
	b.mu.Unlock()

	switch {
	case t == nil:
	case e.TargetInfo.Type == "page":
		t.setUpTab()
	default:
		t.setUpWorker()
	}
	b.post(e.SessionID, proto.RuntimeRunIfWaitingForDebugger{})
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

// dispose closes a driver's tabs, even ones that hang.
func (b *browser) dispose(ctx context.Context, d *driver) error {
	b.mu.Lock()
	delete(b.drivers, d.context)
	for session, t := range b.targets {
		if t.driver == d {
			delete(b.targets, session)
		}
	}
	b.mu.Unlock()
	return b.call(ctx, "", proto.TargetDisposeBrowserContext{BrowserContextID: d.context}, nil)
}
