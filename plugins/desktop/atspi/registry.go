package atspi

import (
	"errors"
	"fmt"

	"github.com/godbus/dbus/v5"
	"github.com/godbus/dbus/v5/prop"
)

const registryName = prefix + "Registry"

// serveRegistry stands in for the desktop's accessibility services, which a
// toolkit must find before it shows its widgets. So a session needs no daemon
// for them, and hears of each app the moment that it joins.
func (b *Bus) serveRegistry(address string) error {
	type listening struct{ Listener, Event string }
	type keyListening struct {
		Listener string
		Path     dbus.ObjectPath
		Type     uint32
	}
	self := b.conn.Names()[0]
	_, err := prop.Export(b.conn, "/org/a11y/bus", prop.Map{"org.a11y.Status": {
		"IsEnabled": {Value: true}, "ScreenReaderEnabled": {Value: true},
	}})
	err = errors.Join(err,
		b.conn.ExportMethodTable(map[string]any{
			"GetAddress": func() (string, *dbus.Error) { return address, nil },
		}, "/org/a11y/bus", "org.a11y.Bus"),
		b.conn.ExportMethodTable(map[string]any{
			"GetRegisteredEvents": func() ([]listening, *dbus.Error) {
				return []listening{{self, "Object::"}, {self, "Window::"}}, nil
			},
		}, "/org/a11y/atspi/registry", registryName),
		b.conn.ExportMethodTable(map[string]any{
			"GetKeystrokeListeners":   func() ([]keyListening, *dbus.Error) { return nil, nil },
			"GetDeviceEventListeners": func() ([]keyListening, *dbus.Error) { return nil, nil },
			// An app holds each key back until it hears that no screen reader wants it.
			"NotifyListenersSync": func([]any) (bool, *dbus.Error) { b.stir(); return false, nil },
		}, "/org/a11y/atspi/registry/deviceeventcontroller", prefix+"DeviceEventController"),
		b.conn.ExportMethodTable(map[string]any{
			"Embed": func(sender dbus.Sender, root Ref) (Ref, *dbus.Error) {
				b.admit(Ref{string(sender), root.Path})
				return Ref{self, rootPath}, nil
			},
		}, rootPath, prefix+"Socket"),
	)
	for _, name := range []string{"org.a11y.Bus", registryName} {
		if _, failure := b.conn.RequestName(name, dbus.NameFlagDoNotQueue); failure != nil {
			err = errors.Join(err, fmt.Errorf("take the name %s: %w", name, failure))
		}
	}
	return err
}

func (b *Bus) admit(root Ref) {
	var process uint32
	if b.conn.BusObject().Call("org.freedesktop.DBus.GetConnectionUnixProcessID", 0, root.Name).Store(&process) != nil {
		return
	}
	b.dismiss(root.Name)
	b.eventMu.Lock()
	b.apps = append(b.apps, &app{root: root, process: int(process)})
	b.eventMu.Unlock()
	b.stir()
}
