package runner

import (
	"context"

	"github.com/rummage-gui/rummage/gui"
)

// Coverage returns what has been learned of the app's scripts since the last call, or nil if that cannot be had now.
func (r *Runner) Coverage(ctx context.Context) []gui.Script {
	if r.coverage == nil || r.ended || r.state == nil || r.state.NativeDialog() != nil {
		return nil
	}
	// If the session is in trouble, its next step says so.
	scripts, _ := r.coverage(ctx)
	for i := range scripts {
		scripts[i].Address = r.Mask(scripts[i].Address)
	}
	return scripts
}
