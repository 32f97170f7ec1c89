package main

import (
	"encoding/json"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

const spiedPage = `<title>Spied</title>
<div><span>Email</span> <input></div>
<table>
<tr><td>Invoice 7<td><a id="pay7" href="#paid">Pay</a>
<tr><td>Invoice 8<td><a href="#paid">Pay</a>
</table>`

func TestSpyNamesAFieldAsAScriptWouldToFillIt(t *testing.T) {
	p := newProject(t)
	address := p.serve(spiedPage)
	p.assertHolds(p.read(filepath.Join(p.repository, "docs", "recording.md")), "```text\n"+strings.TrimSuffix(p.rummage(exitClean, "spy", address), "<nil>")+"```")

	var sightings []sighting
	p.must(json.NewDecoder(strings.NewReader(p.rummage(exitClean, "spy", address, "--json"))).Decode(&sightings))
	p.write("fill.seq", `Open "`+address+"\"\nEnter \"x\" in "+sightings[0].Clue+"\n")
	p.rummage(exitClean, "replay", "fill.seq")
}

func TestSpyLooksPastADialog(t *testing.T) {
	p := newProject(t)
	p.assertHolds(p.rummage(exitClean, "spy", p.serve(`<button>Save</button><script>alert("Welcome")</script>`)), `"Save"`)
}

func TestSpyShowsACluePointedAtUnderAStrictPolicy(t *testing.T) {
	pages := chromiumtest.Pages{"/": spiedPage + `<button id="markup">&lt;b>Bold&lt;/b></button>`}
	address := chromiumtest.Serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; require-trusted-types-for 'script'; trusted-types 'none'")
		pages.ServeHTTP(w, r)
	}))
	newProject(t)
	p := sitDown(t, false, "spy", address, "--headed")

	p.pointAt("#markup")
	p.awaitNote(`"<b>Bold</b>"`)
	p.pointAt("#pay7")
	p.awaitNote(`"Pay" near "Invoice 7"`)
	if screen := p.page.MustEval(`() => __rummage.poll({step: 0, force: true, reading: 0, styles: 0})`).Str(); !strings.Contains(screen, "Invoice 7") || strings.Contains(screen, "near") {
		t.Errorf("the probe should see the page and not the note: %s", screen)
	}
	// The note's frame lies over the link.
	p.page.Mouse.MustClick("left")
	p.await("the click", func() bool { return strings.HasSuffix(p.page.MustInfo().URL, "#paid") })
	p.altClick("#markup")
	p.awaitLine(`"<b>Bold</b>"`)
	p.page.MustClose()
	p.awaitEnd()
}

// awaitNote returns once the text is painted in the note's colour.
func (p *person) awaitNote(text string) {
	p.Helper()
	const shown = `function () {
		return [...this.querySelectorAll(":popover-open")].map((part) => getComputedStyle(part).color + part.textContent)
	}`
	p.await(text, func() bool {
		var parts []string
		p.must(p.page.MustElement("rummage-note").MustShadowRoot().MustEval(shown).Unmarshal(&parts))
		return slices.Contains(parts, "rgb(255, 255, 255)"+text)
	})
}
