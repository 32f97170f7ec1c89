package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"

	"github.com/rummage-gui/rummage/plugins/chromium"
)

// A person uses the browser that a command has opened, through a connection of
// their own, so that all their input is trusted and none of it is rummage's.
type person struct {
	*testing.T
	browser *rod.Browser
	page    *rod.Page
	// stdout and stderr are the command's.
	stdout, stderr transcript
	interrupt      context.CancelFunc
	ended          chan struct{}
	err            error
}

type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// sitDown starts a command, and returns once it has handed over its browser.
func sitDown(t *testing.T, window bool, args ...string) *person {
	t.Helper()
	browser, err := chromium.Find("", window)
	if err != nil {
		t.Fatal(err)
	}
	folder, flags := t.TempDir(), "--headless"
	if window {
		flags = ""
		needDisplay(t)
	}
	wrapper, output := filepath.Join(folder, "browser"), filepath.Join(folder, "output")
	if err := os.WriteFile(wrapper, fmt.Appendf(nil, "#!/bin/sh\nexec %q \"$@\" %s --remote-debugging-port=0 2>%q\n", browser, flags, output), 0o700); err != nil { //nolint:gosec // it is run
		t.Fatal(err)
	}

	ctx, interrupt := context.WithCancel(t.Context())
	p := &person{T: t, interrupt: interrupt, ended: make(chan struct{})}
	command := rootCommand()
	command.SetArgs(append(args, "--browser-path", wrapper))
	command.SetOut(&p.stdout)
	command.SetErr(&p.stderr)
	go func() {
		defer close(p.ended)
		p.err = command.ExecuteContext(ctx)
	}()
	t.Cleanup(func() { <-p.ended })
	p.awaitLine("To finish, close the window")

	said, _ := os.ReadFile(output)
	_, address, _ := strings.Cut(string(said), "DevTools listening on ")
	address, _, _ = strings.Cut(address, "\n")
	p.browser = rod.New().ControlURL(address).NoDefaultDevice().Timeout(time.Minute).WithPanic(func(err any) { t.Fatalf("%v\n%s", err, &p.stderr) }).MustConnect()
	p.page = p.browser.MustPages().MustFindByURL("^http")
	return p
}

// needDisplay gives the test a display of its own, where there can be one.
func needDisplay(t *testing.T) {
	t.Helper()
	if runtime.GOOS != "linux" {
		return
	}
	server := exec.CommandContext(context.WithoutCancel(t.Context()), "Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt)
		_ = server.Wait()
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

func (p *person) await(what string, holds func() bool) {
	p.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(10 * time.Millisecond) {
		select {
		case <-p.ended:
			deadline = time.Time{}
		default:
		}
		if time.Now().After(deadline) && !holds() {
			p.interrupt()
			<-p.ended
			p.Fatalf("waited in vain for %s; the command said:\n%s%v", what, &p.stderr, p.err)
		}
	}
}

func (p *person) awaitLine(text string) {
	p.Helper()
	p.await(text, func() bool { return strings.Contains(p.stderr.String(), text) })
}

// awaitPage returns once the window shows the title.
func (p *person) awaitPage(title string) {
	p.Helper()
	p.await(title, func() bool {
		shown, err := p.page.Eval(`() => document.readyState === "complete" && document.title`)
		return err == nil && shown.Value.Str() == title
	})
}

func (p *person) awaitEnd() {
	p.Helper()
	p.await("the end", func() bool {
		select {
		case <-p.ended:
			return true
		default:
			return false
		}
	})
	if p.err != nil {
		p.Fatal(p.err)
	}
}

func (p *person) pointAt(selector string) {
	p.page.Mouse.MustMoveTo(p.middleOf(selector))
}

func (p *person) middleOf(selector string) (x, y float64) {
	box := p.page.MustElement(selector).MustShape().Box()
	return box.X + box.Width/2, box.Y + box.Height/2
}

func (p *person) click(selector string) {
	p.pointAt(selector)
	p.page.Mouse.MustClick("left")
}

func (p *person) altClick(selector string) {
	p.must(p.page.Keyboard.Press(input.AltLeft))
	p.click(selector)
	p.must(p.page.Keyboard.Release(input.AltLeft))
}

func (p *person) typeText(text string) {
	for _, character := range text {
		p.page.Keyboard.MustType(input.Key(character))
	}
}

// answer clicks on something that opens a dialog, and answers that.
func (p *person) answer(selector string, accept bool, text string) {
	opened, handle := p.page.MustHandleDialog()
	p.pointAt(selector)
	clicked := make(chan error)
	go func() { clicked <- p.page.Mouse.Click("left", 1) }()
	opened()
	handle(accept, text)
	p.must(<-clicked)
}

func (p *person) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}
