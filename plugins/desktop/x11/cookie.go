package x11

import (
	"crypto/rand"
	"encoding/binary"
	"math"
	"net"
)

const cookieScheme = "MIT-MAGIC-COOKIE-1"

// A Cookie is the secret without which nobody can use a display.
type Cookie [16]byte

// NewCookie returns a random one.
func NewCookie() (cookie Cookie) {
	_, _ = rand.Read(cookie[:])
	return cookie
}

// Authority returns an Xauthority file that has the cookie for any host and display.
func (c Cookie) Authority() []byte {
	file := binary.BigEndian.AppendUint16(nil, math.MaxUint16)
	for _, field := range []string{"", "", cookieScheme, string(c[:])} {
		file = append(binary.BigEndian.AppendUint16(file, uint16(len(field))), field...) //nolint:gosec // the fields are short
	}
	return file
}

// A greeter replaces the first message on a connection, since the library takes a cookie only from the user's own file.
type greeter struct {
	net.Conn
	cookie  Cookie
	greeted bool
}

func (g *greeter) Write(message []byte) (int, error) {
	if g.greeted {
		return g.Conn.Write(message)
	}
	g.greeted = true
	// The byte order, the protocol's version, and the lengths of the two padded fields that follow.
	greeting := []byte{'l', 0, 11, 0, 0, 0, byte(len(cookieScheme)), 0, byte(len(g.cookie)), 0, 0, 0}
	_, err := g.Conn.Write(append(append(greeting, cookieScheme+"\x00\x00"...), g.cookie[:]...))
	return len(message), err
}
