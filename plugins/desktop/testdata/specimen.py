"""The specimen that package conformance describes, in GTK 3."""

import os
import signal
from pathlib import Path

import gi

gi.require_versions({"Atk": "1.0", "Gdk": "3.0", "Gtk": "3.0"})
from gi.repository import Atk, Gdk, GLib, Gtk

window = Gtk.Window(title="Specimen", default_width=500, default_height=760)
window.connect("destroy", Gtk.main_quit)
status = Gtk.Label(label="Ready")
say = status.set_text
column = Gtk.Box(orientation="vertical")


def add(widget):
    column.add(widget)
    return widget


def button(label, handler):
    made = add(Gtk.Button(label=label))
    made.connect("clicked", handler)
    return made


def field(caption, widget):
    row = add(Gtk.Box())
    row.add(Gtk.Label(label=caption, mnemonic_widget=widget))
    row.add(widget)
    return widget


def say_twice(first, delay, second):
    say(first)
    GLib.timeout_add(delay, say, second)


def remember(_):
    visits = Path.home() / "visits"
    visits.write_text((visits.read_text() if visits.exists() else "") + "x")
    say(f"Visit {len(visits.read_text())}")


def ask(_):
    dialog = Gtk.MessageDialog(transient_for=window, modal=True, text="Sure?", buttons=Gtk.ButtonsType.YES_NO)
    say("Yes" if dialog.run() == Gtk.ResponseType.YES else "No")
    dialog.destroy()


def cover(_):
    dialog = Gtk.Dialog(title="Lid", transient_for=window, modal=True)
    dialog.add_button("Uncover", Gtk.ResponseType.OK)
    dialog.run()
    dialog.destroy()


def spin(_):
    while True:
        pass


def press_sheet(_, event):
    if event.type == Gdk.EventType.DOUBLE_BUTTON_PRESS:
        say("Double")
    elif event.button == Gdk.BUTTON_SECONDARY:
        say("Context")


add(Gtk.Label(label="Order")).get_accessible().set_role(Atk.Role.HEADING)
button("Greet", lambda _: say("Hello"))
button("Locked", print).set_sensitive(False)
button("Hidden", print).set_no_show_all(True)
button("Later", lambda _: say_twice("Waiting", 400, "Done"))
button("Flash", lambda _: say_twice("Flashed", 600, "Faded"))
button("Vanish", Gtk.Widget.destroy)
button("Remember", remember)
button("Ask", ask)
button("Cover", cover)
button("Hang", spin)
button("Die", lambda _: os.kill(os.getpid(), signal.SIGSEGV))

sheet = add(Gtk.EventBox(child=Gtk.Label(label="Sheet")))
sheet.connect("enter-notify-event", lambda *_: say("Over"))
sheet.connect("button-press-event", press_sheet)

name = field("Name", Gtk.Entry(text="old"))
name.connect("changed", lambda _: say("Typed " + name.get_text()))
name.connect("activate", lambda _: say("Sent"))
field("Secret", Gtk.Entry(visibility=False))
add(Gtk.CheckButton(label="Agree"))

size = field("Size", Gtk.ComboBoxText())
for option in ("Small", "Medium", "Large"):
    size.append_text(option)
size.set_active(0)
size.connect("changed", lambda _: say("Chose " + size.get_active_text()))

button("Far", lambda _: say("Reached")).set_margin_top(1500)

page = Gtk.Box(orientation="vertical")
page.add(status)
page.add(Gtk.ScrolledWindow(child=column, vexpand=True))
window.add(page)
window.show_all()
Gtk.main()
