// Package terminal writes what a person reads while a command runs. On a
// terminal one line shows progress in place; in a pipe there are only plain lines.
package terminal

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"

	"golang.org/x/term"
)

const (
	redrawEvery = 100 * time.Millisecond
	plainEvery  = 10 * time.Second
)

// A Terminal may be written to from any goroutine.
type Terminal struct {
	out     io.Writer
	live    bool
	colored bool
	width   int

	mu      sync.Mutex
	status  string
	drawnAt time.Time
}

// New returns a terminal that writes to out.
func New(out io.Writer) *Terminal {
	t := &Terminal{out: out, drawnAt: time.Now()}
	if file, ok := out.(*os.File); ok && takesEscapes(file) {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			t.live, t.width, t.colored = true, width, os.Getenv("NO_COLOR") == ""
		}
	}
	return t
}

// A Color is an SGR code.
type Color string

// The colours.
const (
	Plain  Color = ""
	Bold   Color = "1"
	Dim    Color = "2"
	Red    Color = "1;31"
	Green  Color = "1;32"
	Yellow Color = "1;33"
)

// Println prints plain text.
func (t *Terminal) Println(text string) { t.Headed(Plain, "", text) }

// Printf prints plain text, and ends the line.
func (t *Terminal) Printf(format string, args ...any) { t.Println(fmt.Sprintf(format, args...)) }

// Headed prints a line that starts with coloured words.
func (t *Terminal) Headed(color Color, head, text string) {
	head = Inert(head)
	if t.colored && color != Plain {
		head = "\x1b[" + string(color) + "m" + head + "\x1b[0m"
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.live {
		fmt.Fprint(t.out, "\r\x1b[K", head, Inert(text), "\n", t.status)
	} else {
		fmt.Fprint(t.out, head, Inert(text), "\n")
	}
}

// Status shows how far the command has come. describe is called only when it is time to show it.
func (t *Terminal) Status(describe func() string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch since := time.Since(t.drawnAt); {
	case t.live && since >= redrawEvery:
		line := []rune(Inert(describe()))
		t.status = string(line[:min(len(line), t.width-1)])
		fmt.Fprint(t.out, "\r\x1b[K", t.status)
	case !t.live && since >= plainEvery:
		fmt.Fprintln(t.out, Inert(describe()))
	default:
		return
	}
	t.drawnAt = time.Now()
}

// EndStatus takes the status line away.
func (t *Terminal) EndStatus() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.live {
		t.status = ""
		fmt.Fprint(t.out, "\r\x1b[K")
	}
}

// Inert keeps text from the app from driving the terminal, or a CI system that reads commands from it.
func Inert(text string) string {
	text = strings.Map(func(r rune) rune {
		if r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			return '\uFFFD'
		}
		return r
	}, strings.ReplaceAll(text, "\t", "    "))
	lines := strings.Split(strings.NewReplacer("##[", "## [", "##vso[", "## vso[", "##teamcity[", "## teamcity[").Replace(text), "\n")
	for i, line := range lines {
		if strings.HasPrefix(strings.TrimSpace(line), "::") {
			lines[i] = strings.Replace(line, "::", ": :", 1)
		}
	}
	return strings.Join(lines, "\n")
}

// Logger returns a logger that prints each message once, as a line.
func (t *Terminal) Logger() *slog.Logger { return slog.New(&handler{terminal: t}) }

type handler struct {
	terminal *Terminal
	said     sync.Map
}

func (h *handler) Enabled(_ context.Context, level slog.Level) bool { return level >= slog.LevelInfo }
func (h *handler) WithAttrs([]slog.Attr) slog.Handler               { return h }
func (h *handler) WithGroup(string) slog.Handler                    { return h }

func (h *handler) Handle(_ context.Context, record slog.Record) error {
	var line strings.Builder
	line.WriteString(record.Message)
	record.Attrs(func(attr slog.Attr) bool {
		line.WriteString(" " + attr.String())
		return true
	})
	if _, said := h.said.LoadOrStore(line.String(), true); said {
		return nil
	}
	switch {
	case record.Level >= slog.LevelError:
		// The user's, such as an oracle that throws: "error" would blame the app.
		h.terminal.Headed(Red, "mistake  ", line.String())
	case record.Level >= slog.LevelWarn:
		h.terminal.Headed(Yellow, "note     ", line.String())
	default:
		h.terminal.Headed(Dim, "note     ", line.String())
	}
	return nil
}
