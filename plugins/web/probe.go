package web

import (
	"embed"
	"encoding/json"
	"fmt"
	"path"

	"github.com/evanw/esbuild/pkg/api"

	"github.com/rummage-gui/rummage/gui"
)

//go:embed probe/*.js
var probeFiles embed.FS

const (
	// probeName is the probe's property of window.
	probeName = "__rummage"
	// WorkerBinding names the function that a worker calls with the address of a blocked socket.
	WorkerBinding = probeName
	// ProbeFile is the file that stacks give for the probe's frames.
	ProbeFile = "rummage-probe"
)

// A Probe is the script that must run first in every document.
type Probe struct {
	// Touch is for a touch screen.
	Touch bool
	// Guest is for a browser that somebody else started, and HoldsTabs for one that cannot pause a new tab.
	Guest, HoldsTabs bool

	bundle  string
	origins []string
	folders []string
}

type probeConfig struct {
	Name      string   `json:"name"`
	Fast      bool     `json:"fast"`
	Touch     bool     `json:"touch"`
	Guest     bool     `json:"guest"`
	HoldsTabs bool     `json:"holdsTabs"`
	States    []string `json:"states"`
	Gestures  []string `json:"gestures"`
	Origins   []string `json:"origins"`
	Folders   []string `json:"folders"`
}

// NewProbe bundles the probe's modules.
func NewProbe(scope *gui.Scope) (*Probe, error) { return bundleProbe("main.js", scope) }

// NewWatchingProbe is NewProbe with the modules that tell of a person's input.
func NewWatchingProbe(scope *gui.Scope) (*Probe, error) { return bundleProbe("watch.js", scope) }

// NewWorkerProbe bundles what must run first in every worker.
func NewWorkerProbe(scope *gui.Scope) (*Probe, error) { return bundleProbe("worker.js", scope) }

func bundleProbe(entry string, scope *gui.Scope) (*Probe, error) {
	built := api.Build(api.BuildOptions{
		EntryPoints:      []string{entry},
		Bundle:           true,
		MinifyWhitespace: true,
		Plugins:          []api.Plugin{{Name: "embedded", Setup: loadEmbedded}},
	})
	if len(built.Errors) > 0 {
		return nil, fmt.Errorf("bundle the probe: %s", api.FormatMessages(built.Errors, api.FormatMessagesOptions{})[0])
	}
	return &Probe{bundle: string(built.OutputFiles[0].Contents), origins: append([]string{}, scope.Origins()...), folders: append([]string{}, scope.Folders()...)}, nil
}

func loadEmbedded(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(args api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: path.Join("probe", args.Path), Namespace: "probe"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "."}, func(args api.OnLoadArgs) (api.OnLoadResult, error) {
		source, err := probeFiles.ReadFile(args.Path)
		return api.OnLoadResult{Contents: new(string(source))}, err
	})
}

// Source returns the script for sessions of the given pace.
func (p *Probe) Source(pace gui.Pace) string {
	config := probeConfig{
		Name: probeName, Fast: pace == gui.FastForward, Origins: p.origins, Folders: p.folders,
		Touch: p.Touch, Guest: p.Guest, HoldsTabs: p.HoldsTabs,
		States: (^gui.States(0)).Names(), Gestures: (^gui.Gestures(0)).Names(),
	}
	return fmt.Sprintf("((CONFIG) => {\"use strict\";%s})(%s)\n//# sourceURL=%s", p.bundle, literal(config), ProbeFile)
}

// ProbeCall returns an expression that calls one of the probe's methods.
func ProbeCall(method string, args ...any) string {
	return fmt.Sprintf("%s.%s.apply(null,%s)", probeName, method, literal(args))
}

// ProbeMethod returns a function that hands its this to one of the probe's methods.
func ProbeMethod(method string) string {
	return fmt.Sprintf("function(){return %s.%s(this)}", probeName, method)
}

// literal writes plain data as JavaScript, so that text stays text.
func literal(value any) []byte {
	encoded, _ := json.Marshal(value) //nolint:errchkjson // plain data always encodes
	return encoded
}
