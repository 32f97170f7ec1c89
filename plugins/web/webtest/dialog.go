package webtest

import (
	"errors"
	"testing"

	"github.com/rummage-gui/rummage/gui"
)

func aDialogInterruptsAScriptAndHasAStyle(t *testing.T, s *Site) {
	app := s.Open(t, gui.FastForward, `Hello`)
	page, ok := app.Session.(gui.Evaluator)
	if !ok {
		t.Fatal("the session cannot run scripts")
	}
	if _, err := page.Evaluate(t.Context(), `alert("Stop")`); !errors.Is(err, gui.ErrInterrupted) {
		t.Errorf("got %v, want %v", err, gui.ErrInterrupted)
	}
	outcome, err := app.Session.Observe(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if style := outcome.State.NativeDialog().Style; style.FontSize == 0 || style.Color == style.Background {
		t.Errorf("the dialog cannot be read: %+v", style)
	}
}
