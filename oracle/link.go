package oracle

import (
	"net/http"
	"net/url"

	"github.com/rummage-gui/rummage/gui"
)

func (j *judge) brokenLink(step *gui.Step) []Verdict {
	link := step.Action.Target
	if link == nil || link.Role == gui.Image || link.Link == "" {
		return nil
	}
	// A link that the app made from rummage's own input promises nothing.
	if plain, err := url.QueryUnescape(link.Link); err == nil && j.withoutEcho(plain) != plain {
		return nil
	}
	for _, event := range step.Events {
		r := event.Request
		if event.Kind != gui.Requested || r.Purpose != gui.ForPage && r.Purpose != gui.ForFrame || r.Method != http.MethodGet {
			continue
		}
		if r.Status == http.StatusNotFound || r.Status == http.StatusGone || r.Failure == gui.NoSuchFile {
			verdict := j.answered(BrokenLink, r)
			if r.Status == 0 {
				verdict.Message = pathOf(r.URL) + " does not exist"
			}
			verdict.Widget = link
			return []Verdict{verdict}
		}
		break
	}
	return nil
}
