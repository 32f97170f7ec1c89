package chromium

import (
	"context"
	"strings"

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
	offered string
	closing bool
}

// watch comes before the rest of a tab's set-up, so that the probe finds its binding.
func (t *target) watch() {
	t.onlooker = &onlooker{target: t}
	t.browser.post(t.session, proto.RuntimeAddBinding{Name: web.TellBinding})
}

func (o *onlooker) see(event *cdp.Event) {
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
	case "Page.frameNavigated", "Page.navigatedWithinDocument":
		o.leaving = false
		o.signs.Add(web.Sign{Tab: o.tab(), Moved: true})
		if event.Method == "Page.navigatedWithinDocument" {
			on(event, func(e struct{ URL string }) {
				if e.URL == o.requested {
					o.requested = ""
				}
			})
		}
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
	doc := o.activity.Document(o.tab(), func(doc *web.Document) bool { return realmOf(doc).id == e.ExecutionContextID })
	if doc != nil && e.Name == web.TellBinding {
		o.signs.Add(web.Sign{Tab: o.tab(), Document: doc, Told: e.Payload})
	}
}

func (o *onlooker) navigating(e struct{ FrameID, URL, NavigationType string }) {
	o.leaving = true
	if strings.HasPrefix(e.NavigationType, "history") {
		o.did(gui.Back, e.URL)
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
		o.signs.Add(web.Sign{Tab: o.tab(), Moved: true})
	case e.UserInput == o.offered:
		o.did(gui.Accept, "")
	default:
		o.did(gui.Accept, e.UserInput)
	}
}

func (o *onlooker) did(kind gui.Kind, text string) {
	o.signs.Add(web.Sign{Tab: o.tab(), Action: gui.Action{Kind: kind, Text: text}})
}

func (d *driver) Signs() *web.Signs { return &d.signs }

func (d *driver) HistoryIndex(ctx context.Context, tab web.TabID) (int, error) {
	var h history
	err := d.call(ctx, tab, proto.PageGetNavigationHistory{}, &h)
	return h.CurrentIndex, err
}

func (d *driver) HasOpener(ctx context.Context, tab web.TabID) bool {
	var reply struct{ TargetInfo struct{ OpenerID string } }
	// A tab that has gone already was a pop-up: nobody is that fast.
	return d.call(ctx, tab, proto.TargetGetTargetInfo{}, &reply) != nil || reply.TargetInfo.OpenerID != ""
}
