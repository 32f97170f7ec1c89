package main

import (
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/internal/results"
)

const gallery = `<meta name=viewport content="width=device-width"><style>div { height: 150px; touch-action: none }</style>
	<div id=card>Card</div><div id=photo>Photo</div><div id=note>Note</div><script>
	const gap = ({ touches: [a, b] }) => b ? Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) : 0;
	let from, timer;
	card.ontouchstart = (e) => { from = e.touches[0].clientX };
	card.ontouchend = (e) => { if (e.changedTouches[0].clientX < from - 200) throw new Error("swiped away") };
	photo.ontouchstart = (e) => { from = gap(e) };
	photo.ontouchmove = (e) => { if (from && gap(e) > 3 * from) throw new RangeError("zoomed too far") };
	note.onpointerdown = () => { clearTimeout(timer); timer = setTimeout(() => { throw new TypeError("held too long") }, 600) };
	note.onpointerup = () => clearTimeout(timer);
	</script>`

func TestFaultsBehindGesturesAreFoundAndReplayedOnTheirDevice(t *testing.T) {
	p := newProject(t)
	p.explore(exitFault, p.serve(gallery), "--device", "pixel7", "--steps", "45", "--triage-for", "0")
	var result results.Result
	p.must(json.Unmarshal([]byte(p.read("out1/result.json")), &result))
	lines := map[string]string{"swiped away": `Swipe left on "Card"`, "zoomed too far": `Pinch out on "Photo"`, "held too long": `Long-press on "Note"`}
	for _, finding := range result.Findings {
		_, message, _ := strings.Cut(finding.Message, ": ")
		script := "out1/" + finding.Script
		p.assertHolds(p.read(script), `Use the device "Pixel 7"`, lines[message]+"\nVerify")
		p.assertHolds(p.rummage(exitFault, "replay", script), message)
		p.assertHolds(p.rummage(exitUsage, "export", script), "a device cannot be exported")
		delete(lines, message)
	}
	if len(lines) > 0 {
		t.Errorf("missed %v", lines)
	}
}

func TestTheScriptForADeviceInTheDocsRuns(t *testing.T) {
	p := newProject(t)
	p.write("phone.seq", regexp.MustCompile("(?s)```seq\n(Use the device.*?)```").FindStringSubmatch(p.read(p.repository + "/docs/platforms.md"))[1])
	p.rummage(exitClean, "replay", "phone.seq", "--url", p.serve(`<p ontouchend="this.remove()">Invoice 7</p><p>Invoice 8</p><p>Map</p>`))
}

func TestAWrongDeviceOrSoundIsRefused(t *testing.T) {
	p := newProject(t)
	p.write("song.wav", "no sound")
	p.write("swipe.seq", "Open \"http://localhost:1\"\nSwipe left")
	p.write("typo.seq", "Use the device \"iPhoen 15\"\nSwipe left")
	p.assertHolds(p.rummage(exitUsage, "run", "localhost:1", "--device", "Pixle 7"), `did you mean "Pixel 7"?`)
	p.assertHolds(p.rummage(exitUsage, "run", "localhost:1", "--microphone", "song.wav"), "song.wav is not a WAV file")
	p.assertHolds(p.rummage(exitUsage, "replay", "swipe.seq"), "swipe.seq:2: this step needs a touch screen")
	p.assertHolds(p.rummage(exitUsage, "replay", "typo.seq"), "typo.seq:1:", `did you mean "iPhone 15"?`)
}
