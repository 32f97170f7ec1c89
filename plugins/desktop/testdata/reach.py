"""Shows which of the things that a test has set up are within its reach."""

import os
import socket
import sys
from pathlib import Path

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk


def connect(family, address):
    with socket.socket(family) as client:
        client.connect(address)


ways = {
    "read": lambda path: Path(path).expanduser().read_text(),
    "write": lambda path: Path(path).expanduser().write_text("changed"),
    "variable": lambda name: os.environ[name],
    "socket": lambda path: connect(socket.AF_UNIX, path.replace("@", "\0")),
    "port": lambda port: connect(socket.AF_INET, ("127.0.0.1", int(port))),
}
column = Gtk.Box(orientation="vertical")
for attempt in sys.argv[1:]:
    way, what = attempt.split("=", 1)
    try:
        ways[way](what)
        column.add(Gtk.Label(label="can " + attempt))
    except (OSError, KeyError):
        column.add(Gtk.Label(label="cannot " + attempt))
Gtk.Window(title="Reach", child=column).show_all()
Gtk.main()
