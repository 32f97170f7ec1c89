package firefox

import (
	"cmp"
	"encoding/json"
	"net/url"
	"os"
	"regexp"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// An event has the fields of all the kinds that are subscribed to.
type event struct {
	Context, Parent, OriginalOpener, Navigation, Realm, URL string
	Source                                                  struct{ Context, Realm string }

	// Of a dialog or a log entry.
	Type, Message, DefaultValue, Level, Text string
	Args                                     []remoteValue
	StackTrace                               stackTrace

	Data, Element remoteValue

	IsBlocked bool
	Request   request
	Response  response
	ErrorText string
}

func eventNames() []string {
	return strings.Fields(`browsingContext log.entryAdded script.message script.realmDestroyed input.fileDialogOpened network`)
}

func decodeEvent(m message) (*event, error) {
	var e event
	err := json.Unmarshal(m.Params, &e)
	e.Context = cmp.Or(e.Context, e.Source.Context)
	return &e, err
}

// tabOf returns the tab of a browsing context. One that is not known is a
// new tab, whose first events may come before the one that tells of it.
func (d *driver) tabOf(context string) web.TabID {
	parent, known := d.parents[context]
	if parent != "" {
		return d.tabOf(parent)
	}
	tab := web.TabID(context)
	if !known {
		d.parents[context] = ""
		d.activity.TabOpened(tab)
		if d.opening != "" && d.opening != "about:blank" {
			d.activity.WorkStarted(context)
		} else if len(d.parents) > 1 {
			d.activity.LoadExpected(tab, context)
		}
		d.opening = ""
		d.activity.RequestEnded(newTab)
	}
	return tab
}

func (d *driver) handle(method string, e *event) {
	if method == "script.realmDestroyed" {
		d.realmDestroyed(e.Realm)
		return
	}
	module, name, _ := strings.Cut(method, ".")
	// A window that is being opened has no name yet, but its request is held like any other.
	if e.Context == "" {
		if module == "network" {
			d.handleNetwork("", name, e)
		}
		return
	}
	if e.Parent != "" {
		d.parents[e.Context] = e.Parent
	}
	tab := d.tabOf(e.Context)
	switch module {
	case "browsingContext":
		d.handlePage(tab, name, e)
	case "network":
		d.handleNetwork(tab, name, e)
	case "script":
		d.heard(tab, e)
	case "log":
		d.logged(e)
	case "input":
		d.chooserOpened(e)
	}
}

func (d *driver) realmDestroyed(realm string) {
	token, known := d.tokens[realm]
	delete(d.tokens, realm)
	for context, parent := range d.parents {
		if known && parent == "" {
			d.activity.DocumentsClosed(web.TabID(context), func(doc *web.Document) bool { return doc.Realm == token })
		}
	}
}

func (d *driver) handlePage(tab web.TabID, name string, e *event) {
	isMain := e.Context == string(tab)
	switch name {
	case "contextCreated":
		if e.OriginalOpener != "" {
			d.runProbeLate(e.Context)
		}
	case "contextDestroyed":
		d.activity.RequestEnded(greeting + e.Context)
		if isMain {
			d.activity.RequestEnded(e.Context)
			d.activity.TabClosed(tab)
		} else {
			d.activity.FrameRemoved(tab, e.Context)
		}
	case "navigationStarted":
		d.loads[e.Context] = navigation{e.Navigation, e.URL}
		d.activity.LoadStarted(tab, e.Context, isMain)
		d.fileRequested(tab, e)
	case "navigationCommitted":
		if strings.HasPrefix(e.URL, "about:tabcrashed") || strings.HasPrefix(e.URL, "about:framecrashed") {
			d.activity.Crashed("the page's process crashed, or ran out of memory")
		} else if errorPage.MatchString(e.URL) {
			d.activity.LoadEnded(e.Context)
		}
		if !d.greeted[e.Context] {
			d.runProbeLate(e.Context)
		}
		delete(d.greeted, e.Context)
	case "load", "navigationFailed", "navigationAborted", "downloadWillBegin":
		d.loadEnded(e)
	case "historyUpdated", "fragmentNavigated":
		d.activity.HistoryChanged(tab)
		d.activity.LoadForgone(e.Context)
	case "userPromptOpened":
		d.activity.DialogChanged(tab, web.NewDialog(e.Type, e.Message, e.DefaultValue))
	case "userPromptClosed":
		d.activity.DialogChanged(tab, nil)
	}
}

var errorPage = regexp.MustCompile(`^about:(\w+error|blocked)`)

type navigation struct{ id, address string }

// loadEnded passes over the end of a navigation that a later one has replaced.
func (d *driver) loadEnded(e *event) {
	// The empty document that a window begins with may be all that it gets.
	if d.activity.Document(d.tabOf(e.Context), func(doc *web.Document) bool { return doc.Frame == e.Context }) == nil {
		d.runProbeLate(e.Context)
	}
	if load, known := d.loads[e.Context]; known && load.id == e.Navigation {
		delete(d.loads, e.Context)
		d.activity.LoadEnded(e.Context)
	}
}

// fileRequested reports the load of a file, of which the browser's network events say nothing.
func (d *driver) fileRequested(tab web.TabID, e *event) {
	address, err := url.Parse(e.URL)
	if err != nil || address.Scheme != "file" {
		return
	}
	r := gui.Request{Method: "GET", URL: e.URL, Purpose: d.pageOrFrame(e.Context)}
	if !d.options.Scope.MayVisit(e.URL) {
		// The page could not prevent it, as for a new tab or frame.
		d.activity.RequestBlocked("", r)
		d.browser.post("browsingContext.navigate", object{"context": e.Context, "url": "about:blank"})
		return
	}
	status, failure := 200, ""
	if _, err := os.Stat(gui.FilePath(address)); err != nil {
		status, failure = 0, gui.NoSuchFile
	}
	d.activity.RequestStarted(tab, e.Context, e.Navigation, r, false)
	d.activity.RequestAnswered(e.Navigation, status, "", failure)
}

func (d *driver) pageOrFrame(context string) gui.Purpose {
	if d.parents[context] != "" {
		return gui.ForFrame
	}
	return gui.ForPage
}
