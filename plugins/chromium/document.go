package chromium

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/plugins/web"
)

// A realm is a document's execution context. Its id is used again in another
// process, and its unique id is not taken by every command.
type realm struct {
	id     proto.RuntimeExecutionContextID
	unique string
	// session is the tab's, or that of a frame with a process of its own.
	session web.TabID
}

func realmOf(doc *web.Document) realm {
	number, rest, _ := strings.Cut(doc.Realm, " ")
	unique, session, _ := strings.Cut(rest, " ")
	id, _ := strconv.Atoi(number)
	return realm{proto.RuntimeExecutionContextID(id), unique, web.TabID(session)}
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
	result, err := d.run(ctx, realmOf(doc).session, proto.RuntimeEvaluate{
		Expression: expression, UniqueContextID: realmOf(doc).unique, ReturnByValue: true, AwaitPromise: true,
	})
	if err == nil && result.Value == nil {
		return json.RawMessage("null"), nil
	}
	return result.Value, err
}

func (d *driver) resolve(ctx context.Context, tab web.TabID, node proto.DOMResolveNode) (proto.RuntimeRemoteObjectID, error) {
	var resolved struct{ Object remoteObject }
	err := d.call(ctx, tab, node, &resolved)
	return proto.RuntimeRemoteObjectID(resolved.Object.ObjectID), err
}

// callOn calls a function with a node as its this.
func (d *driver) callOn(ctx context.Context, tab web.TabID, node proto.DOMResolveNode, function string, value any) error {
	object, err := d.resolve(ctx, tab, node)
	if err != nil {
		return err
	}
	defer d.browser.post(string(tab), proto.RuntimeReleaseObject{ObjectID: object})
	result, err := d.run(ctx, tab, proto.RuntimeCallFunctionOn{ObjectID: object, FunctionDeclaration: function, ReturnByValue: true})
	if err != nil || value == nil {
		return err
	}
	return json.Unmarshal(result.Value, value)
}

func (d *driver) FrameOwner(ctx context.Context, parent, doc *web.Document) (id int, err error) {
	var owner proto.DOMGetFrameOwnerResult
	if err := d.call(ctx, realmOf(parent).session, proto.DOMGetFrameOwner{FrameID: proto.PageFrameID(doc.Frame)}, &owner); err != nil {
		return 0, err
	}
	node := proto.DOMResolveNode{BackendNodeID: owner.BackendNodeID, ExecutionContextID: realmOf(parent).id}
	err = d.callOn(ctx, realmOf(parent).session, node, web.ProbeMethod("idOf"), &id)
	return id, err
}
