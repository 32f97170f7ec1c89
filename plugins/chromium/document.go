package chromium

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// A realm is a document's execution context. Its id is used again in another
// process, and its unique id is not taken by every command.
type realm struct {
	id     proto.RuntimeExecutionContextID
	unique string
}

func realmOf(doc *web.Document) realm {
	number, unique, _ := strings.Cut(doc.Realm, " ")
	id, _ := strconv.Atoi(number)
	return realm{proto.RuntimeExecutionContextID(id), unique}
}

func (d *driver) run(ctx context.Context, tab web.TabID, command proto.Request) (remoteObject, error) {
	var reply struct {
		Result           remoteObject
		ExceptionDetails *exceptionDetails
	}
	if err := d.call(ctx, tab, command, &reply); err != nil {
		return remoteObject{}, err
	}
	if reply.ExceptionDetails != nil {
		return remoteObject{}, &web.ScriptError{Message: reply.ExceptionDetails.message()}
	}
	return reply.Result, nil
}

func (d *driver) Evaluate(ctx context.Context, doc *web.Document, expression string) (json.RawMessage, error) {
	result, err := d.run(ctx, doc.Tab, proto.RuntimeEvaluate{
		Expression: expression, UniqueContextID: realmOf(doc).unique, ReturnByValue: true, AwaitPromise: true,
	})
	if err == nil && result.Value == nil {
		return json.RawMessage("null"), nil
	}
	return result.Value, err
}

// callOn calls a function with a node as its this.
func (d *driver) callOn(ctx context.Context, tab web.TabID, node proto.DOMResolveNode, function string, value any) error {
	var resolved struct{ Object remoteObject }
	if err := d.call(ctx, tab, node, &resolved); err != nil {
		return err
	}
	object := proto.RuntimeRemoteObjectID(resolved.Object.ObjectID)
	defer d.browser.post(string(tab), proto.RuntimeReleaseObject{ObjectID: object})
	result, err := d.run(ctx, tab, proto.RuntimeCallFunctionOn{ObjectID: object, FunctionDeclaration: function, ReturnByValue: true})
	if err != nil || value == nil {
		return err
	}
	return json.Unmarshal(result.Value, value)
}

func (d *driver) FrameOwner(ctx context.Context, parent, doc *web.Document) (id int, err error) {
	var owner proto.DOMGetFrameOwnerResult
	if err := d.call(ctx, doc.Tab, proto.DOMGetFrameOwner{FrameID: proto.PageFrameID(doc.Frame)}, &owner); err != nil {
		return 0, err
	}
	node := proto.DOMResolveNode{BackendNodeID: owner.BackendNodeID, ExecutionContextID: realmOf(parent).id}
	err = d.callOn(ctx, doc.Tab, node, web.ProbeMethod("idOf"), &id)
	return id, err
}

func (d *driver) SetFile(ctx context.Context, doc *web.Document, field, path string) error {
	input, err := d.run(ctx, doc.Tab, proto.RuntimeEvaluate{Expression: field, UniqueContextID: realmOf(doc).unique})
	if err != nil {
		return err
	}
	if input.ObjectID == "" {
		return gui.ErrUnusable
	}
	return d.call(ctx, doc.Tab, proto.DOMSetFileInputFiles{ObjectID: proto.RuntimeRemoteObjectID(input.ObjectID), Files: []string{path}}, nil)
}

// chooserOpened answers a file chooser that a click has opened with a file that fits it.
func (t *target) chooserOpened(e struct{ BackendNodeID proto.DOMBackendNodeID }) {
	const key = "file chooser"
	t.activity.WorkStarted(key)
	go func() {
		defer t.activity.RequestEnded(key)
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
		defer cancel()
		var accept string
		if t.callOn(ctx, t.tab(), proto.DOMResolveNode{BackendNodeID: e.BackendNodeID}, "function(){return this.accept}", &accept) != nil {
			return
		}
		// If this fails, the app sees a chooser that was cancelled.
		if path, err := web.MakeFile(t.browser.process.folder.Path, gui.SampleFile(accept)); err == nil {
			_ = t.call(ctx, t.tab(), proto.DOMSetFileInputFiles{BackendNodeID: e.BackendNodeID, Files: []string{path}}, nil)
		}
	}()
}
