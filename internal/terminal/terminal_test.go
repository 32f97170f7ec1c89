package terminal_test

import (
	"strings"
	"testing"

	"github.com/rummage-gui/rummage/internal/terminal"
)

func TestTextFromTheAppStaysText(t *testing.T) {
	var out strings.Builder
	terminal.New(&out).Headed(terminal.Red, "\x1b]0;title\a", "\r\u009b2J\n  ::error::forged\n##[group]")
	if got, want := out.String(), "�]0;title���2J\n  : :error::forged\n## [group]\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAUsersMistakeIsMoreThanANote(t *testing.T) {
	var out strings.Builder
	log := terminal.New(&out).Logger()
	log.Warn("blocked")
	log.Error("switched off")
	if got, want := out.String(), "note     blocked\nmistake  switched off\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
