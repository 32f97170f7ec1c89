"""A small GTK program with planted faults. With the argument "fixed", it has none."""

import ctypes
import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk

faulty = "fixed" not in sys.argv
window = Gtk.Window(title="Ledger")
window.connect("destroy", Gtk.main_quit)
column = Gtk.Box(orientation="vertical")
total = Gtk.Entry(text="0.00", editable=False)
rounding = Gtk.CheckButton(label="Round")


def add(_):
    total.set_text("0.30000004" if faulty else "0.30")


def print_ledger(_):
    if faulty and total.get_text() != "0.00":
        ctypes.string_at(0)


def sort(_):
    while faulty:
        pass


def save(_):
    (Path.home() / "ledger.txt").write_text(total.get_text())


column.add(Gtk.Label(label="Total", mnemonic_widget=total))
column.add(total)
column.add(rounding)
for label, handler in {"Add": add, "Print": print_ledger, "Sort": sort, "Save": save, "Quit": lambda _: window.destroy()}.items():
    button = Gtk.Button(label=label)
    button.connect("clicked", handler)
    column.add(button)
window.add(column)
window.show_all()
Gtk.main()
