package webtest

import (
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
)

func inputLands(t *testing.T, s *Site) {
	s.Page("/framed", `<p style="height:900px"></p><button onclick="this.append('!')">It</button>`)
	other := s.Second + "/framed"
	const changed = ` aria-label=It onchange="say(value)">`
	for name, c := range map[string]struct {
		html       string
		kind       gui.Kind
		text, says string
	}{
		"a wrapped link": {`<p style="width:12ch;font:16px/4 monospace">aaaaaaaaa <a href="#" aria-label=It onclick="say('Hit')">bb ccc</a></p>`, gui.Click, "", "Hit"},
		"under a sticky bar": {`<div style="position:fixed;inset:0 0 auto;height:99px;background:red"></div><p style="height:999px"></p>
			<button onclick="say('Hit')">It</button><p style="height:999px"></p><script>scrollTo(0, 1000)</script>`, gui.Click, "", "Hit"},
		"a card with a button":      {`<div aria-label=It onclick="say(event.target.localName)" style="cursor:pointer;text-align:center;padding:9px"><button>Inner</button></div>`, gui.Click, "", "div"},
		"a frame of another origin": {`<p style="height:900px"></p><iframe src="` + other + `"></iframe>`, gui.Click, "", "It!"},
		"a canvas":                  {`<canvas aria-label=It onclick="say('Hit')"></canvas>`, gui.Click, "", "Hit"},
		"a shape":                   {`<svg><circle aria-label=It cx=20 cy=20 r=9 onclick="say('Hit')"/></svg>`, gui.Click, "", "Hit"},
		"scattered islands":         {`<svg><path aria-label=It d="M0 0h2v2h-2zM280 30h2v2h-2zM99 140h2v2h-2z" onclick="say('Hit')"/></svg>`, gui.Click, "", "Hit"},
		"a date":                    {`<input type=date` + changed, gui.Enter, "2031-04-05", "2031-04-05"},
		"a time":                    {`<input type=time` + changed, gui.Enter, "09:30", "09:30"},
		"a colour":                  {`<input type=color` + changed, gui.Enter, "#ff0000", "#ff0000"},
		"a slider":                  {`<input type=range` + changed, gui.Enter, "73", "73"},
		"a number":                  {`<input type=number value=5 aria-label=It oninput="say(value)">`, gui.Enter, "-1.5", "-1.5"},
		"an editable area":          {`<div contenteditable aria-label=It onkeyup="say('Has ' + innerText)">old</div>`, gui.Enter, "new", "Has new"},
		"a code editor": {`<div aria-label=It><div style="height:0;overflow:hidden;position:relative"><textarea style="position:absolute" oninput="say(value)"></textarea></div><pre>code</pre></div>`,
			gui.Enter, "new", "new"},
		"an editor whose text area comes last": {`<div aria-label=It><p>1</p><pre>code</pre><textarea role=textbox style="position:absolute;opacity:0" oninput="say(value)"></textarea></div>`,
			gui.Enter, "new", "new"},
		"a list that keeps its keys":    {`<select onkeydown="return false"` + changed + `<option>a<option>b<option>c</select>`, gui.Select, "c", "c"},
		"a list box":                    {`<select size=3` + changed + `<option>a<option>b<option>c</select>`, gui.Select, "b", "b"},
		"an upload":                     {`<input type=file aria-label=It onchange="say(files[0].type + (files[0].size > 0))">`, gui.Upload, "me.png", "image/pngtrue"},
		"a button that asks for a file": {`<input id=f hidden type=file accept=".csv" onchange="say(files[0].name)"><button onclick="f.click()">It</button>`, gui.Click, "", "sample.csv"},
		"a download":                    {`<a href="data:,x" download onclick="say('Still here')">It</a>`, gui.Click, "", "Still here"},
		"a shortcut":                    {`<input aria-label=It onkeydown="say(event.ctrlKey + event.key)">`, gui.Press, "Control+Z", "truez"},
		"a scrolling box":               {`<div aria-label=It style="overflow:auto;height:80px" onscroll="say('At ' + scrollTop)"><p style="height:900px">a</p></div>`, gui.Scroll, "down", "At 70"},
		"a handle":                      {`<p style="cursor:move" onmousedown="from = event.x; window.onmouseup = (e) => say('By ' + (e.x - from))">It</p>`, gui.Drag, "right", "By 80"},
	} {
		t.Run(name, func(t *testing.T) {
			app := s.Open(t, gui.FastForward, c.html)
			app.Do(c.kind, "It", c.text)
			app.Widget(c.says)
		})
	}
}

func aClickMayCopy(t *testing.T, s *Site) {
	app := s.Open(t, gui.FastForward,
		`<button onclick="navigator.clipboard.writeText('x').then(() => say('Copied'), say)">Copy</button>`)
	app.Do(gui.Click, "Copy", "")
	// Nothing tells a step that the clipboard has yet to answer.
	for i := 0; i < 200 && conformance.Find(app.State, "Copied") == nil; i++ {
		app.Do(gui.Click, "Copy", "")
	}
	app.Widget("Copied")
}

func theDocumentInAFrameCanBeScrolled(t *testing.T, s *Site) {
	app := s.Open(t, gui.FastForward,
		`<iframe title=Frame srcdoc="<p style='height:900px'>a</p><script>onscroll = () => top.document.querySelector('output').textContent = 'Moved'</script>"></iframe>`)
	app.Perform(gui.Action{Kind: gui.Scroll, Target: app.Widget("Frame").Children[0], Text: "down"})
	app.Widget("Moved")
}

func dragAndDrop(t *testing.T, s *Site) {
	for name, html := range map[string]string{
		"HTML5": `<body onclick="say('Clicked')"><p draggable=true ondragstart="event.dataTransfer.setData('text', 'Dropped')">Task</p>
			<p ondragover="return false" ondrop="say(event.dataTransfer.getData('text')); return false">Done</p>`,
		"pointer": `<p style="cursor:grab" onpointerdown="held = true">Task</p><p onpointerup="held && say('Dropped')">Done</p>`,
	} {
		t.Run(name, func(t *testing.T) {
			app := s.Open(t, gui.FastForward, html)
			app.Perform(gui.Action{Kind: gui.Drag, Target: app.Widget("Task"), Destination: app.Widget("Done")})
			app.Widget("Dropped")
		})
	}
}

func historyAndWindows(t *testing.T, s *Site) {
	s.Page("/second", `<h1>Second</h1><button onclick="window.close()">Leave</button><script>onload = () => say("Load " + (sessionStorage.n = +(sessionStorage.n ?? 0) + 1))</script>`)
	app := s.Open(t, gui.FastForward, `<a href="/second">Next</a> <a href="/second" target=_blank>Tab</a> <button onclick="window.open('/second')">Pop</button>
		<button onclick="history.pushState(0, '', '?pushed'); onpopstate = () => say('Popped')">Push</button> <a href="#part">Part</a>`)
	if app.State.CanGoBack {
		t.Error("the first page has one before it")
	}
	for _, step := range []struct {
		kind        gui.Kind
		name, shows string
		windows     int
	}{
		{gui.Click, "Next", "Load 1", 1}, {gui.Reload, "", "Load 2", 1}, {gui.Back, "", "Next", 1}, {gui.Forward, "", "Load 3", 1}, {gui.Back, "", "Next", 1},
		{gui.Click, "Tab", "Second", 2}, {gui.CloseWindow, "", "Next", 1}, {gui.Click, "Pop", "Second", 2}, {gui.Click, "Leave", "Next", 1},
		{gui.Click, "Push", "Next", 1}, {gui.Back, "", "Popped", 1},
		{gui.Click, "Part", "Next", 1}, {gui.Back, "", "Next", 1}, {gui.Forward, "", "Next", 1},
	} {
		app.Do(step.kind, step.name, "")
		if app.Widget(step.shows); app.State.Windows != step.windows {
			t.Fatalf("after %s %s there are %d windows", step.kind, step.name, app.State.Windows)
		}
	}
}

func dialogsOfEveryKind(t *testing.T, s *Site) {
	s.Page("/away", `Away`)
	app := s.Open(t, gui.FastForward, `<button onclick="alert('One'); setTimeout(() => say(prompt('Two', 'x')), 100)">Ask</button>
		<a href="/away" onclick="onbeforeunload = () => true">Leave</a>`)
	app.Do(gui.Click, "Ask", "")
	app.Widget("One")
	app.Do(gui.Accept, "", "")
	app.Widget("Two")
	app.Do(gui.Accept, "", "Answer")
	app.Widget("Answer")
	app.Do(gui.Click, "Leave", "")
	app.Do(gui.Dismiss, "", "")
	app.Do(gui.Click, "Leave", "")
	app.Do(gui.Accept, "", "")
	app.Widget("Away")
}
