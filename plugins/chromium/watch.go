package chromium

import (
	"context"
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// An onlooker turns the events of a tab that a person uses into signs.
type onlooker struct {
	*target
	// requested is the address that the page itself last asked for.
	requested string
	// leaving is set from the start of a navigation until its page comes.
	leaving bool
	// offered is the open dialog's default text, and closing is set if it asks about closing the window.
	offered    string
	closing    bool
	traversals atomic.Int32
}

// watch ends a tab's set-up: a binding that is added earlier misses a pop-up's first window.
func (t *target) watch() {
	t.onlooker = &onlooker{target: t}
	t.browser.post(t.session, proto.RuntimeAddBinding{Name: web.TellBinding})
	if t.options.Headed {
		// A fixed viewport would be cut off on a small screen, and would not follow the window.
		t.browser.post(t.session, proto.EmulationClearDeviceMetricsOverride{})
	}
}

func (o *onlooker) see(event *cdp.Event) {
	type frame struct{ ID, URL, URLFragment string }
	switch event.Method {
	case "Runtime.bindingCalled":
		on(event, o.told)
	case "Page.frameRequestedNavigation":
		on(event, func(e struct{ FrameID, URL, Disposition string }) {
			if e.Disposition == "currentTab" {
				o.leaving = true
			}
			if e.FrameID == o.id && e.Disposition == "currentTab" {
				o.requested = e.URL
			}
		})
	case "Page.frameStartedNavigating":
		on(event, o.navigating)
	case "Page.frameNavigated":
		on(event, func(e struct{ Frame frame }) { o.arrived(e.Frame.ID, e.Frame.URL+e.Frame.URLFragment) })
	case "Page.navigatedWithinDocument":
		on(event, func(e struct{ FrameID, URL string }) { o.arrived(e.FrameID, e.URL) })
	case "Page.frameStoppedLoading":
		// Two entries may have one address, and by now the history is surely up to date.
		o.signs.Add(web.Sign{Tab: o.tab(), Entry: o.entry("")})
	case "Page.javascriptDialogOpening":
		on(event, func(e struct{ Type, DefaultPrompt string }) {
			o.offered, o.closing = e.DefaultPrompt, e.Type == "beforeunload" && !o.leaving
		})
	case "Page.javascriptDialogClosed":
		on(event, o.answered)
	}
}

func (o *onlooker) told(e struct {
	Name, Payload      string
	ExecutionContextID proto.RuntimeExecutionContextID
},
) {
	doc := o.activity.Document(o.tab(), func(doc *web.Document) bool {
		return realmOf(doc).id == e.ExecutionContextID
	})
	if doc != nil && e.Name == web.TellBinding {
		o.signs.Add(web.Sign{Tab: o.tab(), Document: doc, Told: e.Payload})
	}
}

func (o *onlooker) navigating(e struct{ FrameID, URL, NavigationType string }) {
	o.leaving = true
	if strings.HasPrefix(e.NavigationType, "history") {
		o.traversals.Add(1)
		o.did(gui.Back, "")
		return
	}
	if e.FrameID != o.id {
		return
	}
	byPage := o.requested != "" && withoutQuery(o.requested) == withoutQuery(e.URL)
	o.requested = ""
	switch {
	case byPage:
	case strings.HasPrefix(e.NavigationType, "reload"):
		o.did(gui.Reload, "")
	default:
		o.did(gui.Open, e.URL)
	}
}

func withoutQuery(address string) string { return address[:strings.IndexAny(address+"?", "?#")] }

func (o *onlooker) answered(e struct {
	Result    bool
	UserInput string
},
) {
	switch {
	case o.closing:
	case !e.Result:
		o.did(gui.Dismiss, "")
	case e.UserInput == o.offered:
		o.did(gui.Accept, "")
	default:
		o.did(gui.Accept, e.UserInput)
	}
}

func (o *onlooker) did(kind gui.Kind, text string) {
	o.signs.Add(web.Sign{Tab: o.tab(), Action: gui.Action{Kind: kind, Text: text}})
}

func (o *onlooker) arrived(frame, address string) {
	o.leaving = false
	if address == o.requested {
		o.requested = ""
	}
	if frame != o.id || !strings.HasPrefix(address, "http") {
		address = ""
	}
	o.signs.Add(web.Sign{Tab: o.tab(), Entry: o.entry(address)})
}

// entry asks for the tab's place in its history, until that is at the address,
// if one is given: a page tells of its arrival before the history knows.
func (o *onlooker) entry(address string) <-chan int {
	entry, traversals := make(chan int, 1), o.traversals.Load()
	go func() {
		defer close(entry)
		ctx, cancel := context.WithTimeout(context.Background(), 500*time.Millisecond)
		defer cancel()
		for ; ctx.Err() == nil && o.browser.target(o.session) != nil; time.Sleep(2 * time.Millisecond) {
			var h history
			err := o.call(ctx, o.tab(), proto.PageGetNavigationHistory{}, &h)
			if o.Flush(ctx); o.traversals.Load() != traversals {
				return // the answer may be about the next move
			}
			if i := h.CurrentIndex; err == nil && i >= 0 && i < len(h.Entries) && (address == "" || h.Entries[i].URL == address) {
				entry <- i
				return
			}
		}
	}()
	return entry
}

func (d *driver) Signs() *web.Signs { return &d.signs }

func (d *driver) HasOpener(ctx context.Context, tab web.TabID) bool {
	var reply struct{ TargetInfo struct{ OpenerID string } }
	// A tab that has gone already was a pop-up: nobody is that fast.
	return d.call(ctx, tab, proto.TargetGetTargetInfo{}, &reply) != nil || reply.TargetInfo.OpenerID != ""
}
