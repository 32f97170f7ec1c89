package chromium_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
	"github.com/rummage-gui/rummage/plugins/web"
	"github.com/rummage-gui/rummage/plugins/web/webtest"
)

const fitted = `<meta name=viewport content="width=device-width, initial-scale=1">`

func onPhone(options *web.Options) {
	options.Device = &gui.Device{Name: "Phone", Width: 400, Height: 700, Scale: 2.5}
}

func TestConformanceOnADevice(t *testing.T) {
	webtest.Conform(t, webtest.NewSite(t, chromiumWith(onPhone)), crash)
}

func TestWhatFingersAreOffered(t *testing.T) {
	s := webtest.NewSite(t, chromiumWith(onPhone))
	const strokes = gui.Swipeable | gui.Pinchable | gui.Twistable
	for html, want := range map[string]gui.Gestures{
		`<p onclick=1 onmouseenter=1>It</p>`:                gui.Clickable,
		`<p oncontextmenu=1>It</p>`:                         gui.LongPressable,
		`<p ontouchstart=1 ontouchend=1>It</p>`:             gui.Clickable | gui.LongPressable | gui.Swipeable,
		`<p ontouchmove=1>It</p>`:                           strokes,
		`<p onpointerdown=1 style=touch-action:none>It</p>`: gui.Clickable | gui.LongPressable | strokes,
	} {
		app := s.Open(t, gui.FastForward, html)
		if got := app.Widget("It").Offers; got != want || app.State.Root.Offers != 0 {
			t.Errorf("%s offers %v, and its window %v", html, got.Names(), app.State.Root.Offers.Names())
		}
	}
	for html, want := range map[string]gui.Gestures{
		`<style>@media (min-width: 500px) { p { color: red } }</style>`:       gui.Turnable,
		`<script>screen.orientation.addEventListener("change", say)</script>`: gui.Turnable,
		`<script>document.addEventListener("touchmove", say)</script>`:        strokes,
	} {
		if got := s.Open(t, gui.FastForward, html).State.Root.Offers; got != want {
			t.Errorf("%s offers %v", html, got.Names())
		}
	}
}

func TestTouchLands(t *testing.T) {
	s := webtest.NewSite(t, chromiumWith(onPhone))
	const pad = fitted + `<div id=x aria-label=It style="height:200px;touch-action:none"></div><script>
		const line = ({ touches: [a, b] }) => b ? [b.clientX - a.clientX, b.clientY - a.clientY] : [a.clientX, a.clientY];
		let from, to; x.ontouchstart = (e) => { from = line(e) }; x.addEventListener("touchmove", (e) => { to = line(e) }, { passive: true });
		x.ontouchend = () => say(`
	const moved = pad + `"By " + (to[0] - from[0]) + " " + (to[1] - from[1]))</script>`
	const scaled = pad + `"Times " + (Math.hypot(...to) / Math.hypot(...from)).toFixed(1))</script>`
	const turned = pad + `"Turned " + Math.round(Math.atan2(to[1], to[0]) * 180 / Math.PI))</script>`
	for name, c := range map[string]struct {
		html       string
		kind       gui.Kind
		text, says string
	}{
		"a tap":                 {fitted + `<button onclick="say(event.pointerType + event.isTrusted)">It</button>`, gui.Click, "", "touchtrue"},
		"beyond the screen":     {fitted + `<button style="margin:1500px 0 0 700px" onclick="say('Hit')">It</button>`, gui.Click, "", "Hit"},
		"in a frame":            {`<iframe srcdoc="<button onclick=this.append(1)>It</button>"></iframe>`, gui.Click, "", "It1"},
		"the device":            {fitted + `<p onclick="say([innerWidth, devicePixelRatio, /Android.*Mobile/.test(navigator.userAgent), matchMedia('(hover: none) and (pointer: coarse)').matches])">It`, gui.Click, "", "400,2.5,true,true"},
		"a press that is timed": {fitted + `<p ontouchstart="t = setTimeout(say, 500, 'Held')" ontouchend="clearTimeout(t)" onclick="say('Tapped')">It`, gui.LongPress, "", "Held"},
		"a press, measured":     {fitted + `<p ontouchstart="t = Date.now()" ontouchend="say(Date.now() - t > 700)">It`, gui.LongPress, "", "true"},
		"a press for a menu":    {fitted + `<p oncontextmenu="say('Menu'); return false">It`, gui.LongPress, "", "Menu"},
		"a menu, zoomed out":    {`<p style="margin:300px" oncontextmenu="say('Menu'); return false">It`, gui.LongPress, "", "Menu"},
		"a swipe left":          {moved, gui.Swipe, "left", "By -288 0"},
		"a swipe down":          {moved, gui.Swipe, "down", "By 0 150"},
		"a pinch out":           {scaled, gui.Pinch, "out", "Times 4.0"},
		"a pinch in":            {scaled, gui.Pinch, "in", "Times 0.2"},
		"a twist":               {turned, gui.Twist, "anticlockwise", "Turned -90"},
		"a drag":                {moved, gui.Drag, "right", "By 80 0"},
		"a scroll":              {fitted + `<div aria-label=It style="overflow:auto;height:200px" onscroll="say(scrollTop > 99)"><p style="height:900px">a</div>`, gui.Scroll, "down", "true"},
		"a turn":                {fitted + `<p>It<script>onresize = () => say(innerWidth + screen.orientation.type)</script>`, gui.Turn, "", "700landscape-primary"},
	} {
		for _, pace := range []gui.Pace{gui.RealPace, gui.FastForward} {
			if pace == gui.RealPace && c.kind != gui.LongPress {
				continue
			}
			t.Run(name, func(t *testing.T) {
				app := s.Open(t, pace, c.html)
				app.Do(c.kind, "It", c.text)
				app.Widget(c.says)
			})
		}
	}
}

func TestOneGestureLeavesNothingForTheNext(t *testing.T) {
	app := webtest.NewSite(t, chromiumWith(onPhone)).Open(t, gui.FastForward, fitted+`<script>let n = 0</script>
		<button onclick="say(++n + ' at ' + visualViewport.scale)" ondblclick="say('Double')">Count</button><p ontouchstart="timer = setTimeout(alert, 500, 'Held')">Ask</p>`)
	app.Do(gui.Click, "Count", "")
	app.Do(gui.Click, "Count", "")
	app.Widget("2 at 1")
	app.Do(gui.Pinch, "", "out")
	app.Do(gui.Click, "Count", "")
	app.Widget("3 at 1")
	app.Do(gui.LongPress, "Ask", "")
	app.Do(gui.Accept, "", "")
	app.Do(gui.Click, "Count", "")
	app.Widget("4 at 1")
}

func TestAMouseCannotSwipe(t *testing.T) {
	app := newSite(t).Open(t, gui.FastForward, `<p ontouchmove=1 onpointermove=1>It</p>`)
	if _, err := app.Session.Perform(t.Context(), gui.Action{Kind: gui.Swipe, Text: "left"}); !errors.Is(err, gui.ErrUnusable) || app.Widget("It").Offers != 0 {
		t.Errorf("a swipe gave %v, and %v is offered", err, app.Widget("It").Offers.Names())
	}
}

// wave returns a WAV file of a tone.
func wave(format uint16, hertz float64, samples int) []byte {
	const rate = 48_000
	tone := make([]int16, samples)
	for i := range tone {
		tone[i] = int16(20_000 * math.Sin(2*math.Pi*hertz*float64(i)/rate))
	}
	var b bytes.Buffer
	for _, part := range []any{
		[]byte("RIFF"), uint32(36 + 2*samples), []byte("WAVEfmt "), uint32(16), format, uint16(1), uint32(rate), uint32(2 * rate), uint16(2), uint16(16),
		[]byte("data"), uint32(2 * samples), tone,
	} {
		_ = binary.Write(&b, binary.LittleEndian, part)
	}
	return b.Bytes()
}

func soundFile(t *testing.T, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "sound.wav")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestThePageHearsTheSoundAndSeesACamera(t *testing.T) {
	sound := soundFile(t, wave(1, 3000, 48_000))
	s := webtest.NewSite(t, chromiumWith(func(options *web.Options) { options.Microphone = sound }))
	app := s.Open(t, gui.RealPace, `<button onclick="listen().catch(say)">Listen</button><script>async function listen() {
		const stream = await navigator.mediaDevices.getUserMedia({ video: true, audio: { noiseSuppression: false, echoCancellation: false } });
		const audio = new AudioContext(), ear = audio.createAnalyser(), levels = new Float32Array(ear.frequencyBinCount);
		audio.createMediaStreamSource(stream).connect(ear);
		setInterval(() => {
			ear.getFloatFrequencyData(levels);
			const loudest = levels.indexOf(Math.max(...levels)) * audio.sampleRate / ear.fftSize;
			say(Math.round(loudest / 100) * 100 + " Hz, camera " + stream.getVideoTracks()[0].readyState);
		}, 50);
	}</script>`)
	app.Do(gui.Click, "Listen", "")
	const heard = "3000 Hz, camera live"
	waitUntil(app, func() bool { return conformance.Find(app.State, heard) != nil })
	app.Widget(heard)
}

func TestAnUnusableSoundIsRefused(t *testing.T) {
	for want, content := range map[string][]byte{"is not a WAV file": []byte("ID3 a song in another form"), "is compressed": wave(85, 440, 9), "holds no sound": wave(1, 440, 0)} {
		if err := web.CheckSound(soundFile(t, content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := web.CheckSound(soundFile(t, wave(1, 440, 9))); err != nil {
		t.Error(err)
	}
}
