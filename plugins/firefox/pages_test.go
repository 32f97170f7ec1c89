package firefox_test

import (
	"net/http"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/firefox"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

func TestAnEmbeddedDocumentIsNoPage(t *testing.T) {
	s := webtest.NewSite(t, webtest.BrowserOf(firefox.New))
	s.Handle("/inner", webtest.Pages{"/inner": "Inner"})
	for name, markup := range map[string]string{
		"object": "<object data=/inner></object>", "embed": "<embed src=/inner>", "missing": "<object data=/none></object>",
	} {
		t.Run(name, func(t *testing.T) {
			app := s.Open(t, gui.FastForward, `<p><a href=/inner?next>Leave</a></p>`+markup+`<button onclick="this.insertAdjacentHTML('afterend', '`+markup+`')">Add</button>`)
			events, stalls := app.Events, app.Cost.Stalls
			app.Do(gui.Click, "Add", "")
			if stalls+app.Cost.Stalls > 0 {
				t.Error("a step waited for a page that was never to come")
			}
			pages := 0
			for _, event := range append(events, app.Events...) {
				if event.Request != nil && event.Request.Purpose == gui.ForPage {
					pages++
				}
			}
			if pages != 1 {
				t.Errorf("%d pages were asked for", pages)
			}
			app.Do(gui.Click, "Leave", "")
			app.Widget("Inner")
		})
	}
}

func TestARedirectThatLeadsNowhereIsAnAnswer(t *testing.T) {
	s := webtest.NewSite(t, webtest.BrowserOf(firefox.New))
	s.HandleFunc("/choices", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusMultipleChoices) })
	app := s.Open(t, gui.FastForward, `<button onclick="new Image().src = '/choices'; fetch('/choices')">Go</button>`)
	app.Do(gui.Click, "Go", "")
	if r := app.Event(gui.Requested).Request; r.Status != http.StatusMultipleChoices || app.Cost.Stalls > 0 {
		t.Errorf("got %+v after %d stalls", r, app.Cost.Stalls)
	}
}
