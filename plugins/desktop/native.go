package desktop

import (
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/desktop/atspi"
)

// nativeDialog returns the front window as a native dialog, if it is a message
// that can only be accepted or dismissed. One with more to choose from is a dialog like any other.
func (s *screen) nativeDialog(front *layer) *gui.Widget {
	if front.node == nil || front.node.Role != atspi.Alert || s.state.Windows > 1 && !front.isModal() {
		return nil
	}
	var texts []string
	var accept, dismiss gui.ID
	for w := range (&gui.Widget{Children: front.content}).All() {
		switch isButton := w.Role == gui.Button && w.Usable(); {
		case isButton && accept == 0 && slices.Contains([]string{"OK", "Yes"}, w.Label):
			accept = w.ID
		case isButton && dismiss == 0 && slices.Contains([]string{"Cancel", "No", "Close"}, w.Label):
			dismiss = w.ID
		case w.Offers != 0:
			return nil
		case w.Text != "":
			texts = append(texts, w.Text)
		}
	}
	dialog := gui.Widget{Role: gui.Dialog, Text: strings.Join(texts, " "), Box: front.Box, States: gui.Native, Class: "confirm"}
	switch {
	case accept == 0 && dismiss == 0:
		return nil
	case accept == 0 || dismiss == 0:
		accept, dismiss, dialog.Class = accept+dismiss, accept+dismiss, gui.NoticeClass
	}
	s.accept, s.dismiss = accept, dismiss
	return s.keep(origin{front.node.Ref, "native"}, dialog)
}
