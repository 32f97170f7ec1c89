package webtest

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
)

func aStepWaitsForItsWork(t *testing.T, s *Site) {
	s.HandleFunc("/slow", func(w http.ResponseWriter, _ *http.Request) {
		time.Sleep(150 * time.Millisecond)
		_, _ = io.WriteString(w, `say("Done")`)
	})
	for name, work := range map[string]string{
		"a chain of timers":  `setTimeout(() => setTimeout(() => setTimeout(say, 0, "Done"), 90), 30)`,
		"an interval":        `let n = 0, id = setInterval(() => ++n == 3 && (clearInterval(id), say("Done")), 20)`,
		"frames":             `const end = performance.now() + 200; (function draw(now) { now > end ? say("Done") : requestAnimationFrame(draw) })(0)`,
		"messages":           `const c = new MessageChannel(); let n = 0; c.port1.onmessage = () => ++n == 9 ? say("Done") : c.port2.postMessage(0); c.port2.postMessage(0)`,
		"fetch and its body": `fetch("/slow").then((r) => r.text()).then((code) => setTimeout(eval, 50, code))`,
		"XMLHttpRequest":     `const r = new XMLHttpRequest(); r.onload = () => eval(r.response); r.open("GET", "/slow"); r.send()`,
		"a script":           `document.head.append(Object.assign(document.createElement("script"), { src: "/slow" }))`,
		"a transition":       `b.style.transition = "margin .3s"; b.offsetTop; b.style.margin = "20px"; b.ontransitionend = () => say("Done")`,
		"a database":         `indexedDB.open("db").onsuccess = () => say("Done")`,
		"an observer":        `new IntersectionObserver(() => say("Done")).observe(b)`,
		"a clock that moves": `const start = Date.now(); setTimeout(() => say(new Date() - start >= 299 ? "Done" : "Early"), 300)`,
		"no invented timeout": `const late = setTimeout(say, 900, "Timed out");
			fetch("/slow").then(() => { clearTimeout(late); document.querySelector("output").textContent ||= "Done" })`,
	} {
		for _, pace := range []gui.Pace{gui.RealPace, gui.FastForward} {
			t.Run(name, func(t *testing.T) {
				app := s.Open(t, pace, `<button id=b>Go</button><script>b.onclick = () => {`+work+`}</script>`)
				app.Do(gui.Click, "Go", "")
				app.Widget("Done")
			})
		}
	}
}

func endlessWorkIsLeftToTheBackground(t *testing.T, s *Site) {
	s.HandleFunc("/poll", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	s.HandleFunc("/ping", func(http.ResponseWriter, *http.Request) {})
	app := s.Open(t, gui.FastForward, `<style>@keyframes turn { to { rotate: 1turn } }</style><p id=clock style="animation: turn 1s infinite"></p>
		<button onclick="fetch('/poll'); say('Went')">Go</button>
		<script>
			setInterval(() => clock.textContent = Date.now(), 20); fetch("/poll"); (function draw() { requestAnimationFrame(draw) })();
			(function spin() { setTimeout(spin) })(); (async () => { for (;;) await fetch("/ping") })();
		</script>`)
	for range 3 {
		if app.Do(gui.Click, "Go", ""); app.Cost.Stalls != 0 {
			t.Errorf("the step gave up on %d waits", app.Cost.Stalls)
		}
	}
	app.Widget("Went")
}

func longTimersGoByStepsAndNotByTheClock(t *testing.T, s *Site) {
	app := s.Open(t, gui.FastForward, `<button onclick="say('Shown'); setTimeout(say, 60_000, 'Gone')">Go</button>`)
	app.Do(gui.Click, "Go", "")
	app.Do(gui.Wait, "", "59s")
	if conformance.Find(app.State, "Gone") != nil {
		t.Error("the timer fired early")
	}
	app.Do(gui.Wait, "", "1s")
	app.Widget("Gone")
}

func errorsAndLogsAreReported(t *testing.T, s *Site) {
	app := s.Open(t, gui.FastForward, `<script>function broken() { null.x }</script>
		<button onclick="setTimeout(broken, 50)">Throw</button>
		<button onclick="Promise.reject(new Error('refused'))">Reject</button>
		<button onclick="const p = Promise.reject(1); setTimeout(() => p.catch(() => {}), 50)">Recover</button>
		<button onclick="console.error('%s of %d', 'one', 2, { a: 1 })">Log</button>`)
	app.Do(gui.Click, "Throw", "")
	if e := app.Event(gui.Threw); !strings.HasPrefix(e.Message, "TypeError: ") || strings.Contains(e.Message, "\n") || len(e.Stack) != 1 || e.Stack[0].Function != "broken" {
		t.Errorf("it threw %+v", e)
	}
	app.Do(gui.Click, "Reject", "")
	if e := app.Event(gui.Threw); e.Message != "Error: refused" {
		t.Errorf("it threw %+v", e)
	}
	if app.Do(gui.Click, "Recover", ""); len(app.Events) > 0 {
		t.Errorf("a rejection that was handled gave %+v", app.Events)
	}
	app.Do(gui.Click, "Log", "")
	if e := app.Event(gui.Logged); e.Level != "error" || e.Message != "one of 2 {a: 1}" {
		t.Errorf("it logged %+v", e)
	}
}

func anErrorInAWorkerIsReported(t *testing.T, s *Site) {
	s.HandleFunc("/worker.js", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = io.WriteString(w, `onmessage = function crunch() { null.x }`)
	})
	app := s.Open(t, gui.RealPace, `<button onclick="new Worker('/worker.js').postMessage(1)">Go</button>`)
	app.Do(gui.Click, "Go", "")
	for tries := 0; tries < 200 && !slices.ContainsFunc(app.Events, func(e gui.Event) bool { return e.Kind == gui.Threw }); tries++ {
		app.Do(gui.Wait, "", "50ms")
	}
	if e := app.Event(gui.Threw); len(e.Stack) == 0 || e.Stack[0].Function != "crunch" {
		t.Errorf("it threw %+v", e)
	}
}

func aRejectionBelongsToTheStepWhoseRequestCausedIt(t *testing.T, s *Site) {
	s.HandleFunc("/empty", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	app := s.Open(t, gui.RealPace, `<button onclick="fetch('/empty', { method: 'POST' }).then((r) => r.json())">Go</button>`)
	for range 200 {
		app.Do(gui.Click, "Go", "")
		app.Event(gui.Threw)
	}
}
