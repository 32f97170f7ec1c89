package server

import (
	"fmt"
	"net"
	"strconv"

	"github.com/rummage-gui/rummage/configs"
)

// Place returns the settings with a port in place of each {port}: the target's own or,
// if that is {port} too, a free one. Each call then places another instance of the app.
func Place(settings *configs.Settings) (*configs.Settings, error) {
	port := configs.PortOf(settings.Marked().Target)
	switch {
	case port == configs.PortMark && settings.Start == "":
		return nil, fmt.Errorf("the address has %s, which needs a start command that is given it, as in --start \"npm run dev -- --port %[1]s\"", port)
	case port == configs.PortMark && !settings.StartsAtAnyPort():
		return nil, fmt.Errorf("%s: the address has %s, so the command needs it too, as in \"npm run dev -- --port %[2]s\"", settings.Where("start"), port)
	case port == "" && settings.StartsAtAnyPort():
		return nil, fmt.Errorf("%s: the command has %s, so the address needs a port, as in localhost:%[2]s", settings.Where("start"), configs.PortMark)
	case port == "" || !settings.HasPortMark():
		return settings, nil
	case port != configs.PortMark:
		return settings.AtPort(port), nil
	}
	port, err := FreePort()
	return settings.AtPort(port), err
}

// FreePort returns a port of this machine that nothing listens on.
func FreePort() (string, error) {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return "", fmt.Errorf("there is no free port: %w", err)
	}
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port), listener.Close() //nolint:forcetypeassert // it is a TCP listener
}
