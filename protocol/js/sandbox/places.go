package sandbox

import (
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/dop251/goja"
	"github.com/dop251/goja/parser"
	"github.com/go-sourcemap/sourcemap"
)

// A SourceError is a mistake of the script's own.
type SourceError struct {
	// Place is file:line:column in the source, or empty if no line is to blame.
	Place string
	Cause string
}

func (e *SourceError) Error() string {
	if e.Place == "" {
		return e.Cause
	}
	return e.Place + ": " + e.Cause
}

// places turns positions in a bundle into positions in its sources.
type places struct {
	folder    string // of the first file, as the user spelled it
	sourceMap []byte
	parsed    *sourcemap.Consumer
}

func (p *places) inSource(file string, line, columnFromZero int) string {
	if !filepath.IsAbs(file) {
		file = filepath.Join(p.folder, file)
	}
	return fmt.Sprintf("%s:%d:%d", file, line, columnFromZero+1)
}

func (p *places) inBundle(line, column int) string {
	if p.parsed == nil {
		parsed, err := sourcemap.Parse("", p.sourceMap)
		if err != nil {
			return ""
		}
		p.parsed = parsed
	}
	file, _, line, column, ok := p.parsed.Source(line, column-1)
	if !ok {
		return ""
	}
	if plain, err := url.PathUnescape(file); err == nil {
		file = plain
	}
	return p.inSource(file, line, column)
}

// ofStack returns the innermost place in the user's own code, or else in a package's.
func (p *places) ofStack(stack []goja.StackFrame) string {
	var inPackage string
	for _, frame := range stack {
		if frame.SrcName() != bundleName {
			continue
		}
		at := frame.Position()
		switch place := p.inBundle(at.Line, at.Column); {
		case place != "" && !strings.Contains(place, "node_modules"):
			return place
		case inPackage == "":
			inPackage = place
		}
	}
	return inPackage
}

// compile finds what esbuild lets pass, such as a malformed regular expression.
func (b *bundle) compile() (*goja.Program, error) {
	var program *goja.Program
	tree, err := goja.Parse(bundleName, b.code, parser.WithDisableSourceMaps)
	if err == nil {
		program, err = goja.CompileAST(tree, true)
	}
	if syntax, ok := errors.AsType[*goja.CompilerSyntaxError](err); ok && syntax.File != nil {
		at := syntax.File.Position(syntax.Offset)
		return nil, &SourceError{b.places.inBundle(at.Line, at.Column), syntax.Message}
	}
	return program, err
}
