package chromium_test

import (
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
)

func TestAServiceWorkerRuns(t *testing.T) {
	s := newSite(t)
	s.HandleFunc("/sw.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		io.WriteString(w, `onactivate = () => clients.claim(); onfetch = (e) => e.request.url.endsWith("/data") && e.respondWith(new Response("Served"))`)
	})
	app := s.Open(t, gui.FastForward, `<button onclick="fetch('/data').then((r) => r.text()).then(say)">Go</button>
		<script>navigator.serviceWorker.oncontrollerchange = () => say("Ready"); navigator.serviceWorker.register("/sw.js")</script>`)
	for tries := 0; tries < 200 && conformance.Find(app.State, "Ready") == nil; tries++ {
		time.Sleep(50 * time.Millisecond)
		app.Do(gui.Wait, "", "0s")
	}
	app.Do(gui.Click, "Go", "")
	app.Widget("Served")
}

func TestAWorkersRequestIsReported(t *testing.T) {
	s := newSite(t)
	s.HandleFunc("/broken", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusInternalServerError) })
	s.HandleFunc("/worker.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		io.WriteString(w, `fetch("/broken")`)
	})
	app := s.Open(t, gui.FastForward, `<button onclick="window.worker = new Worker('/worker.js')">Go</button>`)
	app.Do(gui.Click, "Go", "")
	for range 200 {
		for _, event := range app.Events {
			if r := event.Request; r != nil && r.Status == http.StatusInternalServerError && r.Purpose == gui.ForData {
				return
			}
		}
		time.Sleep(50 * time.Millisecond)
		app.Do(gui.Wait, "", "0s")
	}
	t.Error("the server's error went unseen")
}
