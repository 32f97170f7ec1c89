package web

import "context"

// A RootFinder is a Driver that can reach the closed shadow roots which markup declares.
type RootFinder interface {
	// RevealRoots hands each closed root of doc to the probe's method "adopt", and reports whether there was any.
	RevealRoots(ctx context.Context, doc *Document) (bool, error)
}

// markup is what a document has parsed since it was last looked at; see declared.js.
type markup struct {
	Key string `json:"key"`
}

// revealRoots reports whether the probe can now see more of doc. A page that had no such roots is not searched again.
func (s *Session) revealRoots(ctx context.Context, doc *Document, parsed *markup) bool {
	finder, able := s.driver.(RootFinder)
	if parsed == nil || !able || s.activity.background.has(parsed.Key) {
		return false
	}
	// If this fails, the next call finds out why.
	found, err := finder.RevealRoots(ctx, doc)
	if !found && err == nil && parsed.Key != "" {
		s.activity.background.learn(parsed.Key, endless)
	}
	return found
}
