package firefox

import (
	"context"
	"errors"

	"github.com/rummage-gui/rummage/plugins/web"
)

// load sends a command that starts a navigation. It is refused if the navigation fails, which the events tell of too.
func (d *driver) load(ctx context.Context, method string, tab web.TabID, params object) error {
	params["context"] = tab
	d.activity.LoadExpected(tab, string(tab))
	err := d.call(ctx, method, params, nil)
	if errors.Is(err, web.ErrDocumentGone) {
		return nil
	}
	return err
}

func (d *driver) Navigate(ctx context.Context, tab web.TabID, address string) error {
	return d.load(ctx, "browsingContext.navigate", tab, object{"url": address})
}

func (d *driver) Reload(ctx context.Context, tab web.TabID) error {
	return d.load(ctx, "browsingContext.reload", tab, object{})
}

func (d *driver) Traverse(ctx context.Context, tab web.TabID, delta int) error {
	return d.load(ctx, "browsingContext.traverseHistory", tab, object{"delta": delta})
}

func (d *driver) StopLoading(ctx context.Context, tab web.TabID) error {
	_, err := d.run(ctx, "script.evaluate", string(tab), object{"expression": "window.stop()"})
	return err
}

// A history is what has been seen of a tab's entries, by their keys. The protocol
// tells nothing of them, and a page knows only those of its own origin.
type history struct {
	oldest, newest string
	seen           map[string]bool
}

func (d *driver) History(ctx context.Context, tab web.TabID) (back, forward bool, err error) {
	doc := d.activity.Document(tab, func(doc *web.Document) bool { return doc.Parent == "" })
	if doc == nil {
		return false, false, web.ErrDocumentGone
	}
	var page struct{ First, Last, Current string }
	if err := d.ask(ctx, doc, &page, "entries"); err != nil {
		return false, false, err
	}
	// What comes before an empty page is not the app's.
	if page.Current == "about:blank" {
		delete(d.histories, tab)
		return false, false, nil
	}
	h := d.histories[tab]
	if h == nil {
		h = &history{oldest: page.First, seen: map[string]bool{}}
		d.histories[tab] = h
	}
	if !h.seen[page.Last] {
		h.seen[page.Last], h.newest = true, page.Last
	}
	return page.Current != h.oldest, page.Current != h.newest, nil
}
