package chromium

import (
	"cmp"
	"context"
	"strconv"
	"sync/atomic"

	"github.com/go-rod/rod/lib/cdp"
	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// A target is a tab, a frame with a process of its own, or a worker. It turns the browser's events into the
// session's Activity. Its maps belong to the goroutine that handles events.
type target struct {
	*driver
	session string
	// id is also that of its outermost frame.
	id     string
	serial int
	// top is the tab that it is, or is a frame in. A worker has none.
	top *target
	// life ends when it has gone.
	life context.Context //nolint:containedctx // it bounds no one call
	end  context.CancelCauseFunc

	parents    map[string]string // of frames
	scripts    map[string]string // the address of each, by id
	rejections map[int]string    // the message of each, by id

	// pauses gets the stack of a pause that was asked for.
	pauses  chan []gui.Call
	pausing atomic.Bool
	// dragged is what an HTML5 drag under way carries.
	dragged atomic.Pointer[proto.InputDragData]
	// onlooker is nil unless a person uses the tab.
	onlooker *onlooker
}

func newTarget(d *driver, session, id string) *target {
	life, end := context.WithCancelCause(context.Background())
	return &target{
		life: life, end: end, driver: d, session: session, id: id, pauses: make(chan []gui.Call, 1),
		parents: map[string]string{}, scripts: map[string]string{}, rejections: map[int]string{},
	}
}

func (t *target) tab() web.TabID           { return web.TabID(cmp.Or(t.top, t).session) }
func (t *target) isTab() bool              { return t.top == t }
func (t *target) isMain(frame string) bool { return t.isTab() && frame == t.id }

func (t *target) setUpDocuments() {
	t.browser.post(t.session,
		intercept(t.options),
		proto.PageEnable{},
		proto.PageAddScriptToEvaluateOnNewDocument{Source: t.probe, RunImmediately: true},
		proto.RuntimeEnable{},
		watchNetwork(),
		// Only a debugger that was there beforehand can stop a loop to see its stack.
		proto.DebuggerEnable{MaxScriptsCacheSize: new(0.0)},
		proto.DebuggerSetBreakpointsActive{},
		proto.InspectorEnable{},
		autoAttach(), // to its workers and frames
		proto.EmulationSetFocusEmulationEnabled{Enabled: true},
		proto.PageSetInterceptFileChooserDialog{Enabled: true},
	)
	if t.browser.isGuest {
		t.browser.post(t.session, proto.PerformanceEnable{}, proto.SecuritySetIgnoreCertificateErrors{Ignore: t.options.Access.SelfSigned})
	}
	if t.options.Device != nil {
		t.browser.post(t.session, t.emulate()...)
	}
}

func (t *target) setUpTab() {
	t.activity.TabOpened(t.tab())
	t.setUpDocuments()
	t.browser.post(t.session, proto.InputSetInterceptDrags{Enabled: !t.options.Watched})
	if t.options.Device != nil {
		t.browser.post(t.session, t.screen())
	} else if !t.browser.isElectron() {
		t.browser.post(t.session, t.viewport())
	}
	if t.options.Watched {
		t.watch()
	}
	switch {
	case t.first == "":
		t.first = t.session
		close(t.ready)
	case t.browser.sharedWithUser():
		// Its opener has yet to notice that it is ready; see popups.js.
		t.activity.LoadStarted(t.tab(), t.id, false)
	default:
		t.activity.LoadExpected(t.tab(), t.id)
	}
}

const tinySurface = 16

// viewport lays pages out at the size that was asked for. Without a window to
// show, the surface that is drawn stays tiny, which saves a fifth of the
// browser's work; a screenshot or a turn of the wheel enlarges it for the moment.
func (d *driver) viewport() proto.Request {
	options := d.options
	return proto.EmulationSetDeviceMetricsOverride{
		Width: options.Width, Height: options.Height, ScreenWidth: &options.Width, ScreenHeight: &options.Height,
		DeviceScaleFactor: 1, DontSetVisibleSize: d.drawsLittle(),
	}
}

func (d *driver) drawsLittle() bool { return !d.options.Headed && !d.browser.isGuest }

func (t *target) handle(event *cdp.Event) {
	if t.onlooker != nil {
		t.onlooker.see(event)
	}
	switch event.Method[0] {
	case 'N', 'F':
		t.handleNetwork(event)
	case 'P':
		t.handlePage(event)
	default:
		t.handleScript(event)
	}
}

func (t *target) handlePage(event *cdp.Event) {
	type frame struct{ FrameID, ParentFrameID, Disposition, Reason string }
	tab := t.tab()
	switch event.Method {
	case "Page.frameAttached":
		on(event, func(e frame) { t.parents[e.FrameID] = e.ParentFrameID })
	case "Page.frameDetached":
		on(event, func(e frame) {
			if e.Reason == "swap" {
				return // It lives on in another process.
			}
			delete(t.parents, e.FrameID)
			t.activity.FrameRemoved(tab, e.FrameID)
		})
	case "Page.frameRequestedNavigation":
		on(event, func(e frame) {
			if e.Disposition == "currentTab" {
				t.activity.LoadExpected(tab, e.FrameID)
			}
		})
	case "Page.frameStartedLoading":
		on(event, func(e frame) { t.activity.LoadStarted(tab, e.FrameID, t.isMain(e.FrameID)) })
	case "Page.frameNavigated":
		on(event, func(e struct{ Frame struct{ ID string } }) {
			t.activity.LoadCommitted(tab, e.Frame.ID, t.isMain(e.Frame.ID))
		})
	case "Page.frameStoppedLoading":
		on(event, func(e frame) { t.activity.LoadEnded(e.FrameID) })
	case "Page.navigatedWithinDocument":
		on(event, func(e frame) {
			t.activity.HistoryChanged(tab)
			t.activity.LoadForgone(e.FrameID)
		})
	case "Page.windowOpen":
		t.activity.TabExpected()
	case "Page.javascriptDialogOpening":
		on(event, t.dialogOpened)
	case "Page.javascriptDialogClosed":
		t.activity.DialogChanged(tab, nil)
	case "Page.fileChooserOpened":
		on(event, t.chooserOpened)
	}
}

func (t *target) dialogOpened(e struct{ Type, Message, DefaultPrompt string }) {
	if t.leaving.Load() {
		t.browser.post(t.session, proto.PageHandleJavaScriptDialog{Accept: true})
		return
	}
	t.activity.DialogChanged(t.tab(), web.NewDialog(e.Type, e.Message, e.DefaultPrompt))
}

func (t *target) handleScript(event *cdp.Event) {
	switch event.Method {
	case "Runtime.executionContextCreated":
		on(event, t.contextCreated)
	case "Runtime.executionContextDestroyed":
		on(event, func(e struct{ ExecutionContextUniqueID string }) {
			t.activity.DocumentsClosed(t.tab(), func(doc *web.Document) bool { return realmOf(doc).unique == e.ExecutionContextUniqueID })
		})
	case "Runtime.executionContextsCleared":
		clear(t.scripts)
		clear(t.rejections)
		t.closeDocuments()
	case "Runtime.exceptionThrown":
		on(event, t.threw)
	case "Runtime.exceptionRevoked":
		on(event, func(e struct{ ExceptionID int }) { t.activity.Retract(t.rejections[e.ExceptionID]) })
	case "Runtime.consoleAPICalled":
		on(event, t.logged)
	case "Runtime.bindingCalled":
		on(event, t.bindingCalled)
	case "Debugger.scriptParsed":
		on(event, func(e struct{ ScriptID, URL string }) {
			if e.URL != "" {
				t.scripts[e.ScriptID] = e.URL
			}
		})
	case "Debugger.paused":
		on(event, t.paused)
	case "Input.dragIntercepted":
		on(event, func(e struct{ Data *proto.InputDragData }) { t.dragged.Store(e.Data) })
	case "Inspector.targetCrashed":
		if t.top != nil {
			t.activity.Crashed("the page's process crashed, or ran out of memory")
		}
	}
}

type executionContext struct {
	Context struct {
		ID       int
		UniqueID string
		AuxData  struct {
			IsDefault bool
			FrameID   string
		}
	}
}

func (t *target) contextCreated(e executionContext) {
	frame := e.Context.AuxData.FrameID
	parent, known := t.parents[frame]
	if e.Context.AuxData.IsDefault && (known || t.isMain(frame)) {
		t.activity.DocumentOpened(&web.Document{
			Tab: t.tab(), Frame: frame, Parent: parent, Realm: strconv.Itoa(e.Context.ID) + " " + e.Context.UniqueID + " " + t.session,
		})
	}
}
