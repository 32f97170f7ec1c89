package atspi_test

import (
	"testing"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/conformance"
	"github.com/rummage-gui/rummage/plugins/desktop/desktoptest"
)

const secret = `import gi
gi.require_version("Gtk", "3.0")
from gi.repository import Gtk
field, button, row = Gtk.Entry(text="abc", placeholder_text="Secret", visibility=False), Gtk.Button(label="Reveal"), Gtk.Box()
button.connect("clicked", lambda _: field.set_visibility(not field.get_visibility()))
row.add(field)
row.add(button)
Gtk.Window(title="Login", child=row).show_all()
Gtk.main()`

func TestAFieldsRoleMayChange(t *testing.T) {
	plugin, address := desktoptest.Plugin(t, []string{desktoptest.Python, "-c", secret})
	app := conformance.Open(t, plugin, gui.FastForward, address)
	for _, want := range []string{"•••", "abc", "•••"} {
		if got := app.Widget("Secret").Value; got != want {
			t.Errorf("the field shows %q, not %q", got, want)
		}
		app.Do(gui.Click, "Reveal", "")
	}
}
