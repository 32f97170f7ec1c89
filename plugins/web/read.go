package web

import (
	"context"
	"errors"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// A poll is what the probe is asked; see settle.js and wire.js.
type poll struct {
	Step    int   `json:"step"`
	MayPass bool  `json:"mayPass"`
	Careful bool  `json:"careful"`
	Skip    int64 `json:"skip"`
	Drawn   bool  `json:"drawn"`
	// Force asks for a reading even if the page is busy.
	Force   bool       `json:"force"`
	Frame   *frameSpot `json:"frame"`
	Reading int        `json:"reading"`
	Styles  int        `json:"styles"`
}

type status string

const (
	busy    status = "busy"
	glimpse status = "glimpse"
	settled status = "settled"
)

// A screen is one reading of a tab's documents. It has no state if the tab was too busy to be read.
type screen struct {
	status    status
	state     *gui.State
	documents map[uint32]*Document
}

func (s *Session) read(ctx context.Context, v view, request poll) (screen, error) {
	result := screen{status: settled, documents: map[uint32]*Document{}}
	r, err := s.readDocument(ctx, v, v.main, request, &result)
	if err != nil || r == nil {
		return result, err
	}
	result.state = &gui.State{
		Root: v.main.tree.root, Address: r.Address, Viewport: r.Viewport, Windows: v.tabs,
		CanGoBack: s.state.CanGoBack, CanGoForward: s.state.CanGoForward,
	}
	if r.isOfFailure() {
		result.state.Root, result.state.Address = emptyWindow(v.main.tree.root.ID), "about:error"
	}
	if s.activity.takeHistoryStale() || serialOf(s.state.Root.ID) != v.main.tree.serial {
		result.state.CanGoBack, result.state.CanGoForward, err = s.driver.History(ctx, v.tab)
	}
	return result, err
}

// isOfFailure reports whether the page is the browser's own about a failed load, and so not the app's.
func (r *reading) isOfFailure() bool {
	return strings.Contains(r.Address, "-error:") || r.Address == "about:neterror"
}

// readDocument brings the tree of doc up to date, with those of its frames.
func (s *Session) readDocument(ctx context.Context, v view, doc *Document, request poll, result *screen) (*reading, error) {
	var answer struct {
		Status  status   `json:"status"`
		Blocked []string `json:"blocked"`
		Markup  *markup  `json:"markup"`
		Reading *reading `json:"reading"`
	}
	request.Reading, request.Styles = doc.tree.reading, len(doc.tree.styles)
	if err := s.ask(ctx, doc, &answer, "poll", request); err != nil {
		return nil, err
	}
	for _, address := range answer.Blocked {
		s.activity.SocketBlocked(address)
	}
	if s.revealRoots(ctx, doc, answer.Markup) {
		answer.Status = busy
	}
	if result.status == settled || answer.Status == glimpse {
		result.status = answer.Status
	}
	if answer.Reading == nil {
		return nil, nil
	}

	framed := map[int]*gui.Widget{}
	for _, spot := range answer.Reading.Frames {
		inner := s.shownIn(ctx, v, doc, spot.ID)
		if inner == nil {
			continue
		}
		request.Frame, request.Force = &spot, true
		switch r, err := s.readDocument(ctx, v, inner, request, result); {
		case errors.Is(err, ErrDocumentGone):
			result.status = busy
		case err != nil:
			return nil, err
		case !r.isOfFailure():
			framed[spot.ID] = inner.tree.root
		}
	}
	result.documents[doc.tree.serial] = doc
	s.rows += len(answer.Reading.Rows)
	return answer.Reading, doc.tree.apply(answer.Reading, framed)
}

// shownIn returns the document that a frame element of outer shows, or nil.
func (s *Session) shownIn(ctx context.Context, v view, outer *Document, element int) *Document {
	for _, doc := range v.frames {
		if doc.Parent != outer.Frame {
			continue
		}
		if doc.outer != outer {
			// A frame that is gone by now has no owner, and is passed over.
			doc.owner, _ = s.driver.FrameOwner(ctx, outer, doc)
			doc.outer = outer
		}
		if doc.owner == element {
			return doc
		}
	}
	return nil
}
