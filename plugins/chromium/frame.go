package chromium

import (
	"context"
	"errors"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/plugins/web"
)

// setUpFrame takes on a frame that has a process of its own, as another site's has in a browser that we did not start.
func (t *target) setUpFrame(parent string) {
	t.parents = t.top.parents
	if parent != "" {
		t.parents[t.id] = parent
	}
	t.setUpDocuments()
}

func (t *target) closeDocuments() {
	t.activity.DocumentsClosed(t.tab(), func(doc *web.Document) bool { return string(realmOf(doc).session) == t.session })
}

func (t *target) detached() {
	t.end(web.ErrDocumentGone)
	switch {
	case t.isTab():
		t.activity.TabClosed(t.tab())
	case t.top == nil:
		// Nothing more is told of a worker's requests.
		t.activity.FrameRemoved(t.tab(), "")
	default:
		t.closeDocuments()
	}
}

// whileThere ends with a frame's target, since a call on one that has gone is never answered.
func (t *target) whileThere(ctx context.Context, call func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer context.AfterFunc(t.life, func() { cancel(web.ErrDocumentGone) })()
	err := call(ctx)
	if err != nil && errors.Is(context.Cause(ctx), web.ErrDocumentGone) {
		return web.ErrDocumentGone
	}
	return err
}

// stuck returns the target that holds up a tab: the tab itself, or one of its frames.
func (t *target) stuck(ctx context.Context) *target {
	answers := func(each *target) bool {
		ctx, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		return !errors.Is(t.browser.call(ctx, each.session, proto.RuntimeEvaluate{Expression: "0"}, nil), context.DeadlineExceeded)
	}
	for _, frame := range t.browser.targetsOf(t.driver) {
		if frame.top == t && frame != t && !answers(frame) && answers(t) {
			return frame
		}
	}
	return t
}
