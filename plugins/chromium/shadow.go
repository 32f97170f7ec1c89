package chromium

import (
	"context"
	"strings"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/plugins/web"
)

// getMarkup is newer than rod's command of the same name.
type getMarkup struct {
	ObjectID         proto.RuntimeRemoteObjectID `json:"objectId"`
	IncludeShadowDOM bool                        `json:"includeShadowDOM"`
}

func (getMarkup) ProtoReq() string { return "DOM.getOuterHTML" }

type node struct {
	BackendNodeID         proto.DOMBackendNodeID
	ShadowRootType        string
	Children, ShadowRoots []node
}

func (n node) closedRoots(found []proto.DOMBackendNodeID) []proto.DOMBackendNodeID {
	if n.ShadowRootType == "closed" {
		found = append(found, n.BackendNodeID)
	}
	for _, inner := range append(n.ShadowRoots, n.Children...) {
		found = inner.closedRoots(found)
	}
	return found
}

// RevealRoots implements web.RootFinder. It looks at the markup first, which costs far less than the tree.
func (d *driver) RevealRoots(ctx context.Context, doc *web.Document) (bool, error) {
	realm := realmOf(doc)
	body, err := d.run(ctx, realm.session, proto.RuntimeEvaluate{Expression: "document.body", UniqueContextID: realm.unique})
	if err != nil || body.ObjectID == "" {
		return false, err
	}
	object := proto.RuntimeRemoteObjectID(body.ObjectID)
	var markup proto.DOMGetOuterHTMLResult
	if err := d.call(ctx, realm.session, getMarkup{object, true}, &markup); err != nil || !strings.Contains(markup.OuterHTML, `shadowrootmode="closed"`) {
		return false, err
	}
	var tree struct{ Node node }
	if err := d.call(ctx, realm.session, proto.DOMDescribeNode{ObjectID: object, Depth: new(-1), Pierce: true}, &tree); err != nil {
		return false, err
	}
	for _, root := range tree.Node.closedRoots(nil) {
		if err := d.callOn(ctx, realm.session, proto.DOMResolveNode{BackendNodeID: root, ExecutionContextID: realm.id}, web.ProbeMethod("adopt"), nil); err != nil {
			return true, err
		}
	}
	return true, nil
}
