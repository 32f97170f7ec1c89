package chromium

import (
	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/plugins/web"
)

func (t *target) setUpWorker() {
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
