package firefox

import (
	"context"
	"encoding/json"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// run sends script.evaluate or script.callFunction to a browsing context. To name
// a realm instead would make the browser ask every page whether it has it.
func (d *driver) run(ctx context.Context, method, frame string, params object) (remoteValue, error) {
	var reply struct {
		Result           remoteValue
		ExceptionDetails *struct{ Text string }
	}
	params["target"], params["awaitPromise"] = object{"context": frame}, true
	switch err := d.call(ctx, method, params, &reply); {
	case err != nil:
		return remoteValue{}, err
	case reply.ExceptionDetails == nil:
		return reply.Result, nil
	case reply.ExceptionDetails.Text == web.ErrDocumentGone.Error():
		return remoteValue{}, web.ErrDocumentGone
	default:
		return remoteValue{}, &web.ScriptError{Message: reply.ExceptionDetails.Text}
	}
}

func (d *driver) evaluate(ctx context.Context, doc *web.Document, expression string) (remoteValue, error) {
	return d.run(ctx, "script.evaluate", doc.Frame, object{"expression": web.InDocument(doc.Realm, expression)})
}

func (d *driver) Evaluate(ctx context.Context, doc *web.Document, expression string) (json.RawMessage, error) {
	value, err := d.evaluate(ctx, doc, expression)
	if err != nil || value.Type == "string" {
		return value.Value, err
	}
	return json.Marshal(value.plain())
}

// ask calls a method of a document's probe, and decodes its answer.
func (d *driver) ask(ctx context.Context, doc *web.Document, answer any, method string, args ...any) error {
	value, err := d.evaluate(ctx, doc, web.ProbeCall(method, args...))
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(value.String()), answer)
}

// callOn calls a function with a node as its this.
func (d *driver) callOn(ctx context.Context, frame string, node remoteValue, function string) (remoteValue, error) {
	return d.run(ctx, "script.callFunction", frame, object{"functionDeclaration": function, "this": object{"sharedId": node.SharedID}})
}

func (d *driver) FrameOwner(ctx context.Context, parent, doc *web.Document) (id int, err error) {
	var found struct{ Nodes []remoteValue }
	locator := object{"type": "context", "value": object{"context": doc.Frame}}
	if err := d.call(ctx, "browsingContext.locateNodes", object{"context": parent.Frame, "locator": locator}, &found); err != nil || len(found.Nodes) == 0 {
		return 0, err
	}
	value, err := d.callOn(ctx, parent.Frame, found.Nodes[0], web.ProbeMethod("idOf"))
	if err != nil {
		return 0, err
	}
	err = json.Unmarshal(value.Value, &id)
	return id, err
}

func (d *driver) SetFile(ctx context.Context, doc *web.Document, field, path string) error {
	input, err := d.evaluate(ctx, doc, field)
	if err != nil {
		return err
	}
	if input.SharedID == "" {
		return gui.ErrUnusable
	}
	return d.setFile(ctx, doc.Frame, input, path)
}

func (d *driver) setFile(ctx context.Context, frame string, input remoteValue, path string) error {
	return d.call(ctx, "input.setFiles", object{"context": frame, "element": object{"sharedId": input.SharedID}, "files": []string{path}}, nil)
}

// chooserOpened answers a file chooser that a click has opened with a file that fits it.
func (d *driver) chooserOpened(e *event) {
	const key = "file chooser"
	var input struct{ Attributes map[string]string }
	if json.Unmarshal(e.Element.Value, &input) != nil {
		return
	}
	d.activity.WorkStarted(key)
	go func() {
		defer d.activity.RequestEnded(key)
		ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
		defer cancel()
		// If this fails, the app sees a chooser that was cancelled.
		if path, err := web.MakeFile(d.browser.process.folder.Path, gui.SampleFile(input.Attributes["accept"])); err == nil {
			_ = d.setFile(ctx, e.Context, e.Element, path)
		}
	}()
}
