//go:build !linux

package firefox

import "net"

// acknowledging does nothing: only Linux lets a socket ask for prompt acknowledgements.
func acknowledging(conn net.Conn) net.Conn { return conn }
