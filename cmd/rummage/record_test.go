package main

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"
	"github.com/google/go-cmp/cmp"

	"github.com/rummage-gui/rummage/plugins/chromium/chromiumtest"
)

// A loggingShop serves testdata/record, whose pages report each effect of an input.
type loggingShop struct {
	address string
	mu      sync.Mutex
	log     []string
}

func serveLoggingShop(p *project) *loggingShop {
	shop := &loggingShop{}
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(filepath.Join(p.repository, "cmd", "rummage", "testdata", "record"))))
	mux.HandleFunc("/log", func(_ http.ResponseWriter, r *http.Request) {
		shop.mu.Lock()
		defer shop.mu.Unlock()
		shop.log = append(shop.log, r.URL.RawQuery)
	})
	shop.address = chromiumtest.Serve(p, mux)
	return shop
}

// takeEffects returns the distinct effects since the last call, sorted.
func (s *loggingShop) takeEffects() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	log := s.log
	s.log = nil
	slices.Sort(log)
	return slices.Compact(log)
}

const everyKindOfInput = `# To replay, set PASSWORD in the environment.

Open "APP"
Enter "Ann" in "Name"
Enter "${PASSWORD}" in "Password"
Press Enter
Click on "Forget ${PASSWORD}"
Select "Kenya" in "Country"
Check "Gift wrap"
Check "Express"
Upload "sample.png" to "Portrait"
Verify that "Gift wrap" is checked
Verify that "Name" has the value "Ann"
Verify that "Pay" near "Invoice 8" exists
Click on "Pay" near "Invoice 7"
Double-click on "Draft"
Right-click on "Draft"
Press Escape
Press Control+K
Drag "Task 3" to "Done"
Click on "Rename"
Accept the dialog with "Bo"
Click on "Erase"
Dismiss the dialog
Click on "Like"
Click on "Subscribe"
Hover over "Account"
Click on "Profile"
Click on "Partner"
Click on "Help"
Click on "Useful"
Close the window
Click on "Terms"
Click on "Agree"
Click on "More"
Go back
Go forward
Reload
Click on "Return"
Open "APP/help.html"
Verify that "Manual" exists
`

func TestRecordWritesEveryKindOfInputAndReplayRepeatsIt(t *testing.T) {
	const password = "hunter-2"
	project := newProject(t)
	shop := serveLoggingShop(project)
	p := sitDown(t, false, "record", shop.address)
	p.fillInTheForm(password)
	p.useTheMouseAndKeys()
	p.navigate(shop.address)
	p.interrupt()
	p.awaitEnd()

	script := p.stdout.String()
	if diff := cmp.Diff(everyKindOfInput, strings.ReplaceAll(script, shop.address, "APP")); diff != "" {
		t.Fatal(diff)
	}
	if strings.Contains(p.stderr.String(), password) {
		t.Errorf("the password was shown:\n%s", &p.stderr)
	}
	recorded := shop.takeEffects()
	if slices.Contains(recorded, "pay%208") {
		t.Error("the click that added a check reached the app")
	}
	project.write("recorded.seq", script)
	t.Setenv("PASSWORD", password)
	project.rummage(exitClean, "replay", "recorded.seq")
	if diff := cmp.Diff(recorded, shop.takeEffects()); diff != "" {
		t.Errorf("the replay had other effects:\n%s", diff)
	}
}

func (p *person) fillInTheForm(password string) {
	keys := p.page.Keyboard
	p.click("#user")
	p.typeText("Anm")
	keys.MustType(input.Backspace, 'n', input.Tab)
	p.typeText(password)
	keys.MustType(input.Enter)
	p.click("#echo")
	p.page.MustElement("#country").MustFocus()
	keys.MustType('k')
	p.click("#painted")
	p.click("#express")
	p.click("#portrait")
	p.awaitLine("Upload")
	p.altClick("#painted")
	p.altClick("#user")
	p.altClick("#pay8")
}

func (p *person) useTheMouseAndKeys() {
	mouse := p.page.Mouse
	p.click("#pay7")
	p.click("#draft")
	p.must(mouse.Click("left", 2))
	mouse.MustClick("right")
	// The app heeds no Q.
	p.page.Keyboard.MustType(input.Escape, 'q')
	p.page.KeyActions().Press(input.ControlLeft).Type('k').MustDo()
	p.pointAt("#task")
	mouse.MustDown("left")
	x, y := p.middleOf("#done")
	p.must(mouse.MoveLinear(proto.Point{X: x, Y: y}, 6))
	mouse.MustUp("left")
	p.awaitLine("Drag")
	p.answer("#rename", true, "Bo")
	p.answer("#erase", false, "")
	p.click("#host")
	frame := p.page.MustElement("iframe").MustShape().Box()
	mouse.MustMoveTo(frame.X+30, frame.Y+20).MustClick("left")
	p.pointAt("#menu")
	p.click("#profile")
}

func (p *person) navigate(address string) {
	p.click("#away")
	p.awaitLine("http://127.0.0.2:9")
	p.awaitLine("--scope")

	shop, windows, opened := p.page, len(p.browser.MustPages()), p.page.MustWaitOpen()
	p.click("#help")
	p.page = opened()
	p.awaitPage("Help")
	p.click("#useful")
	p.awaitLine("Useful")
	p.page.MustClose()
	p.page = shop

	opened = shop.MustWaitOpen()
	p.click("#terms")
	p.page = opened()
	p.awaitPage("Help")
	p.pointAt("#agree")
	// The window may go before the click is acknowledged.
	_ = p.page.Mouse.Click("left", 1)
	p.await("the pop-up to close", func() bool { return len(p.browser.MustPages()) == windows })
	p.page = shop

	p.click("#more")
	p.awaitPage("Help")
	p.awaitLine("More")
	p.traverse(-1, "Shop", "Go back")
	p.traverse(1, "Help", "Go forward")
	loaded := p.page.WaitNavigation(proto.PageLifecycleEventNameLoad)
	p.must(proto.PageReload{}.Call(p.page))
	loaded()
	p.click("#return")
	p.awaitPage("Shop")
	p.page.MustNavigate(address + "/help.html")
	p.awaitPage("Help")
	p.altClick("h1")
	p.awaitLine("Manual")
}

// traverse does what the browser's Back and Forward buttons do.
func (p *person) traverse(delta int, title, line string) {
	history, err := proto.PageGetNavigationHistory{}.Call(p.page)
	p.must(err)
	p.must(proto.PageNavigateToHistoryEntry{EntryID: history.Entries[history.CurrentIndex+delta].ID}.Call(p.page))
	p.awaitPage(title)
	p.awaitLine(line)
}

func TestRecordInAWindowWritesTheDocumentedScriptWhenItIsClosed(t *testing.T) {
	project := newProject(t)
	shop := serveLoggingShop(project)
	p := sitDown(t, true, "record", shop.address, "pay.seq")
	p.click("#user")
	p.typeText("Ann")
	p.click("#password")
	p.typeText("hunter-2")
	p.page.Keyboard.MustType(input.Enter)
	p.click("#pay7")
	p.altClick("#pay8")
	p.awaitLine("Verify")
	p.page.MustClose()
	p.awaitEnd()

	script := strings.ReplaceAll(project.read("pay.seq"), shop.address, "http://localhost:3000")
	project.assertHolds(project.read(filepath.Join(project.repository, "docs", "recording.md")), "```seq\n"+script+"```")
	t.Setenv("PASSWORD", "another")
	project.rummage(exitClean, "replay", "pay.seq")
}

func TestARecordingNamesTheLoginThatItStartedWith(t *testing.T) {
	project := newProject(t)
	address := project.serve(`<button id="in" onclick="localStorage.user = 'Ann'; location.reload()">Sign in</button><h1></h1>
<script>if (localStorage.user) { document.querySelector("h1").append("Hello"); document.querySelector("#in").remove() }</script>`)
	project.write("login.seq", "Click on \"Sign in\"\nVerify that \"Hello\" exists\n")
	project.must(os.Mkdir("scripts", 0o700))
	p := sitDown(t, false, "record", address, "scripts/hello.seq", "--login", "login.seq")
	p.altClick("h1")
	p.awaitLine("Verify")
	p.interrupt()
	p.awaitEnd()

	want := "Use the login in \"../login.seq\"\n\nOpen \"" + address + "\"\nVerify that \"Hello\" exists\n"
	if diff := cmp.Diff(want, project.read("scripts/hello.seq")); diff != "" {
		t.Fatal(diff)
	}
	project.rummage(exitClean, "replay", "scripts/hello.seq")
}

func TestARecordingSaysAllThatItsReplayNeeds(t *testing.T) {
	project := newProject(t)
	address := project.serve(`<h1></h1><script>document.querySelector("h1").append(document.cookie + " in " + innerWidth)</script>`)
	project.write("app.yaml", "cookies: {tier: gold}")
	p := sitDown(t, false, "record", "my tier.seq", address, "--config", "app.yaml", "--window", "900x700")
	p.altClick("h1")
	p.awaitLine("Verify")
	p.interrupt()
	p.awaitEnd()

	project.assertHolds(p.stderr.String(), "To replay: rummage replay 'my tier.seq' --browser-path ", " --window 900x700\n")
	project.assertHolds(project.read("my tier.seq"), `Use the settings in "app.yaml"`, "tier=gold in 900")
	project.rummage(exitClean, "replay", "my tier.seq", "--window", "900x700")
}

func TestRecordOverwritesNoFileAndLeavesNoEmptyOne(t *testing.T) {
	project := newProject(t)
	project.write("old.seq", "Reload\n")
	project.assertHolds(project.rummage(exitUsage, "record", "localhost:3000", "old.seq"), "old.seq exists already")
	project.assertHolds(project.read("old.seq"), "Reload")
	project.rummage(exitCannotTest, "record", "localhost:3000", "new.seq", "--browser-path", "no-such-browser")
	if _, err := os.Stat("new.seq"); err == nil {
		t.Error("a recording that never began left a file")
	}
}
