package chromium_test

import (
	"testing"

	"github.com/rummage-gui/rummage/gui"
)

func TestShiftChangesWhatAKeyTypes(t *testing.T) {
	app := newSite(t).Open(t, gui.FastForward, `<input aria-label="Note">`)
	for _, key := range []string{"A", "Shift+A", "1", "Shift+1"} {
		app.Do(gui.Press, "Note", key)
	}
	if got := app.Widget("Note").Value; got != "aA1!" {
		t.Errorf("typed %q", got)
	}
}
