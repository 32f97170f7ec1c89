package desktop_test

import (
	"testing"

	"github.com/rummage-gui/rummage/gui/conformance"
	"github.com/rummage-gui/rummage/plugins/desktop/desktoptest"
)

func TestConformance(t *testing.T) {
	plugin, address := desktoptest.Plugin(t, []string{desktoptest.Python, "testdata/specimen.py"})
	conformance.Run(t, plugin, address)
}
