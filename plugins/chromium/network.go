package chromium

import (
	"net/http"
	"strings"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// watchNetwork asks for events alone: no body is ever read.
func watchNetwork() proto.Request {
	return proto.NetworkEnable{MaxTotalBufferSize: new(0), MaxResourceBufferSize: new(0), MaxPostDataSize: new(1)}
}

// intercept pauses the requests that could navigate or write. Scripts, styles
// and images only read, and go their way at full speed.
func intercept(options web.Options) proto.Request {
	command := proto.FetchEnable{HandleAuthRequests: true}
	for _, kind := range []proto.NetworkResourceType{"Document", "XHR", "Fetch", "Ping", "CSPViolationReport", "Other"} {
		command.Patterns = append(command.Patterns, &proto.FetchRequestPattern{URLPattern: "*", ResourceType: kind})
	}
	if options.Scope.AvoidsAny() || signsRequests(options.Access) {
		command.Patterns = []*proto.FetchRequestPattern{{URLPattern: "*"}}
	}
	return command
}

type networkEvent struct {
	RedirectResponse                        *struct{ Status int }
	RequestID, NetworkID, LoaderID, FrameID string
	Type, ResourceType                      string
	Request                                 struct {
		URL, Method string
		Headers     map[string]string
	}
	Response struct {
		Status   int
		MimeType string
	}
	ErrorText, BlockedReason string
	Canceled                 bool
}

func (t *target) handleNetwork(event *cdp.Event) {
	switch event.Method {
	case "Fetch.requestPaused":
		on(event, t.guard)
	case "Fetch.authRequired":
		on(event, t.challenged)
	case "Network.requestWillBeSent":
		on(event, t.requested)
	case "Network.responseReceived":
		on(event, func(e networkEvent) {
			t.activity.RequestAnswered(e.RequestID, e.Response.Status, e.Response.MimeType, "")
			// A body that nobody reads never finishes; the probe waits for those that are read.
			if e.Type == "Fetch" {
				t.activity.RequestEnded(e.RequestID)
			}
		})
	case "Network.loadingFinished":
		on(event, func(e networkEvent) { t.activity.RequestEnded(e.RequestID) })
	case "Network.loadingFailed":
		on(event, func(e networkEvent) {
			if e.ErrorText == "net::ERR_FILE_NOT_FOUND" {
				e.ErrorText = gui.NoSuchFile
			}
			if e.ErrorText == "" {
				e.ErrorText = "refused by the browser: " + e.BlockedReason
			}
			if !e.Canceled {
				t.activity.RequestAnswered(e.RequestID, 0, "", e.ErrorText)
			}
			t.activity.RequestEnded(e.RequestID)
		})
	}
}

func (t *target) request(e networkEvent, kind string) gui.Request {
	request := gui.Request{Method: e.Request.Method, URL: e.Request.URL, Purpose: gui.ForResource}
	switch {
	case kind == "Document" && t.isMain(e.FrameID):
		request.Purpose = gui.ForPage
	case kind == "Document":
		request.Purpose = gui.ForFrame
	case kind == "Script":
		request.Purpose = gui.ForScript
	case kind == "XHR" || kind == "Fetch" || request.Method != http.MethodGet:
		request.Purpose = gui.ForData
	}
	return request
}

func (t *target) requested(e networkEvent) {
	if strings.HasPrefix(e.Request.URL, "data:") || e.Type == "Ping" || e.Type == "Preflight" {
		return
	}
	if e.RedirectResponse != nil {
		t.activity.RequestRedirected(e.RequestID, e.RedirectResponse.Status)
	}
	awaited := false
	switch e.Type {
	case "XHR", "Fetch", "Script", "Stylesheet", "Image", "Font":
		// A worker's script has no loader, and its end is told to the worker.
		awaited = e.LoaderID != ""
	}
	t.activity.RequestStarted(t.tab(), e.FrameID, e.RequestID, t.request(e, e.Type), awaited)
}

func (t *target) guard(e networkEvent) {
	request, id := t.request(e, e.ResourceType), proto.FetchRequestID(e.RequestID)
	if t.gate.StandsIn() {
		t.browser.post(t.session, emptyPage(id))
		return
	}
	if t.gate.Admits(t.options.Scope, request) {
		t.browser.post(t.session, proto.FetchContinueRequest{RequestID: id, Headers: t.headersFor(e)})
		return
	}
	t.activity.RequestBlocked(e.NetworkID, request)
	// An aborted navigation leaves the page as it was; any other failure shows an error page.
	t.browser.post(t.session, proto.FetchFailRequest{RequestID: id, ErrorReason: proto.NetworkErrorReasonAborted})
}
