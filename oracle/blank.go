package oracle

import (
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// IsBlank reports whether the app shows nothing to read, see or operate.
func IsBlank(state *gui.State) bool {
	if state.Windows == 0 || strings.HasPrefix(state.Address, "about:") {
		return false
	}
	for w := range state.Root.All() {
		if w != state.Root && (w.Text != "" || w.Offers != 0 || len(w.Children) == 0 && w.Role != gui.Group && w.Box.Height > 1) {
			return false
		}
	}
	return true
}

// onlyWallpaperIsLeft reports whether the screen is one picture, of the sort that had content on it before.
func onlyWallpaperIsLeft(step *gui.Step) bool {
	shown := step.State.Root.Children
	if len(shown) != 1 || shown[0].Role != gui.Image || !shown[0].Style.Pictured {
		return false
	}
	for w := range step.Before.Root.All() {
		if w.Role != gui.Image && w.Style.Pictured && w.Class == shown[0].Class {
			return true
		}
	}
	return false
}

// noteWreck follows a page of which an error has left no more than a box that tells of it.
// Closing that box shows the same fault again, and no second one.
func (j *judge) noteWreck(step *gui.Step) {
	threw := slices.ContainsFunc(step.Events, func(event gui.Event) bool { return event.Kind == gui.Threw })
	j.wrecked = (threw || j.wrecked && step.Cost.Loads == 0) && hasOneControl(step.State)
}

func hasOneControl(state *gui.State) bool {
	controls := 0
	for w := range state.Root.All() {
		if w.Role == gui.Button || w.Role == gui.Link || w.Field != nil {
			if controls++; controls > 1 {
				break
			}
		}
	}
	return controls <= 1
}

func (j *judge) blankPage(step *gui.Step) []Verdict {
	isDocument := (j.mediaType == "" || strings.Contains(j.mediaType, "html")) && !isListing(step.State.Address)
	if step.Before == nil || !isDocument || j.hindered || j.deprived || j.wrecked || step.Cost.Stalls > 0 || step.Ended() ||
		!IsBlank(step.State) && !onlyWallpaperIsLeft(step) || IsBlank(step.Before) {
		return nil
	}
	verdict := Verdict{Oracle: BlankPage, Severity: Error, Message: "the page at " + pathOf(step.State.Address) + " is blank"}
	// A page that is gone when the history leads back to it is the router's fault, whichever page it was.
	if step.Action.Kind == gui.Back || step.Action.Kind == gui.Forward {
		verdict.Cause = "a page in the history is blank"
	}
	return []Verdict{verdict}
}
