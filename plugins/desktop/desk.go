package desktop

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/godbus/dbus/v5"

	"github.com/rummage-gui/rummage/internal/child"
	"github.com/rummage-gui/rummage/plugins/desktop/atspi"
	"github.com/rummage-gui/rummage/plugins/desktop/x11"
)

const (
	startLimit = time.Minute
	// In the sandbox the app's folder has one path in every session, since file dialogs show it.
	sandboxFolder  = "/run/rummage"
	displaySockets = "/tmp/.X11-unix"
)

// The bus knows of no services: it runs outside the sandbox, and so would they.
const busConfig = `<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <auth>EXTERNAL</auth>
  <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
  <limit name="max_replies_per_connection">100000</limit>
</busconfig>`

// A desk is all that an app needs around it: a display, a bus and a home folder.
type desk struct {
	display *x11.Display
	bus     *atspi.Bus

	options   Options
	processes []*process
	folder    *child.Scratch
	// number is the display's.
	number string
}

func busAddress(folder string) string {
	return "unix:path=" + dbus.EscapeBusAddressValue(folder+"/runtime/bus")
}

func openDesk(ctx context.Context, options Options, stir func()) (_ *desk, err error) {
	d := &desk{options: options}
	if d.folder, err = child.NewScratch(); err != nil {
		return nil, err
	}
	cookie := x11.NewCookie()
	err = errors.Join(
		furnish(d.path("app"), cookie.Authority()),
		os.WriteFile(d.path("bus.conf"), []byte(busConfig), 0o600),
		os.Mkdir(d.path("sockets"), 0o700),
	)
	if err == nil {
		joined := make(chan error)
		go func(line func() (string, error)) { joined <- d.joinBus(ctx, line, stir) }(d.serve(ctx, "dbus-daemon", d.busCommand()))
		err = errors.Join(d.joinDisplay(ctx, d.serve(ctx, "Xvfb", d.displayCommand()), cookie, stir), <-joined)
	}
	if err != nil {
		return nil, errors.Join(err, d.close())
	}
	return d, nil
}

func (d *desk) path(name string) string { return filepath.Join(d.folder.Path, name) }

// appFolder is the folder "app", as the app knows it.
func (d *desk) appFolder() string {
	if d.options.NoSandbox {
		return d.path("app")
	}
	return sandboxFolder
}

// serve starts a server, and returns a function that waits for the line that it prints when it is ready.
func (d *desk) serve(ctx context.Context, name string, command []string) func() (string, error) {
	ours, theirs, err := os.Pipe()
	var server *process
	if err == nil {
		server, err = d.start(command, "", searchPaths(), theirs)
		_ = theirs.Close()
	}
	return func() (string, error) {
		defer ours.Close()
		if err != nil {
			return "", fmt.Errorf("start %s: %w", name, err)
		}
		defer context.AfterFunc(ctx, func() { server.Stop(0) })()
		line, err := bufio.NewReader(ours).ReadString('\n')
		if err != nil {
			server.Stop(time.Second)
			return "", cmp.Or(context.Cause(ctx), fmt.Errorf("%s did not start: %s", name, server.output.tail()))
		}
		return strings.TrimSpace(line), nil
	}
}

func (d *desk) busCommand() []string {
	return []string{"dbus-daemon", "--nofork", "--nosyslog", "--print-address", "--config-file=" + d.path("bus.conf"), "--address=" + busAddress(d.path("app"))}
}

func (d *desk) joinBus(ctx context.Context, ready func() (string, error), stir func()) error {
	address, err := ready()
	if err == nil {
		d.bus, err = atspi.Connect(ctx, address, busAddress(d.appFolder()), stir)
	}
	return err
}

// The display has a sandbox too, so that it is no way out for the app. The two
// cannot share memory, and loading OpenGL would double the time to start.
func (d *desk) displayCommand() []string {
	command := []string{
		"Xvfb", "-displayfd", "1", "-auth", d.appFolder() + "/runtime/Xauthority", "-nolisten", "tcp", "-noreset", "-dpi", "96",
		"-screen", "0", fmt.Sprintf("%dx%dx24", d.options.Width, d.options.Height), "-extension", "MIT-SHM", "-extension", "GLX",
	}
	if d.options.NoSandbox {
		return command
	}
	return sandboxed(command, nil, "--bind", d.path("sockets"), displaySockets, "--ro-bind", d.path("app"), sandboxFolder)
}

func (d *desk) joinDisplay(ctx context.Context, ready func() (string, error), cookie x11.Cookie, stir func()) (err error) {
	sockets := d.path("sockets")
	if d.options.NoSandbox {
		sockets = displaySockets
	}
	if d.number, err = ready(); err == nil {
		d.display, err = x11.Connect(ctx, filepath.Join(sockets, "X"+d.number), cookie, stir)
	}
	if err != nil {
		return err
	}
	return d.display.AnnounceBus(busAddress(d.appFolder()))
}

// launch starts the app in its home, where a file dialog then opens, unless it needs the working folder.
func (d *desk) launch(command []string) (*process, error) {
	shown, folder := neededBy(command), d.appFolder()+"/home"
	for _, path := range d.options.Shown {
		shown = append(shown, resolved(path))
	}
	isRelative := func(word string) bool { return !filepath.IsAbs(word) && resolved(word) != "" }
	if here := resolved("."); slices.ContainsFunc(command, isRelative) || slices.Contains(shown, here) {
		shown, folder = append(shown, neededBy([]string{here})...), here
	}
	if d.options.NoSandbox {
		return d.start(command, folder, environment(d.appFolder(), d.number), nil)
	}
	command = sandboxed(command, shown,
		"--ro-bind", d.path("sockets"), displaySockets, "--bind", d.path("app"), sandboxFolder, "--dir", folder, "--chdir", folder)
	return d.start(command, "", environment(d.appFolder(), d.number), nil)
}

func (d *desk) close() error {
	if d.bus != nil {
		_ = d.bus.Close()
	}
	if d.display != nil {
		d.display.Close()
	}
	for _, p := range slices.Backward(d.processes) {
		if p.command.Args[0] == "Xvfb" {
			p.Stop(time.Second) // Outside a sandbox, it has a socket in /tmp to remove.
		}
		p.Stop(0)
	}
	return d.folder.Remove()
}
