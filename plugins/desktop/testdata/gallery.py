"""The widgets and endings of a desktop app that the specimen lacks."""

import os
import sys
import time

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk

window = Gtk.Window(title="Gallery", default_width=600, default_height=500)
window.connect("destroy", Gtk.main_quit)
status = Gtk.Label(label=" | ".join(sys.argv[1:]) or "Ready")
say = status.set_text


def menu(items):
    made = Gtk.Menu()
    for label, does in items.items():
        item = Gtk.MenuItem(label=label)
        if isinstance(does, dict):
            item.set_submenu(menu(does))
        else:
            item.connect("activate", lambda _, does=does: does())
        made.append(item)
    made.show_all()
    return made


def open_second():
    second = Gtk.Window(title="Second", child=Gtk.Entry(placeholder_text="Note"))
    second.show_all()


def open_sheet():
    sheet = Gtk.Window(title="Sheet", transient_for=window, child=Gtk.Label(label="Busy"))
    sheet.realize()
    sheet.get_window().set_modal_hint(True)
    sheet.show_all()


def ask():
    dialog = Gtk.MessageDialog(transient_for=window, modal=True, text="Keep it?")
    dialog.add_buttons("Discard", 0, "Cancel", 1, "Keep", 2)
    dialog.set_default_response(2)
    dialog.get_message_area().add(Gtk.Entry(placeholder_text="Why", activates_default=True, visible=True))
    say(f"Answer {dialog.run()}")
    dialog.destroy()


def fail():
    print("fatal: the ledger is torn", file=sys.stderr, flush=True)
    os._exit(7)


def divide():
    return 1 / 0


bar = Gtk.MenuBar()
for title, items in {
    "File": {"Export": {"Text": lambda: say("Exported")}, "Window": open_second, "Sheet": open_sheet, "Ask": ask, "Quit": window.destroy},
    "Faults": {"Fail": fail, "Sleep": lambda: time.sleep(600), "Raise": divide, "Misuse": lambda: Gtk.Box().reorder_child(status, 0)},
}.items():
    bar.append(Gtk.MenuItem(label=title, submenu=menu(items)))

invoices = Gtk.ListStore(str, str)
for number in range(2000):
    invoices.append([f"Invoice {number}", f"{number}.00"])
table = Gtk.TreeView(model=invoices)
for index, title in enumerate(["Name", "Total"]):
    table.append_column(Gtk.TreeViewColumn(title, Gtk.CellRendererText(), text=index))
table.connect("row-activated", lambda _, path, column: say("Opened " + invoices[path][0]))

volume = Gtk.Scale.new_with_range(Gtk.Orientation.HORIZONTAL, 0, 10, 1)
volume.connect("value-changed", lambda _: say(f"Volume {volume.get_value():.0f}"))
story = Gtk.TextView(vexpand=True)
shy = Gtk.Entry(can_focus=False)
shy.connect("button-press-event", lambda *_: True)
more = Gtk.MenuButton(label="More", popup=menu({"Archive": lambda: say("Archived")}))
bubble = Gtk.MenuButton(label="Bubble", popover=Gtk.Popover(child=Gtk.Button(label="Inside", visible=True)))
progress = Gtk.ProgressBar()
GLib.timeout_add(80, lambda: progress.pulse() or True)
form = Gtk.Box(orientation="vertical")
for name, widget in {"Volume": volume, "Story": story, "Shy": shy, "More": more, "Bubble": bubble, "Progress": progress}.items():
    widget.get_accessible().set_name(name)
    form.add(widget)

tabs = Gtk.Notebook(vexpand=True)
tabs.append_page(Gtk.ScrolledWindow(child=table), Gtk.Label(label="Invoices"))
tabs.append_page(form, Gtk.Label(label="Form"))

page = Gtk.Box(orientation="vertical")
for part in (bar, status, tabs):
    page.add(part)
window.add(page)
window.show_all()
Gtk.main()
