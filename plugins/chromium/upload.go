package chromium

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"mime"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// fillField is a function that gives its this a file, from its name, type and content.
const fillField = `function () {
	const [name, type, content] = %s, transfer = new DataTransfer();
	transfer.items.add(new File([Uint8Array.from(atob(content), (byte) => byte.charCodeAt())], name, { type }));
	this.files = transfer.files;
	this.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
	this.dispatchEvent(new Event("change", { bubbles: true }));
}`

func (d *driver) SetFile(ctx context.Context, doc *web.Document, field, path string) error {
	realm := realmOf(doc)
	input, err := d.run(ctx, realm.session, proto.RuntimeEvaluate{Expression: field, UniqueContextID: realm.unique})
	if err != nil {
		return err
	}
	if input.ObjectID == "" {
		return gui.ErrUnusable
	}
	return d.give(ctx, realm.session, proto.RuntimeRemoteObjectID(input.ObjectID), path)
}

// give sends the content to a browser that we did not start, which may not see our disk.
func (d *driver) give(ctx context.Context, session web.TabID, field proto.RuntimeRemoteObjectID, path string) error {
	if !d.browser.isGuest {
		return d.call(ctx, session, proto.DOMSetFileInputFiles{ObjectID: field, Files: []string{path}}, nil)
	}
	content, err := os.ReadFile(path) //nolint:gosec // it is generated
	if err != nil {
		return err
	}
	kind, _, _ := strings.Cut(cmp.Or(mime.TypeByExtension(filepath.Ext(path)), "application/octet-stream"), ";")
	file, err := json.Marshal([]any{filepath.Base(path), kind, content})
	if err == nil {
		_, err = d.run(ctx, session, proto.RuntimeCallFunctionOn{ObjectID: field, FunctionDeclaration: fmt.Sprintf(fillField, file)})
	}
	return err
}

// chooserOpened answers a file chooser that a click has opened with a file that fits it.
func (t *target) chooserOpened(e struct{ BackendNodeID proto.DOMBackendNodeID }) {
	const key = "file chooser"
	t.activity.WorkStarted(key)
	go func() {
		defer t.activity.RequestEnded(key)
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
		defer cancel()
		// If this fails, the app sees a chooser that was cancelled.
		_ = t.choose(ctx, proto.DOMResolveNode{BackendNodeID: e.BackendNodeID})
	}()
}

func (t *target) choose(ctx context.Context, node proto.DOMResolveNode) error {
	session := web.TabID(t.session)
	var accept string
	if err := t.callOn(ctx, session, node, "function(){return this.accept}", &accept); err != nil {
		return err
	}
	path, err := web.MakeFile(t.browser.folder.Path, gui.SampleFile(accept))
	if err != nil {
		return err
	}
	field, err := t.resolve(ctx, session, node)
	if err != nil {
		return err
	}
	return t.give(ctx, session, field, path)
}
