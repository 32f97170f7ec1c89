package desktop

import (
	"context"

	"github.com/rummage-gui/rummage/gui"
)

// ReadAfresh returns the screen as it is without regard to events.
func ReadAfresh(ctx context.Context, of gui.Session) (*gui.State, error) {
	s := of.(*session)
	err := s.readTrees(ctx, true)
	return s.screen.state, err
}

// EndDisplay stops a session's X server.
func EndDisplay(of gui.Session) { of.(*session).processes[1].Stop(0) }
