package chromium

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/proto"
)

// WindowAddress returns the address that the window of an Electron app shows.
func WindowAddress(ctx context.Context, endpoint *Endpoint) (string, error) {
	b, err := join(ctx, endpoint)
	if err != nil {
		return "", err
	}
	defer b.stop() //nolint:errcheck // the address has been read by then
	if !b.isElectron() {
		return "", fmt.Errorf("%s %w", endpoint, ErrNoApp)
	}
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	window, err := b.appWindow(ctx)
	return window.URL, err
}

// ErrNoApp means that an endpoint has no window of its own to test.
var ErrNoApp = errors.New("is a browser, not an Electron app, and its tabs are left alone")

func (b *browser) appWindow(ctx context.Context) (targetInfo, error) {
	var all struct{ TargetInfos []targetInfo }
	if err := b.call(ctx, "", proto.TargetGetTargets{}, &all); err != nil {
		return targetInfo{}, err
	}
	for _, info := range all.TargetInfos {
		if info.Type == "page" && strings.Contains(info.URL, "://") && !strings.HasPrefix(info.URL, "devtools:") {
			return info, nil
		}
	}
	return targetInfo{}, errors.New("the app has no window that shows a page")
}

// borrow gives a driver the window of an Electron app, which has no contexts and opens no tabs on request.
func (b *browser) borrow(ctx context.Context, d *driver) error {
	if d.options.Access.Proxy != nil {
		return errors.New("an Electron app that is running cannot be given a proxy; start it with --proxy-server")
	}
	window, err := b.appWindow(ctx)
	if err != nil {
		return err
	}
	// The windows that were there have been announced by now, and passed over.
	b.flush(ctx)
	d.borrowedAt = window.URL
	b.register(window.BrowserContextID, d)
	b.post("", proto.BrowserSetDownloadBehavior{Behavior: proto.BrowserSetDownloadBehaviorBehaviorDeny})
	if err := b.call(ctx, "", proto.TargetAttachToTarget{TargetID: proto.TargetTargetID(window.TargetID), Flatten: true}, nil); err != nil {
		return err
	}
	if err := b.awaitTab(ctx, d); err != nil {
		return err
	}
	return d.empty(ctx)
}

// empty leaves the borrowed window's page, whatever that has to say to it, so that the next is loaded anew.
func (d *driver) empty(ctx context.Context) error {
	d.leaving.Store(true)
	defer d.leaving.Store(false)
	// The evaluation is answered only once the page has gone.
	err := d.browser.call(ctx, d.first, proto.PageNavigate{URL: "about:blank"}, nil)
	if err == nil {
		err = d.browser.call(ctx, d.first, proto.RuntimeEvaluate{Expression: "0"}, nil)
	}
	d.browser.flush(ctx)
	return err
}

// giveBack closes the windows that the session opened, and leaves the app's own as it was found.
func (b *browser) giveBack(ctx context.Context, d *driver) error {
	defer b.forget(d)
	b.post("", proto.BrowserSetDownloadBehavior{Behavior: proto.BrowserSetDownloadBehaviorBehaviorDefault})
	for _, t := range b.targetsOf(d) {
		if t.pausing.Load() {
			b.post(t.session, proto.DebuggerSetSkipAllPauses{Skip: true}, proto.DebuggerResume{TerminateOnResume: true}, proto.RuntimeTerminateExecution{})
		}
		if t.isTab() && t.session != d.first {
			b.post("", proto.TargetCloseTarget{TargetID: proto.TargetTargetID(t.id)})
		}
	}
	if b.target(d.first) == nil {
		return nil // The app has closed it.
	}
	b.post(d.first, proto.PageHandleJavaScriptDialog{})
	gently, cancel := context.WithTimeout(ctx, 5*time.Second)
	defer cancel()
	if d.empty(gently) != nil {
		// It has hung again, and only a new process will show a page.
		b.post(d.first, proto.PageCrash{})
	}
	b.post(d.first, proto.PageDisable{}, proto.FetchDisable{}, proto.TargetSetAutoAttach{Flatten: true})
	err := b.call(ctx, d.first, proto.PageNavigate{URL: d.borrowedAt}, nil)
	if err == nil {
		err = b.call(ctx, d.first, proto.RuntimeEvaluate{Expression: "0"}, nil)
	}
	b.post("", proto.TargetDetachFromTarget{SessionID: proto.TargetSessionID(d.first)})
	return err
}
