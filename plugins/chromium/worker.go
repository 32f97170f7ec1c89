package chromium

import (
	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/plugins/web"
)

func (t *target) setUpWorker(kind string) {
	// A service worker would tell a second time of the requests that it passes on.
	if kind != "service_worker" {
		t.browser.post(t.session, watchNetwork())
	}
	t.browser.post(t.session,
		intercept(t.options),
		proto.RuntimeEnable{},
		proto.RuntimeAddBinding{Name: web.WorkerBinding},
		proto.RuntimeEvaluate{Expression: t.workerGuard},
		autoAttach(), // to its own workers
	)
}

func (t *target) bindingCalled(e struct{ Name, Payload string }) {
	if e.Name == web.WorkerBinding {
		t.activity.SocketBlocked(e.Payload)
	}
}
