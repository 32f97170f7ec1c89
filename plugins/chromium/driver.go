package chromium

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// A driver is the web.Driver for one browser context. Its tabs are named by
// their DevTools sessions.
type driver struct {
	browser            *browser
	context            proto.BrowserBrowserContextID
	options            web.Options
	probe, workerGuard string
	activity           *web.Activity
	signs              web.Signs
	gate               web.Gate
	// sideways is whether the device has been turned.
	sideways atomic.Bool
	// borrowedAt is the address at which an Electron app's window was found, and leaving is set while its page is being left.
	borrowedAt string
	leaving    atomic.Bool

	// first is the session of the first tab, and is set when ready is closed.
	first string
	ready chan struct{}
}

// call sends a command to a tab. The browser refuses one only if the tab or
// its document has gone in the meantime.
func (d *driver) call(ctx context.Context, tab web.TabID, command proto.Request, result any) error {
	send := func(ctx context.Context) error { return gone(d.browser.call(ctx, string(tab), command, result)) }
	if t := d.browser.target(string(tab)); t != nil && !t.isTab() {
		return t.whileThere(ctx, send)
	}
	return send(ctx)
}

func gone(err error) error {
	const invalidParams, unknownMethod = -32602, -32601
	if refusal, ok := errors.AsType[*cdp.Error](err); ok && refusal.Code != unknownMethod &&
		(refusal.Code != invalidParams || !strings.HasPrefix(refusal.Message, "Invalid parameters")) {
		return errors.Join(web.ErrDocumentGone, err)
	}
	return err
}

func (d *driver) target(tab web.TabID) (*target, error) {
	if t := d.browser.target(string(tab)); t != nil {
		return t, nil
	}
	return nil, web.ErrDocumentGone
}

func (d *driver) Flush(ctx context.Context) { d.browser.flush(ctx) }

// load sends a command that starts a navigation, of which the browser tells only later.
func (d *driver) load(ctx context.Context, tab web.TabID, command proto.Request) error {
	t, err := d.target(tab)
	if err != nil {
		return err
	}
	d.activity.LoadExpected(tab, t.id)
	return d.call(ctx, tab, command, nil)
}

func (d *driver) Navigate(ctx context.Context, tab web.TabID, address string) error {
	return d.load(ctx, tab, proto.PageNavigate{URL: address})
}

func (d *driver) Reload(ctx context.Context, tab web.TabID) error {
	return d.load(ctx, tab, proto.PageReload{})
}

func (d *driver) StopLoading(ctx context.Context, tab web.TabID) error {
	return d.call(ctx, tab, proto.PageStopLoading{}, nil)
}

type history struct {
	CurrentIndex int
	Entries      []struct {
		ID  int
		URL string
	}
}

// entry returns the id of the page so many steps away, or 0 if it is not the app's.
func (h history) entry(delta int) int {
	if i := h.CurrentIndex + delta; i >= 0 && i < len(h.Entries) && h.Entries[i].URL != "about:blank" {
		return h.Entries[i].ID
	}
	return 0
}

func (d *driver) History(ctx context.Context, tab web.TabID) (back, forward bool, err error) {
	var h history
	err = d.call(ctx, tab, proto.PageGetNavigationHistory{}, &h)
	return h.entry(-1) != 0, h.entry(1) != 0, err
}

func (d *driver) Traverse(ctx context.Context, tab web.TabID, delta int) error {
	var h history
	if err := d.call(ctx, tab, proto.PageGetNavigationHistory{}, &h); err != nil {
		return err
	}
	return d.load(ctx, tab, proto.PageNavigateToHistoryEntry{EntryID: h.entry(delta)})
}

func (d *driver) Answer(ctx context.Context, tab web.TabID, accept bool, text string) error {
	// The next dialog may open before the reply comes, and must not be forgotten with this one.
	d.activity.DialogChanged(tab, nil)
	return d.call(ctx, tab, proto.PageHandleJavaScriptDialog{Accept: accept, PromptText: text}, nil)
}

func (d *driver) CloseTab(ctx context.Context, tab web.TabID) error {
	t, err := d.target(tab)
	if err != nil {
		return nil //nolint:nilerr // it has closed itself
	}
	if err := d.call(ctx, "", proto.TargetCloseTarget{TargetID: proto.TargetTargetID(t.id)}, nil); !errors.Is(err, web.ErrDocumentGone) {
		return err
	}
	return nil
}

func (d *driver) Screenshot(ctx context.Context, tab web.TabID) ([]byte, error) {
	command := proto.PageCaptureScreenshot{Format: proto.PageCaptureScreenshotFormatJpeg, Quality: new(70)}
	if d.options.Device != nil {
		var err error
		if command.Clip, err = d.inPagePixels(ctx, tab); err != nil {
			return nil, err
		}
	}
	var shot proto.PageCaptureScreenshotResult
	err := d.call(ctx, tab, command, &shot)
	return shot.Data, err
}

func (d *driver) BusyTime(ctx context.Context) (map[int]time.Duration, error) {
	if d.browser.isGuest {
		return d.ownBusyTime(ctx), nil
	}
	var info proto.SystemInfoGetProcessInfoResult
	if err := d.call(ctx, "", proto.SystemInfoGetProcessInfo{}, &info); err != nil {
		return nil, err
	}
	busy := map[int]time.Duration{}
	for _, process := range info.ProcessInfo {
		if process.Type == "renderer" {
			busy[process.ID] = time.Duration(process.CPUTime * float64(time.Second))
		}
	}
	return busy, nil
}

// returnsWithin is how long a function gets to return, before it is taken for the one that loops.
const returnsWithin = 400 * time.Millisecond

// Interrupt pauses the script, and steps out of one function after another until one does not return.
func (d *driver) Interrupt(ctx context.Context, tab web.TabID) ([]gui.Call, bool, error) {
	t, err := d.target(tab)
	if err != nil {
		return nil, false, err
	}
	t = t.stuck(ctx)
	t.pausing.Store(true)
	d.browser.post(t.session, proto.DebuggerSetBreakpointsActive{Active: true}, proto.DebuggerPause{})
	var stack []gui.Call
	select {
	case stack = <-t.pauses:
	case <-ctx.Done():
		return nil, false, ctx.Err()
	}
	for len(stack) > 1 {
		d.browser.post(t.session, proto.DebuggerStepOut{})
		select {
		case outer := <-t.pauses:
			if len(outer) == 0 || len(outer) >= len(stack) {
				return stack, false, nil
			}
			stack = outer
		case <-time.After(returnsWithin):
			return stack, false, nil
		case <-ctx.Done():
			return stack, false, nil
		}
	}
	return stack, false, nil
}

func (d *driver) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), startLimit/3)
	defer cancel()
	if err := d.browser.dispose(ctx, d); !errors.Is(err, errBrowserGone) {
		return err
	}
	return nil
}
