package firefox

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

type request struct {
	ID                                      string `json:"request"`
	URL, Method, Destination, InitiatorType string
	// Headers are seldom needed, and so are decoded late.
	Headers json.RawMessage
}

type response struct {
	Status   int
	MimeType string
	Headers  json.RawMessage
}

func (r request) isEmbedded() bool { return r.Destination == "object" || r.Destination == "embed" }

func (d *driver) handleNetwork(tab web.TabID, name string, e *event) {
	if e.Request.isEmbedded() {
		// The browser takes it for a navigation of the document around it, and starts one that never ends if none is under way.
		if d.loads[e.Context] == (navigation{e.Navigation, e.Request.URL}) {
			d.loadEnded(e)
		}
		e.Navigation = ""
	}
	id := e.Request.ID
	switch status := e.Response.Status; name {
	case "beforeRequestSent":
		d.requested(tab, e)
	case "authRequired":
		d.challenged(e)
	case "responseStarted":
		// A redirect or a challenge may be followed by another try, under the same id.
		switch {
		case status >= http.StatusOK && !e.Response.isProvisional():
			d.answered(e)
		case e.Response.isRedirect():
			d.activity.RequestRedirected(id, status)
		default:
			d.challenges[id] = status
		}
	case "responseCompleted":
		delete(d.challenges, id)
		if e.Response.isRedirect() {
			return
		}
		d.answered(e)
		d.activity.RequestEnded(id)
		// These leave the page as it is.
		if status == http.StatusNoContent || status == http.StatusResetContent {
			d.documentFailed(e)
		}
	case "fetchError":
		if slices.Contains([]string{"NS_BINDING_ABORTED", "NS_ERROR_ABORT"}, e.ErrorText) {
			d.documentFailed(e)
		} else {
			d.activity.RequestAnswered(id, 0, "", e.ErrorText)
		}
		d.activity.RequestEnded(id)
	}
}

// documentFailed ends the load that a request was for, if any: the browser says no more of it.
func (d *driver) documentFailed(e *event) {
	if e.Navigation != "" && e.Context != "" {
		d.loadEnded(e)
	}
}

func (d *driver) answered(e *event) {
	mediaType, _, _ := strings.Cut(e.Response.MimeType, ";")
	d.activity.RequestAnswered(e.Request.ID, e.Response.Status, mediaType, "")
}

func (r response) isRedirect() bool {
	var headers []header
	return r.Status/100 == 3 && r.Status != http.StatusNotModified && json.Unmarshal(r.Headers, &headers) == nil &&
		slices.ContainsFunc(headers, func(h header) bool { return strings.EqualFold(h.Name, "Location") })
}

func (r response) isProvisional() bool {
	return r.isRedirect() || r.Status == http.StatusUnauthorized || r.Status == http.StatusProxyAuthRequired
}

func (d *driver) purposeOf(e *event) gui.Purpose {
	switch r := e.Request; {
	case r.isEmbedded():
		return gui.ForFrame
	case slices.Contains([]string{"document", "iframe", "frame"}, r.Destination) || e.Navigation != "":
		return d.pageOrFrame(e.Context)
	case r.Destination == "script":
		return gui.ForScript
	case r.InitiatorType == "fetch" || r.InitiatorType == "xmlhttprequest" || r.Method != http.MethodGet:
		return gui.ForData
	default:
		return gui.ForResource
	}
}

func (d *driver) requested(tab web.TabID, e *event) {
	if strings.HasPrefix(e.Request.URL, "data:") {
		return
	}
	id, r := e.Request.ID, gui.Request{Method: e.Request.Method, URL: e.Request.URL, Purpose: d.purposeOf(e)}
	if e.IsBlocked && !d.gate.StandsIn() && !d.gate.Admits(d.options.Scope, r) {
		d.activity.RequestBlocked(id, r)
		// An aborted navigation leaves the page as it was.
		d.browser.post("network.failRequest", object{"request": id})
		return
	}
	// The page itself tells when it is waiting for data.
	awaited := slices.Contains([]string{"script", "style", "image", "font"}, e.Request.Destination)
	if r.Method != http.MethodOptions && e.Request.InitiatorType != "beacon" {
		d.activity.RequestStarted(tab, e.Context, id, r, awaited)
	}
	switch {
	case !e.IsBlocked:
	case d.gate.StandsIn():
		d.browser.post("network.provideResponse", emptyPage(id))
	default:
		command := object{"request": id}
		if headers := d.headersFor(e.Request); headers != nil {
			command["headers"] = headers
		}
		d.browser.post("network.continueRequest", command)
	}
}

// refuse ends a request that is held, and is no session's.
func (b *browser) refuse(method string, e *event) {
	if method == "network.authRequired" {
		b.post("network.continueWithAuth", object{"request": e.Request.ID, "action": "cancel"})
	} else {
		b.post("network.failRequest", object{"request": e.Request.ID})
	}
}
