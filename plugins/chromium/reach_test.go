package chromium_test

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
	"github.com/rummage-gui/rummage/oracle"
)

// waitUntil lets time pass for what no step waits for, such as a worker.
func waitUntil(app *conformance.App, done func() bool) {
	for tries := 0; tries < 400 && !done(); tries++ {
		app.Do(gui.Wait, "", "50ms")
	}
}

func hasEvent(app *conformance.App, kind gui.EventKind) func() bool {
	return func() bool { return slices.ContainsFunc(app.Events, func(e gui.Event) bool { return e.Kind == kind }) }
}

func TestWhatIsHardToReach(t *testing.T) {
	s := newSite(t)
	const button = `<button onclick=say(this.localName)>It</button>`
	closed := func(inner string) string {
		return `<div><template shadowrootmode=closed>` + inner + `</template></div>`
	}
	type step struct {
		kind       gui.Kind
		name, text string
	}
	click := step{gui.Click, "It", ""}
	for name, c := range map[string]struct {
		html  string
		steps []step
		shows string
	}{
		"a declared closed root":  {closed(closed(button)), []step{click}, "button"},
		"such a root with a slot": {`<div><template shadowrootmode=closed><button onclick=say(1)><slot></slot></button></template>It</div>`, []step{click}, "1"},
		"such a root in a frame":  {`<iframe srcdoc="` + closed(`<button onclick=this.append(1)>It</button>`) + `"></iframe>`, []step{click}, "It1"},
		"such a root from a script": {`<p id=x></p><button onclick="x.setHTMLUnsafe('` + closed(button) + `')">Make</button>`,
			[]step{{gui.Click, "Make", ""}, click}, "button"},
		"a hover menu": {`<style>.m button { display: none } .m:hover button { display: block }</style><div class=m>Menu` + button + `</div>`,
			[]step{{gui.Hover, "Menu", ""}, click}, "button"},
		"a drawn list": {`<div role=combobox aria-label=Size onclick="list.hidden = false">S</div>
			<div id=list role=listbox hidden onclick="say('Chose ' + event.target.innerText)"><p role=option>It</p><p role=option>L</p></div>`,
			[]step{{gui.Click, "Size", ""}, click}, "Chose It"},
		"a drawn slider": {`<div role=slider aria-label=It tabindex=0 style="height:9px" onkeydown="say(event.key)"></div>`, []step{{gui.Press, "It", "Right"}}, "ArrowRight"},
		"Tab and Escape": {`<input aria-label=It><input onkeydown="say(event.key)">`, []step{{gui.Press, "It", "Tab"}, {gui.Press, "", "Escape"}}, "Escape"},
		"an endless list": {`<div id=list></div><p id=end>End</p><script>let n = 0; new IntersectionObserver(([e]) =>
			e.isIntersecting && list.insertAdjacentHTML("beforeend", "<p style='height:1000px'>Part " + ++n)).observe(end)</script>`,
			[]step{{gui.Scroll, "", "down"}, {gui.Scroll, "", "down"}, {gui.Scroll, "", "down"}}, "Part 3"},
		"a list that draws only what is in view": {`<div aria-label=It style="height:80px;overflow:auto" onscroll="row.textContent = 'Row ' + scrollTop / 10">
			<div style="height:9000px"><div id=row style="position:sticky;top:0">Row 0</div></div></div>`, []step{{gui.Scroll, "It", "down"}}, "Row 7"},
		"a handler that the document delegates": {`<span data-do=x style="cursor:pointer">It</span>
			<script>document.addEventListener("click", (e) => say("Did " + e.target.dataset.do))</script>`, []step{click}, "Did x"},
	} {
		t.Run(name, func(t *testing.T) {
			app := s.Open(t, gui.FastForward, c.html)
			for _, step := range c.steps {
				if step.kind == gui.Click && !app.Widget(step.name).Can(gui.Clickable) {
					t.Errorf("%s offers no click", step.name)
				}
				app.Do(step.kind, step.name, step.text)
			}
			app.Widget(c.shows)
		})
	}
}

func TestAPictureIsNoBlankPage(t *testing.T) {
	s := newSite(t)
	const picture = `background:url(data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=)`
	for html, blank := range map[string]bool{
		`<body style="` + picture + `">`:                       false,
		`<div style="height:99px;` + picture + `"></div>`:      false,
		`<div style="` + picture + `"></div>`:                  true,
		`<body style="background:linear-gradient(red, blue)">`: true,
	} {
		if got := oracle.IsBlank(s.Open(t, gui.FastForward, html+"<style>p{display:none}</style>").State); got != blank {
			t.Errorf("%s is blank: %v", html, got)
		}
	}
}

func TestSocketsStayInScope(t *testing.T) {
	s := newSite(t)
	// Browsers never dial port 1, so nothing leaves even if the guard fails.
	const elsewhere = "ws://chat.invalid:1/"
	for path, source := range map[string]string{"/dial.js": `new WebSocket("` + elsewhere + `")`, "/outer.js": `new Worker("/dial.js")`} {
		s.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/javascript")
			io.WriteString(w, source)
		})
	}
	for _, start := range []string{
		`import('/dial.js')`, `new Worker('/dial.js')`, `new Worker('/outer.js')`, `new SharedWorker('/dial.js')`, `navigator.serviceWorker.register('/dial.js')`,
	} {
		t.Run(strings.ReplaceAll(start, "/", ""), func(t *testing.T) {
			app := s.Open(t, gui.RealPace, `<button onclick="window.kept = `+start+`">Go</button>`)
			app.Do(gui.Click, "Go", "")
			waitUntil(app, hasEvent(app, gui.Blocked))
			if got := app.Event(gui.Blocked).Request.URL; got != elsewhere {
				t.Errorf("%s was blocked", got)
			}
		})
	}
}

func TestAFilePickerThatWeRefuseIsNoFault(t *testing.T) {
	app := newSite(t).Open(t, gui.FastForward, `<button onclick="showOpenFilePicker().finally(() => say('Over'))">Open</button>
		<button onclick="showSaveFilePicker().catch(console.error).then(() => say('Saved'))">Save</button>`)
	for button, says := range map[string]string{"Open": "Over", "Save": "Saved"} {
		app.Do(gui.Click, button, "")
		events := app.Events
		waitUntil(app, func() bool {
			events = append(events, app.Events...)
			return conformance.Find(app.State, says) != nil
		})
		if app.Widget(says); len(events) > 0 {
			t.Errorf("%s gave %+v", button, events)
		}
	}
}
