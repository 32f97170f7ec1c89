package firefox

import (
	"context"
	"errors"
	"regexp"
	"slices"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// A driver is the web.Driver for one user context. Its tabs and frames are named by their
// browsing contexts, and a document's realm is the token that the probe made up for it.
type driver struct {
	plugin   *Plugin
	browser  *browser
	options  web.Options
	activity *web.Activity
	gate     web.Gate
	probe    string

	userContext, preload string
	// spent is set once the browser can serve no further session.
	spent, closed bool
	histories     map[web.TabID]*history

	// The rest is guarded by the browser's lock.

	// parents has every browsing context that there has been; a tab's parent is "".
	parents map[string]string
	// tokens has the token of each live document, by the browser's name for its realm.
	tokens map[string]string
	// greeted has the browsing contexts whose new page has told of itself.
	greeted map[string]bool
	// loads has the navigation that each browsing context has under way.
	loads map[string]navigation
	// challenges has the status with which each request was last asked for a password.
	challenges map[string]int
	// opening is the address of the tab that a page has said it opens.
	opening string
	throws  []news
	// boundCookies are those for one port only.
	boundCookies []gui.Cookie
}

func newDriver(p *Plugin, b *browser, pace gui.Pace) *driver {
	return &driver{
		plugin: p, browser: b, options: p.options, probe: p.probe.Preload(pace),
		activity: web.NewActivity(&p.background), histories: map[web.TabID]*history{},
		parents: map[string]string{}, tokens: map[string]string{}, greeted: map[string]bool{}, loads: map[string]navigation{},
		challenges: map[string]int{},
	}
}

// open makes a user context with one tab.
func (d *driver) open(ctx context.Context) error {
	b := d.browser
	var made struct{ UserContext, Script string }
	if err := b.call(ctx, "browser.createUserContext", object{}, &made); err != nil {
		return err
	}
	d.userContext = made.UserContext
	ours := []string{d.userContext}
	size := object{"width": d.options.Width, "height": d.options.Height}
	b.hand(d)
	err := errors.Join(
		b.call(ctx, "script.addPreloadScript", object{"functionDeclaration": d.probe, "arguments": []object{channel()}, "userContexts": ours}, &made),
		b.call(ctx, "browsingContext.setViewport", object{"viewport": size, "devicePixelRatio": 1, "userContexts": ours}, nil),
		b.call(ctx, "browsingContext.create", object{"type": "tab", "userContext": d.userContext}, nil))
	d.preload = made.Script
	return err
}

// call sends a command about a tab or a document, which may have gone in the meantime.
func (d *driver) call(ctx context.Context, method string, params object, result any) error {
	err := d.browser.call(ctx, method, params, result)
	if refused, ok := errors.AsType[*refusal](err); ok && !slices.Contains([]string{"invalid argument", "unknown command"}, refused.code) {
		return errors.Join(web.ErrDocumentGone, err)
	}
	return err
}

// Flush has nothing to do, since a reply is handed over after the events that came before it.
func (*driver) Flush(context.Context) {}

func (d *driver) Gate() *web.Gate { return &d.gate }

func (d *driver) Answer(ctx context.Context, tab web.TabID, accept bool, text string) error {
	// The next dialog may open before the reply comes, and must not be forgotten with this one.
	d.activity.DialogChanged(tab, nil)
	return d.call(ctx, "browsingContext.handleUserPrompt", object{"context": tab, "accept": accept, "userText": text}, nil)
}

func (d *driver) CloseTab(ctx context.Context, tab web.TabID) error {
	if err := d.call(ctx, "browsingContext.close", object{"context": tab}, nil); !errors.Is(err, web.ErrDocumentGone) {
		return err
	}
	return nil
}

func (d *driver) Screenshot(ctx context.Context, tab web.TabID) ([]byte, error) {
	var shot struct{ Data []byte }
	err := d.call(ctx, "browsingContext.captureScreenshot", object{"context": tab, "format": object{"type": "image/jpeg", "quality": 0.7}}, &shot)
	return shot.Data, err
}

func (d *driver) BusyTime(ctx context.Context) (map[int]time.Duration, error) {
	return d.browser.process.busyTime(ctx)
}

var terminated = regexp.MustCompile(`Script terminated by timeout at:\r?\n((?s:.*?))\n\r?\n`)

// Interrupt closes every tab of the process for pages, which then stops the script
// and prints where it was. The protocol itself cannot reach a page that hangs.
func (d *driver) Interrupt(ctx context.Context, _ web.TabID) ([]gui.Call, bool, error) {
	d.spent = true
	d.browser.hand(nil)
	d.browser.process.output.Clear()
	d.browser.post("browsingContext.close", object{"context": d.browser.keeper})
	d.browser.post("browser.removeUserContext", object{"userContext": d.userContext})
	stack, err := d.browser.process.await(ctx, terminated)
	return parseStack(stack), true, err
}

func (d *driver) Close() error {
	if d.closed {
		return nil
	}
	d.closed = true
	ctx, cancel := context.WithTimeout(context.Background(), startLimit/6)
	defer cancel()
	b := d.browser
	// Making sure that the process for pages answers also waits for the last of its events.
	if d.spent || errors.Join(
		b.call(ctx, "browser.removeUserContext", object{"userContext": d.userContext}, nil),
		b.call(ctx, "script.removePreloadScript", object{"script": d.preload}, nil),
		b.call(ctx, "script.evaluate", object{"expression": "0", "target": object{"context": b.keeper}, "awaitPromise": false}, nil)) != nil {
		return d.plugin.stop(b)
	}
	b.hand(nil)
	d.plugin.putIdle(b)
	return nil
}
