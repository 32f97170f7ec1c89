package webtest

import (
	"context"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
)

func whatIsOffered(t *testing.T, s *Site) {
	for name, c := range map[string]struct {
		html   string
		offers gui.Gestures
	}{
		"plain text":              {`<p>It</p>`, 0},
		"a listener":              {`<div id=x>It</div><script>x.addEventListener("click", () => {})</script>`, gui.Clickable},
		"a removed listener":      {`<div id=x>It</div><script>x.addEventListener("click", say); x.removeEventListener("click", say)</script>`, 0},
		"a handler property":      {`<div id=x>It</div><script>x.onclick = () => {}</script>`, gui.Clickable},
		"a pointer cursor":        {`<span style="cursor:pointer">It</span>`, gui.Clickable},
		"React's props":           {`<div id=x>It</div><script>x.__reactProps$a = { onDoubleClick() {} }</script>`, gui.DoubleClickable},
		"a delegating list":       {`<ul id=x><li>It<li>Other</ul><script>x.addEventListener("click", () => {})</script>`, gui.Clickable},
		"a jQuery delegate":       {`<b class=go>It</b><script>document.jQuery1 = { events: { click: [{ selector: ".go" }] } }; document.addEventListener("click", say)</script>`, gui.Clickable},
		"a hover rule":            {`<style>.m ul { display: none } .m:hover ul { display: block }</style><div class=m>It<ul><li>a</ul></div>`, gui.Hoverable},
		"a hover colour":          {`<style>.m:hover { color: red }</style><div class=m>It</div>`, 0},
		"a closed shadow root":    {`<div id=x></div><script>x.attachShadow({ mode: "closed" }).innerHTML = "<button>It</button>"</script>`, gui.Clickable},
		"slotted content":         {`<div id=x>It</div><script>x.attachShadow({ mode: "open" }).innerHTML = "<button><slot></slot></button>"</script>`, gui.Clickable},
		"a frame":                 {`<iframe srcdoc="<button>It</button>"></iframe>`, gui.Clickable},
		"a frame, scriptless":     {`<iframe sandbox srcdoc="<button>It</button>"></iframe>`, gui.Clickable},
		"a painted check box":     {`<label><input type=checkbox hidden>It</label>`, gui.Checkable},
		"an editable area":        {`<div contenteditable aria-label=It>text</div>`, gui.Editable},
		"a read-only field":       {`<input readonly aria-label=It>`, 0},
		"a scrolling box":         {`<div aria-label=It style="overflow:auto;height:30px"><p style="height:300px">a</p></div>`, gui.Scrollable},
		"a frame with a listener": {`<iframe title=It onclick="say('Hit')"></iframe>`, 0},
		"a draggable":             {`<div draggable=true>It</div>`, gui.Draggable},
	} {
		t.Run(name, func(t *testing.T) {
			if got := s.Open(t, gui.FastForward, c.html).Widget("It").Offers; got != c.offers {
				t.Errorf("it offers %v, not %v", got.Names(), c.offers.Names())
			}
		})
	}
}

func names(t *testing.T, s *Site) {
	app := s.Open(t, gui.FastForward, `
		<button aria-label="By author">×</button>
		<span id=c>By reference</span><input aria-labelledby=c>
		<label for=f>By caption</label><input id=f>
		<input placeholder="By placeholder">
		<button title="By tooltip"><i style="display:block;width:9px;height:9px"></i></button>
		<a href="#"><img alt="By image" width=9 height=9></a>
		<button><span style="position:absolute;clip:rect(0,0,0,0)">For readers</span></button>
		<div onclick="1">Across <b>inline</b> mark<i>up</i></div>
		<input type=submit>
		<span id=d>Without its code<script>1</script><style>q {}</style><textarea hidden>Draft</textarea></span><input aria-labelledby=d>
		<div role=combobox style="position:relative"><p>Without its list</p><ul style="position:absolute;top:100%"><li role=option>One</ul></div>
		<form><input name=children aria-label="Clobbering"><input name=firstChild><input name=localName></form>`)
	for label, source := range map[string]gui.LabelSource{
		"By author": gui.FromAuthor, "By reference": gui.FromCaption, "By caption": gui.FromCaption,
		"By placeholder": gui.FromPlaceholder, "By tooltip": gui.FromTooltip, "By image": gui.FromContent,
		"For readers": gui.FromAuthor, "Across inline markup": gui.FromContent, "Submit": gui.FromContent, "Clobbering": gui.FromAuthor,
		"Without its list": gui.FromContent, "Without its code": gui.FromCaption,
	} {
		if w := app.Widget(label); w.Offers == 0 || w.LabelFrom != source {
			t.Errorf("%q is %+v", label, w)
		}
	}
}

func whatCannotBeSeenOrReached(t *testing.T, s *Site) {
	const button = `<button>It</button>`
	const page, veil = `<p>a<p>b<p>c<p>d</p>`, `<div style="position:fixed;inset:0;z-index:1"></div>`
	const scroller = `<div style="height:300px;overflow:auto">` + page + `<p style="height:900px"></p>` + button + `</div>`
	const absent, covered, usable = "absent", "covered", "usable"
	for name, c := range map[string]struct{ html, want string }{
		"display none":         {`<div hidden>` + button + `</div>`, absent},
		"visibility hidden":    {`<div style="visibility:hidden">` + button + `</div>`, absent},
		"see-through":          {`<div style="opacity:0">` + button + `</div>`, absent},
		"collapsed":            {`<div style="height:0;overflow:hidden">` + button + `</div>`, absent},
		"off the page":         {`<div style="position:absolute;left:-999px">` + button + `</div>`, absent},
		"a closed drawer":      {`<body style="overflow-x:hidden"><div style="position:absolute;left:101%">` + button + `</div>`, absent},
		"beside a scroller":    {`<div style="overflow:hidden auto"><div style="margin-left:101%">` + button + `</div></div>`, absent},
		"closed details":       {`<details><summary>More</summary>` + button + `</details>`, absent},
		"inert":                {`<div inert>` + button + `</div>`, covered},
		"under a veil":         {`<p style="height:2000px">a</p>` + button + `<div style="position:fixed;inset:0"></div>`, covered},
		"under a panel":        {button + `<div style="position:absolute;top:0;left:0;width:200px;height:99px">a</div>`, covered},
		"escaping a clip":      {`<div style="height:0;overflow:hidden"><p style="position:absolute">` + button + `</p></div>`, usable},
		"before a backdrop":    {button + `<div style="position:fixed;inset:0;z-index:-1"></div>`, usable},
		"in a fixed shell":     {`<div style="position:fixed;inset:0">` + button + `</div>`, usable},
		"scrolled in a box":    {`<div style="height:50px;overflow:auto"><p style="height:900px">a</p>` + button + `</div>`, usable},
		"placed on a veil":     {page + veil + `<div style="position:absolute;top:200px;z-index:2">` + button + `</div>`, usable},
		"raised above a veil":  {page + veil + `<div style="position:relative;z-index:2">` + button + `</div>`, usable},
		"scrolled on a veil":   {page + veil + `<div style="position:absolute;top:200px;z-index:2">` + scroller + `</div>`, usable},
		"in a veiled shell":    {`<div style="position:absolute;inset:0">` + scroller + `</div>` + veil, covered},
		"placed under a veil":  {page + `<div style="position:absolute;top:2000px">` + button + `</div>` + veil, covered},
		"below a banner":       {page + `<div style="position:absolute;inset:0"></div><p style="height:2000px"></p>` + button, usable},
		"under a passing veil": {button + `<div style="position:fixed;inset:0;pointer-events:none"></div>`, usable},
	} {
		t.Run(name, func(t *testing.T) {
			got := absent
			if w := conformance.Find(s.Open(t, gui.FastForward, c.html).State, "It"); w != nil && w.Usable() {
				got = usable
			} else if w != nil {
				got = covered
			}
			if got != c.want {
				t.Errorf("it is %s, not %s", got, c.want)
			}
		})
	}
}

type rereader interface {
	Reread(context.Context) (gui.Outcome, error)
}

func differencesAddUpToAFreshReading(t *testing.T, s *Site) {
	app := s.Open(t, gui.FastForward, `
		<style>
			button { background: #ddd } li:hover b { color: red } .on ~ p { font-size: 30px } :checked + span { visibility: hidden }
			li:nth-child(odd) { background: #eee } input:focus { background: yellow } .on { margin: 40px; transition: margin .2s }
		</style>
		<button onclick="list.insertAdjacentHTML('afterbegin', '<li><b>New</b> row</li>')">Add</button>
		<button onclick="list.lastChild.remove()">Remove</button>
		<button onclick="list.append(list.firstChild)">Rotate</button>
		<button onclick="this.classList.toggle('on')">Toggle</button>
		<button onclick="field.value += 'x'; box.checked ^= true">Poke</button>
		<button onclick="list.hidden ^= true; list.firstChild.firstChild.append('!')">Fold</button>
		<button onclick="document.head.insertAdjacentHTML('beforeend', '<style>p { color: blue }</style>')">Restyle</button>
		<button onclick="list.style.color = 'green'">Tint</button>
		<p>After</p><input id=field aria-label=Field><input id=box type=checkbox aria-label=Box><span>Beside</span>
		<ul id=list><li><b>First</b> row</li><li><b>Second</b> row</li></ul><iframe srcdoc="<button onclick='this.append(1)'>Framed</button>"></iframe>`)
	for _, name := range []string{"Add", "Toggle", "First", "Poke", "Rotate", "Tint", "Field", "Fold", "Box", "Fold", "Restyle", "Remove", "Framed", "Toggle", "Poke"} {
		app.Do(gui.Click, name, "")
		page, _ := app.Session.(rereader)
		fresh, err := page.Reread(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(fresh.State.Root, app.State.Root); diff != "" {
			t.Fatalf("after %s (-fresh +patched):\n%s", name, diff)
		}
		app.Outcome = fresh
	}
}

func aLongHighlightedListingIsRead(t *testing.T, s *Site) {
	app := s.Open(t, gui.FastForward, "<pre>"+strings.Repeat("<b>let</b> a = <i>1</i>; ", 10_000)+"</pre><button>After</button>")
	app.Widget("After")
}

func hostilePages(t *testing.T, s *Site) {
	const works = `<button id=b>Go</button><script nonce=n>b.addEventListener("click", () => setTimeout(say, 50, "Went"))</script>`
	for name, html := range map[string]string{
		"a strict policy": `<meta http-equiv=Content-Security-Policy content="default-src 'none'; script-src 'nonce-n'; require-trusted-types-for 'script'">` + works,
		"replaced built-ins": works + `<script>Array.prototype.toJSON = () => "spoiled"; JSON.stringify = Map = Set = WeakMap = Promise = MutationObserver =
			getComputedStyle = MessageChannel = () => { throw new Error("replaced") }</script>`,
		"a debugger statement": works + `<script>addEventListener("click", () => { debugger })</script>`,
		"a rewritten document": `<script>onload = () => { document.open(); document.write("<button onclick=say('Went')>Go</button><output></output>"); document.close() }</script>`,
	} {
		t.Run(name, func(t *testing.T) {
			app := s.Open(t, gui.FastForward, html)
			app.Do(gui.Click, "Go", "")
			app.Widget("Went")
			for _, event := range app.Events {
				t.Errorf("unexpected %+v", event)
			}
		})
	}
}
