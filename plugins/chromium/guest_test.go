package chromium_test

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
	"github.com/rummage-gui/rummage/plugins/chromium"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

func TestInARunningBrowser(t *testing.T) {
	port := chromiumtest.Running(t)
	connected := chromiumWith(func(options *web.Options) { options.Connect = port })
	t.Run("conformance", func(t *testing.T) { webtest.Conform(t, webtest.NewSite(t, connected), crash) })
	t.Run("frames of other sites", func(t *testing.T) { usesForeignFrames(t, connected) })
	t.Run("new tabs", func(t *testing.T) { guardsNewTabs(t, connected) })
	t.Run("a long press opens no menu of the browser's", func(t *testing.T) {
		s := webtest.NewSite(t, chromiumWith(func(options *web.Options) {
			onPhone(options)
			options.Connect = port
		}))
		app := s.Open(t, gui.RealPace, fitted+`<a href=/away>Link</a> <button onclick="say('Tapped')">It</button>`)
		app.Do(gui.LongPress, "Link", "")
		app.Do(gui.Click, "It", "")
		app.Widget("Tapped")
	})
}

func usesForeignFrames(t *testing.T, connected webtest.Browser) {
	pages := chromiumtest.Pages{"/inner": `<button onclick="this.append('!')">Deep</button>`, "/next": "Arrived"}
	home := chromiumtest.Serve(t, pages)
	foreign := strings.Replace(home, "127.0.0.1", "localhost", 1)
	pages["/"] = `<p style="height:900px"></p><iframe id=f height=400 src="` + foreign + `/frame"></iframe><button onclick="f.remove()">Remove</button>`
	pages["/frame"] = `<output id=o></output><input aria-label=Name oninput="o.value = 'Typed ' + value">
		<input id=f type=file aria-label=File accept=.txt onchange="files[0].text().then((text) => o.value = files[0].name + ': ' + text)">
		<button onclick="f.click()">Browse</button><button onclick="null.x">Throw</button><button onclick="o.value = confirm('Sure?')">Ask</button>
		<button onclick="(function spin() { for (;;); })()">Hang</button><a href="` + home + `/next">Leave</a><iframe src="` + home + `/inner"></iframe>`
	app := conformance.Open(t, connected(t, webtest.Options(home, foreign)), gui.FastForward, home)
	for _, step := range []struct {
		kind              gui.Kind
		name, text, shows string
	}{
		{gui.Enter, "Name", "Ann", "Typed Ann"},
		{gui.Click, "Deep", "", "Deep!"},
		{gui.Upload, "File", "notes.txt", "notes.txt: A sample file."},
		{gui.Click, "Browse", "", "sample.txt: A sample file."},
		{gui.Click, "Ask", "", "Sure?"},
		{gui.Accept, "", "", "true"},
		{gui.Click, "Leave", "", "Arrived"},
		{gui.Back, "", "", "Deep"},
		{gui.Click, "Remove", "", "Remove"},
		{gui.Reload, "", "", "Deep"},
	} {
		app.Do(step.kind, step.name, step.text)
		app.Widget(step.shows)
	}
	app.Do(gui.Click, "Throw", "")
	app.Event(gui.Threw)
	app.Do(gui.Click, "Hang", "")
	if stack := app.Event(gui.Froze).Stack; stack[0].Function != "spin" {
		t.Errorf("the stack is %v", stack)
	}
}

func guardsNewTabs(t *testing.T, connected webtest.Browser) {
	var reached atomic.Int32
	other := chromiumtest.Serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { reached.Add(1) }))
	mux := http.NewServeMux()
	home := chromiumtest.Serve(t, mux)
	mux.Handle("/redirect", http.RedirectHandler(other, http.StatusFound))
	mux.Handle("/", chromiumtest.Pages{
		"/": `<a href=/redirect target=_blank>link</a> <button onclick="window.open('` + other + `')">script</button>
			<form action=` + other + ` target=_blank method=post><button>form</button></form>
			<a href=/second target=_blank>own link</a> <button onclick="window.open('/second')">own script</button>`,
		"/second": `<p id=x>It</p><script>x.addEventListener("dblclick", () => {})</script>`,
	})
	app := conformance.Open(t, connected(t, webtest.Options(home)), gui.FastForward, home)
	for _, way := range []string{"link", "script", "form"} {
		app.Do(gui.Click, way, "")
		if app.Event(gui.Blocked); reached.Load() > 0 || app.State.Windows != 1 {
			t.Fatalf("by the %s, %d requests left and %d windows are open", way, reached.Load(), app.State.Windows)
		}
	}
	for _, way := range []string{"own link", "own script"} {
		if app.Do(gui.Click, way, ""); !app.Widget("It").Can(gui.DoubleClickable) {
			t.Errorf("by the %s, the page ran before the probe", way)
		}
		app.Do(gui.CloseWindow, "", "")
	}
}

func TestAnAppsWindowIsBorrowedAndGivenBack(t *testing.T) {
	home := chromiumtest.Serve(t, chromiumtest.Pages{
		"/":     `<a href=/edit>Edit</a>`,
		"/edit": `<button onclick="onbeforeunload = () => true; alert('Stay')">Ask</button><button onclick="for (;;);">Hang</button><a href=/ target=_blank>Open</a>`,
	}) + "/"
	port := chromiumtest.Running(t, chromiumtest.AsElectron, home)
	plugin := chromiumWith(func(options *web.Options) { options.Connect = port })(t, webtest.Options(home))
	endpoint, _ := chromium.ParseEndpoint(port)
	for _, last := range []string{"Ask", "Hang", "Open", "Ask"} {
		t.Run(last, func(t *testing.T) {
			if address, err := chromium.WindowAddress(t.Context(), endpoint); address != home {
				t.Fatalf("the window shows %q: %v", address, err)
			}
			app := conformance.Open(t, plugin, gui.FastForward, home)
			app.Do(gui.Click, "Edit", "")
			if app.Do(gui.Click, last, ""); (app.State.Windows == 2) != (last == "Open") {
				t.Errorf("%d windows are open", app.State.Windows)
			}
		})
	}
}

func TestAnEndpointKeepsItsTokenToItself(t *testing.T) {
	host := strings.TrimPrefix(chromiumtest.Serve(t, http.NotFoundHandler()), "http://")
	for _, address := range []string{
		"ws://" + host + "/s3cret?token=s3cret", "http://ann:s3cret@" + host + "?token=s3cret", "wss://" + host + "?s3cret", "https://" + host + "/s3cret",
		"ftp://" + host + "/s3cret", "ws://" + host + "/%s3cret", "99999",
	} {
		endpoint, err := chromium.ParseEndpoint(address)
		if err == nil {
			_, err = chromium.WindowAddress(t.Context(), endpoint)
		}
		if err == nil || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%s gave %v", address, err)
		}
	}
}
