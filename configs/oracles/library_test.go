package oracles_test

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/configs/oracles"
	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/oracle"
	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
	"github.com/rummage-gui/rummage/protocol"
	"github.com/rummage-gui/rummage/protocol/js"
	"github.com/rummage-gui/rummage/sequences"
)

const (
	dot = `src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>" width=200 height=60`
	// echo is the start of a page that shows its field's value in the way that follows it.
	echo = `<label>Name <input id=field></label><p id=out></p><button>Go</button><script>document.querySelector("button").onclick = () => `
)

// A page is opened, and its steps are followed. It must then have drawn one verdict, which says so, or none.
type page struct {
	html, steps, says string
	options           map[string]any
}

func library() map[string]map[string]page {
	total := map[string]any{"fields": map[string]any{"field": `"Total"`, "pattern": `\d+\.\d\d`}}
	standard := map[string]any{"fonts": []any{"Arial"}, "colors": []any{"#000000"}}
	const typeImage, typeBold = `Enter "a\"><img alt=typed-markup>" in "Name"` + "\nClick on \"Go\"", `Enter "<b>bold</b>" in "Name"` + "\nClick on \"Go\""
	return map[string]map[string]page{
		"alt-text": {
			"none":      {html: `<img ` + dot + `>`, says: "no text alternative"},
			"near miss": {html: `<img alt="Logo" ` + dot + `><img alt="" ` + dot + `><img aria-hidden=true ` + dot + `><img hidden ` + dot + `>`},
		},
		"control-names": {
			"an icon":            {html: `<p>Sales <button><svg width=9 height=9></svg></button></p>`, says: `a button near "Sales" has no name`},
			"one family":         {html: `<p>Sales <button class="btn red"></button><button class="btn big"></button></p>`, says: "[button.btn]"},
			"only a placeholder": {html: `<input placeholder=Name>`, options: map[string]any{"placeholders": false}, says: "has no name"},
			"near miss":          {html: `<button aria-label=Close></button><label>Name <input></label><input placeholder=Town><a href=/><img alt=Home ` + dot + `></a>`},
		},
		"contrast": {
			"a lone digit":           {html: `<p style="color:#777">3</p>`, says: `"3" has a contrast`},
			"a lone letter, excused": {html: `<p style="color:#777">x</p>`, options: map[string]any{"shortest": 2}},
			"one colour to change":   {html: `<body style="color:#777"><p class=a>Terms</p><h6 style="color:#fff;background:#777">Prices</h6>`, says: "[#777777]"},
			"just under":             {html: `<p style="color:#777">Terms</p>`, says: "contrast of 4.47, under 4.5"},
			"inherited":              {html: `<div style="background:#333"><ul><li>Terms</ul></div>`, says: `"#000000 on #333333" [#333333]`},
			"translucent":            {html: `<div style="background:#000"><p style="background:#fff4;color:#888">Terms</p></div>`, says: `"#888888 on #444444"`},
			"faded":                  {html: `<div style="opacity:.4"><p>Terms</p></div>`, says: `"#999999 on #ffffff"`},
			"on a neighbour": {
				html: `<div style="position:relative"><div style="height:60px;background:#aaa"><p>Top</p></div><div style="position:absolute;top:30px;color:#fff">Terms</div></div>`,
				says: "#ffffff on #aaaaaa",
			},
			"a native dialog": {html: `<button onclick="alert('Hello')">Go</button>`, steps: `Click on "Go"`},
			"level AAA":       {html: `<p style="color:#767676">Terms</p>`, options: map[string]any{"level": "AAA"}, says: "under 7"},
			"a background that changes": {
				html:  `<div id=box style="background:#eee"><ul><li>Terms<li>Prices</ul></div><button onclick="box.style.background='#222'">Dark</button>`,
				steps: `Click on "Dark"`, says: "#222222",
			},
			"near miss": {html: `<p style="color:#767676">Terms</p><h1 style="color:#949494">Large</h1><button disabled>Off</button><p style="color:#ccc">»» <b>×</b></p>
				<p style="color:#fff;background:linear-gradient(#000,#111)">On a gradient</p>
				<div style="position:relative"><img alt="" ` + dot + `><b style="position:absolute;left:9px;top:9px;color:#fff">On a photograph</b></div>`},
		},
		"field-pattern": {
			"computed": {
				html:    `<label>Total <input id=total value=0.10></label><button onclick="total.value = +total.value + 0.2">Add</button>`,
				options: total, steps: `Click on "Add"`, says: `holds "0.30000000000000004"`,
			},
			"near miss": {
				html:    `<label>Total <input value=0.10 onblur="value = (+value).toFixed(2)"></label><label>Note <input value=x></label><button>Add</button>`,
				options: total, steps: "Enter \"3\" in \"Total\"\nClick on \"Add\"",
			},
		},
		"link-targets": {
			"missing":   {html: `<a href=/missing>Help</a>`, says: `link "Help" leads to 404`},
			"near miss": {html: `<a href=/help>Help</a><a href=#top>Top</a><a href="mailto:ann@example.com">Mail</a><a href="javascript:void 0">Act</a>`},
		},
		"label-style": {
			"a native dialog": {html: `<button onclick="alert('Hello')">Go</button>`, steps: `Click on "Go"`},
			"small":           {html: `<p style="font-size:11px">Terms</p>`, says: "under 12 pixels high [11px]"},
			"font":            {html: `<p style="font-family:'Comic Neue',Arial">Terms</p>`, options: standard, says: "[Comic Neue]"},
			"colour":          {html: `<p style="font-family:Arial;color:#100">Terms</p>`, options: standard, says: "[#110000]"},
			"near miss":       {html: `<p style="font:12px arial,serif">Terms <small>•</small><sup>2</sup></p>`, options: standard},
		},
		"same-colors": {
			"odd one out": {html: `<form><button>A</button><button style="color:red">B</button><button>C</button></form>`, says: `button "B" is "#ff0000`},
			"near miss": {
				html: `<style>.main, button:hover { color: red }</style><nav><button>A</button><button>B</button><button>C</button>
					<button disabled>D</button><button class=main>E</button></nav><form><button style="color:blue">F</button></form>`,
				steps: `Hover over "B"`,
			},
		},
		"clipped-text": {
			"cut off": {html: `<p style="width:40px;overflow:hidden;white-space:nowrap">Terms and conditions</p>`, says: "is cut off"},
			"near miss": {html: `<style>p { width: 40px; white-space: nowrap }</style><p style="overflow:hidden;text-overflow:ellipsis">Terms and conditions</p>
				<p style="overflow:auto">Terms and conditions</p><p style="overflow:hidden">Fits</p>`},
		},
		"overlapping-text": {
			"overflowing":       {html: `<div style="display:flex"><div style="width:40px;white-space:nowrap">Terms and conditions</div><div>Prices</div></div>`, says: "printed over"},
			"dragged there":     {html: `<p style="position:relative">On the board<span style="position:absolute;left:0;cursor:move">A loose note</span></p>`},
			"in two directions": {html: `<p>No column is named &#x645;&#x631;&#x62d;&#x628;&#x627; <span>14:49:28</span></p>`},
			"near miss": {html: `<p style="width:130px">Some text that wraps <b>around</b> a bold word and goes on</p><p style="line-height:1">Tight<br>lines</p>
				<p style="position:relative">Under a menu<span style="position:absolute;left:0;background:#fff">The menu</span></p>
				<div style="height:18px;overflow:auto"><div>Shown</div><div>Scrolled away</div></div><div>Below the pane</div>`},
		},
		"injected-markup": {
			"its own text":     {html: echo + `out.innerHTML = field.value</script>`, steps: typeImage, says: "came back as an element"},
			"in an attribute":  {html: echo + `out.innerHTML = '<i title="' + field.value + '">x</i>'</script>`, steps: typeImage, says: "came back as an element"},
			"any other markup": {html: echo + `out.innerHTML = field.value</script>`, steps: typeBold, says: "came back as an element"},
			"escaped":          {html: echo + `out.textContent = field.value</script>`, steps: typeImage},
			"near miss":        {html: echo + `out.innerHTML = field.value.replace(/<.*?>/g, "")</script>`, steps: typeBold},
		},
		"raw-templates": {
			"braces":          {html: `<p>Hello, {{ user.name }}</p>`, says: `a template shows as "{{ user.name }}"`},
			"a key":           {html: `<button>checkout.button.submit_order</button>`, says: "a translation key"},
			"set as code":     {html: `<dl><dt style="font-family:monospace">error.source.type<dd>What threw it</dl>`},
			"all in one font": {html: `<body style="font-family:monospace"><p>cart.title.empty<p>Go on shopping`, says: "a translation key"},
			"excused":         {html: `<p>app.cache.size</p>`, options: map[string]any{"excuse": `^app\.`}},
			"in a toast": {
				html:  echo + `{ out.textContent = "toast.order.saved"; setTimeout(() => out.textContent = "", 300) }</script>`,
				steps: `Click on "Go"`, says: "a translation key",
			},
			"near miss": {
				html: `<pre>{{ name }}</pre><p>shop.example.com<p>report.final.pdf<p>1.2.3<p>/pets/{id}<p>50%d off<p>U.S.A.</p>` +
					echo + `out.textContent = field.value</script>`,
				steps: "Enter \"{{7*7}}\" in \"Name\"\nClick on \"Go\"",
			},
		},
	}
}

func TestEachOracleHasAPageThatBreaksItAndANearMiss(t *testing.T) {
	if got, want := slices.Sorted(maps.Keys(library())), oracles.Names(); !slices.Equal(got, want) {
		t.Errorf("there are pages for %v, and the library has %v", got, want)
	}
	served := chromiumtest.Pages{"/help": "Help"}
	path := func(name, title string) string { return "/" + name + "/" + strings.ReplaceAll(title, " ", "-") }
	for name, pages := range library() {
		for title, p := range pages {
			served[path(name, title)] = `<meta charset=utf-8>` + p.html
		}
	}
	address := chromiumtest.Serve(t, served)
	plugin := chromiumtest.Plugin(t, address)
	for name, pages := range library() {
		for title, p := range pages {
			t.Run(name+"/"+title, func(t *testing.T) {
				said := verdictsOn(t, plugin, address+path(name, title), name, p)
				if p.says == "" && len(said) > 0 || p.says != "" && (len(said) != 1 || !strings.Contains(said[0], p.says)) {
					t.Errorf("got %q, want %q", said, p.says)
				}
			})
		}
	}
}

func verdictsOn(t *testing.T, plugin gui.Plugin, address, name string, p page) (said []string) {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	scripts, err := js.Load(js.Options{Library: map[string]map[string]any{name: p.options}, Scope: gui.NewScope([]string{address}, nil)})
	must(err)
	defer scripts.Close()
	silent := func(context.Context, protocol.App, *gui.Step) ([]oracle.Verdict, error) { return nil, nil }
	judge := func(step *gui.Step) {
		verdicts, err := scripts.Wrap(protocol.Protocol{GetVerdicts: silent}).GetVerdicts(t.Context(), nil, step)
		must(err)
		for _, verdict := range verdicts {
			said = append(said, verdict.Message)
		}
	}

	session, outcome := chromiumtest.Open(t, plugin, gui.FastForward, address)
	judge(&gui.Step{Outcome: outcome})
	script := &sequences.Script{}
	if p.steps != "" {
		script, err = sequences.Parse("steps", []byte(p.steps))
		must(err)
	}
	for _, line := range script.Steps {
		before := outcome.State
		action, err := line.Action(before, sequences.NewVariables(nil))
		must(err)
		outcome, err = session.Perform(t.Context(), action)
		must(err)
		judge(&gui.Step{Before: before, Action: action, Outcome: outcome})
	}
	for _, fault := range scripts.Faults() {
		t.Error(fault)
	}
	return said
}
