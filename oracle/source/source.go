package source

import (
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-sourcemap/sourcemap"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/fetch"
)

const (
	mostCalls   = 30 // of one stack
	mostScripts = 500
	mostBytes   = 256 << 20 // of all scripts and maps together
)

var (
	// A page is never fetched again for its inline scripts, since that may change the app's data.
	scriptFile = regexp.MustCompile(`(?i)^(https?|file)://[^?#]*\.([cm]?[jt]sx?|vue|svelte)($|[?#])`)
	mapComment = regexp.MustCompile(`^[#@] sourceMappingURL=(\S+)`)
)

// A Library fetches each script once, and remembers a failure too, so that a
// fault's place stays the same for a whole run. It is safe for concurrent use.
type Library struct {
	scope  *gui.Scope
	client *http.Client

	mu      sync.Mutex
	scripts map[string]*script
	bytes   int
}

// A script is one file as the app served it. Without a map it has its own text, if that could be had.
type script struct {
	text      text
	mapping   *sourcemap.Consumer
	originals map[string]text
}

// NewLibrary returns a library that reads only addresses which the scope owns. A nil client is one without credentials.
func NewLibrary(scope *gui.Scope, client *http.Client) *Library {
	if client == nil {
		client = fetch.NewClient(scope, gui.Access{}, nil)
	}
	return &Library{scope: scope, client: client, scripts: map[string]*script{}}
}

// Trace rewrites the stacks of the events that tell of a fault.
func (l *Library) Trace(ctx context.Context, events []gui.Event) {
	for i := range events {
		event := &events[i]
		if len(event.Stack) == 0 || event.Kind == gui.Logged && event.Level != "error" {
			continue
		}
		event.Stack = slices.Clone(event.Stack)
		for j, call := range event.Stack[:min(len(event.Stack), mostCalls)] {
			event.Stack[j] = l.trace(ctx, call)
		}
	}
}

func (l *Library) trace(ctx context.Context, call gui.Call) gui.Call {
	l.mu.Lock()
	defer l.mu.Unlock()
	s := l.scripts[call.File]
	if s == nil {
		if len(l.scripts) >= mostScripts || !scriptFile.MatchString(call.File) {
			return call
		}
		// What is read is kept, so it must not depend on one replay's time running out.
		s = l.load(context.WithoutCancel(ctx), call.File)
		l.scripts[call.File] = s
	}
	if original, ok := s.original(call); ok {
		return original
	}
	call.Code, call.Minified = s.text.codeAt(call.Line, call.Column)
	return call
}

func (s *script) original(served gui.Call) (call gui.Call, found bool) {
	if s.mapping == nil {
		return served, false
	}
	defer ignoreMalformed()
	file, _, line, column, ok := s.mapping.Source(served.Line, served.Column-1)
	if !ok || file == "" {
		return served, false
	}
	call = gui.Call{File: file, Line: line, Column: column + 1}
	content, ok := s.originals[call.File]
	if !ok {
		content = strings.Split(s.mapping.SourceContent(call.File), "\n")
		s.originals[call.File] = content
	}
	call.Code, call.Minified = content.codeAt(call.Line, call.Column)
	call.Function = content.functionAt(call.Line)
	return call, true
}

func (l *Library) load(ctx context.Context, address string) (s *script) {
	content, mapAddress := l.fetch(ctx, address)
	s = &script{text: strings.Split(content, "\n"), originals: map[string]text{}}
	if i := strings.LastIndex(content, " sourceMappingURL="); i > 0 && mapAddress == "" {
		if match := mapComment.FindStringSubmatch(content[i-1:]); match != nil {
			mapAddress = match[1]
		}
	}
	if mapAddress != "" {
		base, content := l.fetchMap(ctx, address, mapAddress)
		defer ignoreMalformed()
		s.mapping, _ = sourcemap.Parse(base, []byte(content))
	}
	return s
}

// ignoreMalformed is deferred around the map's reader, which trusts the indexes and sections in a map.
func ignoreMalformed() { _ = recover() }
