package atspi

import (
	"errors"
	"slices"

	"github.com/godbus/dbus/v5"
)

// A reach says how much an event has put out of date.
type reach uint8

const (
	itself reach = 1 + iota
	subtree
)

func (b *Bus) subscribe() error {
	return errors.Join(
		b.conn.AddMatchSignal(dbus.WithMatchInterface(prefix+"Event.Object")),
		b.conn.AddMatchSignal(dbus.WithMatchInterface(prefix+"Event.Window")),
		b.conn.AddMatchSignal(dbus.WithMatchSender("org.freedesktop.DBus"), dbus.WithMatchMember("NameOwnerChanged")),
	)
}

// A listener is called by the connection's reader, so an event is noted before any answer that followed it.
type listener struct{ *Bus }

func (l listener) DeliverSignal(face, member string, signal *dbus.Signal) {
	if len(signal.Body) < 3 {
		return
	}
	detail, _ := signal.Body[0].(string)
	if face == "org.freedesktop.DBus" {
		if signal.Body[2] == "" {
			l.dismiss(detail)
		}
		return
	}
	if far := reachOf(member, detail); far > 0 {
		source := Ref{signal.Sender, signal.Path}
		l.eventMu.Lock()
		l.stale[source] = max(l.stale[source], far)
		if detail == "showing" && signal.Body[1] == int32(1) {
			l.showing[source] = true
		} else if detail == "showing" || detail == "defunct" {
			delete(l.showing, source)
		}
		ticks := l.ticking[source]
		l.eventMu.Unlock()
		if !ticks {
			l.stir()
		}
	}
}

func reachOf(member, detail string) reach {
	switch member {
	case "TextCaretMoved", "TextSelectionChanged", "TextAttributesChanged":
		return 0
	case "TextChanged", "PropertyChange", "BoundsChanged", "ChildrenChanged", "Activate", "Deactivate", "SelectionChanged", "ActiveDescendantChanged":
		return itself
	case "StateChanged":
		if slices.Contains([]string{"focused", "armed", "checked", "pressed", "active"}, detail) {
			return itself
		}
	}
	return subtree
}

func (b *Bus) dismiss(name string) {
	b.eventMu.Lock()
	defer b.eventMu.Unlock()
	b.apps = slices.DeleteFunc(b.apps, func(a *app) bool { return a.root.Name == name })
}

func (b *Bus) takeStale() map[Ref]reach {
	b.eventMu.Lock()
	defer b.eventMu.Unlock()
	stale := b.stale
	b.stale = map[Ref]reach{}
	return stale
}
