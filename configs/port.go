package configs

import (
	"fmt"
	"regexp"
	"strings"
)

// PortMark stands for the app's port in the target, scope, start, reset and logs.
const PortMark = "{port}"

var portOfAddress = regexp.MustCompile(`^((?:[a-zA-Z]+://)?[^/?#]*):(\d+|\{port\})($|[/?#])`)

// WithPortOf returns an address with another port, if it names one.
func WithPortOf(address, port string) string {
	return portOfAddress.ReplaceAllString(address, "${1}:"+port+"${3}")
}

// PortOf returns the port that an address names, which may be PortMark, or "".
func PortOf(address string) string {
	if parts := portOfAddress.FindStringSubmatch(address); parts != nil {
		return parts[2]
	}
	return ""
}

// FillPort puts a port in place of each mark. The shell's ${port} is none.
func FillPort(text, port string) string {
	return strings.NewReplacer("$"+PortMark, "$"+PortMark, PortMark, port).Replace(text)
}

// PicksPort reports whether the user left the port to rummage, so that several instances of the app can run at once.
func (s *Settings) PicksPort() bool { return PortOf(s.Marked().Target) == PortMark }

// StartsAtAnyPort reports whether the start command is told its port.
func (s *Settings) StartsAtAnyPort() bool { return FillPort(s.Marked().Start, "") != s.Marked().Start }

// HasPortMark reports whether AtPort has anything to fill in.
func (s *Settings) HasPortMark() bool {
	m := s.Marked()
	return strings.Contains(fmt.Sprint(m.Target, m.URL, m.Start, m.Reset, m.Scope, m.Logs), PortMark)
}

// Marked returns the settings as they were before AtPort.
func (s *Settings) Marked() *Settings {
	if s.marked != nil {
		return s.marked
	}
	return s
}

// AtPort returns a copy with this port in place of the marks, and of a port that AtPort put there before.
func (s *Settings) AtPort(port string) *Settings {
	fill := func(texts []string) (filled []string) {
		for _, text := range texts {
			filled = append(filled, FillPort(text, port))
		}
		return filled
	}
	marked, at := s.Marked(), new(*s)
	at.Target, at.URL = FillPort(marked.Target, port), FillPort(marked.URL, port)
	at.Start, at.Reset = FillPort(marked.Start, port), FillPort(marked.Reset, port)
	at.Scope, at.Logs, at.marked = fill(marked.Scope), fill(marked.Logs), marked
	return at
}
