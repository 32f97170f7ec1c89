package desktop

import (
	"os"
	"path/filepath"
)

// Without animations and a blinking cursor, an app that has done its work is
// still. A scroll bar that is always there is a safe place for the wheel.
const gtkSettings = `[Settings]
gtk-enable-animations=false
gtk-cursor-blink=false
gtk-overlay-scrolling=false
gtk-recent-files-enabled=false
`

// A file dialog would fill the screen, and each row of it has to be read.
const fileDialogs = `[org/gtk/settings/file-chooser]
window-size=(720, 480)
`

// A link or a Help button opens nothing, where it would start a browser.
const (
	handlers = `[Default Applications]
x-scheme-handler/http=nothing.desktop
x-scheme-handler/https=nothing.desktop
x-scheme-handler/mailto=nothing.desktop
x-scheme-handler/help=nothing.desktop
text/html=nothing.desktop
`
	nothing = `[Desktop Entry]
Type=Application
Name=Nothing
NoDisplay=true
Exec=true %u
`
)

// furnish fills the folder that is the app's to write in.
func furnish(folder string, authority []byte) error {
	for name, content := range map[string]string{
		"home/.config/gtk-3.0/settings.ini":              gtkSettings,
		"home/.config/gtk-4.0/settings.ini":              gtkSettings,
		"home/.config/mimeapps.list":                     handlers,
		"home/.local/share/applications/nothing.desktop": nothing,
		"home/.config/glib-2.0/settings/keyfile":         fileDialogs,
		"runtime/Xauthority":                             string(authority),
	} {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// searchPaths are all that an app gets of the user's environment, which may hold secrets.
func searchPaths() []string {
	var variables []string
	for _, name := range []string{"PATH", "LD_LIBRARY_PATH", "XDG_DATA_DIRS", "GI_TYPELIB_PATH", "GSETTINGS_SCHEMA_DIR", "QT_PLUGIN_PATH", "PYTHONPATH"} {
		if value, ok := os.LookupEnv(name); ok {
			variables = append(variables, name+"="+value)
		}
	}
	return variables
}

// environment is the app's. folder is the furnished one, as the app knows it.
func environment(folder, display string) []string {
	return append(searchPaths(),
		"HOME="+folder+"/home", "XDG_RUNTIME_DIR="+folder+"/runtime", "XAUTHORITY="+folder+"/runtime/Xauthority", "DISPLAY=:"+display,
		"DBUS_SESSION_BUS_ADDRESS="+busAddress(folder),
		// One language, so that a script means the same on every machine.
		"LANG=C.UTF-8", "BROWSER=true",
		"GDK_BACKEND=x11", "GDK_GL=disable", "GSK_RENDERER=cairo", "GTK_OVERLAY_SCROLLING=0", "GTK_IM_MODULE=gtk-im-context-simple",
		"GSETTINGS_BACKEND=keyfile", "GIO_USE_VFS=local", "GIO_USE_VOLUME_MONITOR=unix",
		"QT_QPA_PLATFORM=xcb", "QT_XCB_GL_INTEGRATION=none", "QT_QUICK_BACKEND=software", "QT_LINUX_ACCESSIBILITY_ALWAYS_ON=1",
		"QT_FORCE_STDERR_LOGGING=1", "QT_MESSAGE_PATTERN=%{if-critical}Qt-CRITICAL **: %{endif}%{message}",
	)
}
