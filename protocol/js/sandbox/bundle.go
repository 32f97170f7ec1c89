package sandbox

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/evanw/esbuild/pkg/api"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// hostModule is what scripts import, and hostGlobal is where it finds its exports.
	hostModule = "rummage"
	hostGlobal = "__rummage"
	// exportsGlobal is where a bundle leaves its own exports.
	exportsGlobal = "__exports"
	bundleName    = "bundle.js"
)

// A Source is a script's first file.
type Source struct {
	Path string
	// Text, if set, stands for the file's content. It can import only the host's module.
	Text string
}

// IsCode reports whether a file's name says that it holds JavaScript or TypeScript.
func IsCode(path string) bool {
	return loaderOf(path) == api.LoaderJS || loaderOf(path) == api.LoaderTS
}

// loaderOf ignores letter case, as Windows does and esbuild does not.
func loaderOf(path string) api.Loader {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".js", ".mjs", ".cjs":
		return api.LoaderJS
	case ".ts", ".mts", ".cts":
		return api.LoaderTS
	case ".json":
		return api.LoaderJSON
	default:
		return api.LoaderNone
	}
}

// A bundle is a source with all that it imports, as one plain script.
type bundle struct {
	code   string
	places *places
}

// A bundler serves esbuild, which calls it from several goroutines.
type bundler struct {
	folder  string
	exports []string
	mutex   sync.Mutex
	inputs  map[string]bool
}

// build bundles source. It lists the files that it read even when it fails.
func build(source Source, exports []string) (*bundle, []string, error) {
	folder, err := realFolder(source)
	if err != nil {
		return nil, nil, err
	}
	b := &bundler{folder: folder, exports: exports, inputs: map[string]bool{}}
	options := api.BuildOptions{
		AbsWorkingDir: folder, Outfile: bundleName, Bundle: true,
		Format: api.FormatIIFE, GlobalName: exportsGlobal, Target: api.ES2022,
		Supported: map[string]bool{"async-generator": false, "for-await": false, "dynamic-import": false},
		Sourcemap: api.SourceMapExternal, SourcesContent: api.SourcesContentExclude,
		LogLevel: api.LogLevelSilent, Plugins: []api.Plugin{{Name: hostModule, Setup: b.setUp}},
	}
	if name := filepath.Base(source.Path); source.Text == "" {
		options.EntryPoints = []string{"./" + name}
	} else {
		options.Stdin = &api.StdinOptions{Contents: source.Text, Sourcefile: name}
	}

	result := api.Build(options)
	inputs := slices.Sorted(maps.Keys(b.inputs))
	made := &bundle{places: &places{folder: filepath.Dir(source.Path)}}
	if len(result.Errors) > 0 {
		return nil, inputs, made.places.buildError(source, exports, result.Errors[0])
	}
	for _, output := range result.OutputFiles {
		if filepath.Ext(output.Path) == ".map" {
			made.places.sourceMap = output.Contents
		} else {
			made.code = string(output.Contents)
		}
	}
	return made, inputs, nil
}

func realFolder(source Source) (string, error) {
	if source.Text != "" {
		return os.TempDir(), nil
	}
	folder, err := filepath.Abs(filepath.Dir(source.Path))
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(folder)
}

func (b *bundler) setUp(plugin api.PluginBuild) {
	plugin.OnResolve(api.OnResolveOptions{Filter: "^" + hostModule + "$"}, func(api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: hostModule, Namespace: hostModule}, nil
	})
	plugin.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: hostModule}, func(api.OnLoadArgs) (api.OnLoadResult, error) {
		contents := fmt.Sprintf("export const { %s } = %s;", strings.Join(b.exports, ", "), hostGlobal)
		return api.OnLoadResult{Contents: &contents}, nil
	})
	plugin.OnLoad(api.OnLoadOptions{Filter: ".", Namespace: "file"}, b.load)
}

// load keeps imports from becoming a way to read files.
func (b *bundler) load(args api.OnLoadArgs) (api.OnLoadResult, error) {
	if !IsCode(args.Path) && !b.isOwnData(args.Path) {
		return api.OnLoadResult{}, fmt.Errorf("%s cannot be imported: only JavaScript, TypeScript, and JSON in the script's folder can", filepath.Base(args.Path))
	}
	b.mutex.Lock()
	b.inputs[args.Path] = true
	b.mutex.Unlock()
	content, err := os.ReadFile(args.Path)
	if err == nil {
		content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
	}
	switch {
	case err != nil:
		return api.OnLoadResult{}, err
	case !utf8.Valid(content): // its clues would match nothing, in silence
		return api.OnLoadResult{}, fmt.Errorf("%s must be saved as UTF-8", filepath.Base(args.Path))
	case args.Suffix == "?text":
		return api.OnLoadResult{Contents: new(string(content)), Loader: api.LoaderText}, nil
	default:
		return api.OnLoadResult{Contents: new(string(content)), Loader: loaderOf(args.Path)}, nil
	}
}

func (b *bundler) isOwnData(path string) bool {
	within, err := filepath.Rel(b.folder, path)
	packaged := strings.Contains(filepath.ToSlash(path), "/node_modules/")
	return loaderOf(path) == api.LoaderJSON && (packaged || err == nil && filepath.IsLocal(within))
}

func (p *places) buildError(source Source, exports []string, message api.Message) error {
	cause := message.Text
	at := message.Location
	switch {
	case at == nil:
		return errors.New(source.Path + ": " + cause)
	case slices.ContainsFunc(message.Notes, func(note api.Note) bool { return strings.Contains(note.Text, "built into node") }):
		cause += ": scripts do not run in Node, and have no files, processes or network"
	case strings.HasPrefix(cause, `No matching export in "`+hostModule+":"):
		cause = strings.Replace(cause, hostModule+":", "", 1) + "; it has " + strings.Join(exports, ", ")
	case strings.HasPrefix(cause, "Top-level await"):
		cause = "await is not needed: every call of the API returns its result"
	}
	return &SourceError{Place: p.inSource(at.File, at.Line, at.Column), Cause: cause}
}
