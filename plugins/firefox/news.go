package firefox

import (
	"encoding/json"
	"net/http"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// News is what the probe tells unasked; see bidi.js and the modules that it imports.
type news struct {
	Kind, Token, Address, Method, Message, Stack string
	Late                                         bool
	Number                                       int
}

// The keys of the waits for a tab that is sure to open, and for a document to tell of itself.
const (
	newTab   = "new tab"
	greeting = "greeting "
)

func channel() object { return object{"type": "channel", "value": object{"channel": "news"}} }

// runProbeLate is for a document in which the browser did not run it first; see bidi.js.
func (d *driver) runProbeLate(context string) {
	d.activity.WorkStarted(greeting + context)
	d.browser.post("script.callFunction", object{
		"functionDeclaration": d.probe, "arguments": []object{channel(), {"type": "boolean", "value": true}},
		"target": object{"context": context}, "awaitPromise": false,
	})
}

func (d *driver) heard(tab web.TabID, e *event) {
	var n news
	if json.Unmarshal([]byte(e.Data.String()), &n) != nil {
		return
	}
	key := e.Source.Realm + " " + strconv.Itoa(n.Number)
	request := gui.Request{Method: n.Method, URL: n.Address, Purpose: gui.ForData}
	switch n.Kind {
	case "document":
		d.documentOpened(tab, e, n)
	case "requests":
		d.activity.RequestStarted(tab, e.Context, key, request, true)
	case "answered":
		d.activity.RequestEnded(key)
	case "refused":
		if n.Method == http.MethodGet {
			request.Purpose = d.pageOrFrame(e.Context)
		}
		d.activity.RequestBlocked("", request)
	case "leaves":
		d.activity.LoadExpected(tab, e.Context)
	case "moved":
		d.activity.HistoryChanged(tab)
		d.activity.LoadForgone(e.Context)
	case "mayOpen":
		d.opening = n.Address
		d.activity.TabExpected()
	case "opens":
		d.opening = n.Address
		d.activity.WorkStarted(newTab)
	case "opensNot":
		d.activity.RequestEnded(newTab)
	case "throws":
		d.throws = append(d.throws[max(0, len(d.throws)-mostThrows):], n)
	case "caught":
		d.activity.Retract(n.Message)
	}
}

func (d *driver) documentOpened(tab web.TabID, e *event, n news) {
	// Every window and frame starts with an empty document, while its first page is on its way.
	if !strings.HasPrefix(n.Address, "about:blank") && !n.Late {
		d.activity.LoadCommitted(tab, e.Context, e.Context == string(tab))
		d.greeted[e.Context] = true
	}
	d.activity.RequestEnded(greeting + e.Context)
	if d.tokens[e.Source.Realm] == n.Token {
		return
	}
	d.tokens[e.Source.Realm] = n.Token
	d.activity.DocumentOpened(&web.Document{Tab: tab, Frame: e.Context, Parent: d.parents[e.Context], Realm: n.Token})
}
