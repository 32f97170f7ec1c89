package chromium

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// startLimit bounds starting the browser, or a session in it.
const startLimit = 30 * time.Second

// Plugin is the gui.Plugin for Chromium.
type Plugin struct {
	// Either the browser at path is started, or the one at endpoint is joined.
	path               string
	endpoint           *Endpoint
	options            web.Options
	probe, workerProbe *web.Probe
	background         web.Background

	mu      sync.Mutex
	browser *browser
}

// New finds a browser, which starts with the first session.
func New(options web.Options) (*Plugin, error) {
	p := &Plugin{options: options}
	var err error
	if options.Connect != "" {
		p.endpoint, err = ParseEndpoint(options.Connect)
	} else {
		p.path, err = Find(options.Path, options.Headed)
	}
	if err != nil {
		return nil, err
	}
	newProbe := web.NewProbe
	if options.Watched {
		newProbe = web.NewWatchingProbe
	}
	if p.probe, err = newProbe(options.Scope); err != nil {
		return nil, err
	}
	p.probe.Touch, p.probe.Guest = options.Device != nil, p.endpoint != nil
	if p.workerProbe, err = web.NewWorkerProbe(options.Scope); err != nil {
		return nil, err
	}
	return p, nil
}

// Start implements gui.Plugin.
func (p *Plugin) Start(ctx context.Context, pace gui.Pace) (gui.Session, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.browser != nil {
		if session, err := p.open(ctx, pace); err == nil || ctx.Err() != nil {
			return session, err
		}
		// The browser has died or hung since the last session.
		_ = p.stop()
	}
	if p.endpoint != nil {
		return p.startAsGuest(ctx, pace)
	}
	session, err := p.startOwn(ctx, pace)
	// Chromium now and then dies of a segmentation fault as it starts.
	if errors.Is(err, errBrowserGone) && ctx.Err() == nil {
		return p.startOwn(ctx, pace)
	}
	return session, err
}

func (p *Plugin) startOwn(ctx context.Context, pace gui.Pace) (gui.Session, error) {
	process, err := launch(p.path, p.options)
	if err != nil {
		return nil, err
	}
	p.browser = newBrowser(process.pipe, process.stop)
	p.browser.folder = process.folder
	session, err := p.open(ctx, pace)
	if err != nil {
		stopErr := p.stop()
		if strings.Contains(process.output.String(), "Missing X server") {
			return nil, errors.Join(web.ErrNoDisplay, stopErr)
		}
		return nil, errors.Join(fmt.Errorf("%s did not start: %w\n%s", p.path, err, &process.output), stopErr)
	}
	return session, nil
}

func (p *Plugin) startAsGuest(ctx context.Context, pace gui.Pace) (gui.Session, error) {
	b, err := join(ctx, p.endpoint)
	if err != nil {
		return nil, err
	}
	p.browser, p.probe.HoldsTabs = b, b.sharedWithUser()
	session, err := p.open(ctx, pace)
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the browser at %s gave no session: %w", p.endpoint, err), p.stop())
	}
	return session, nil
}

func (p *Plugin) open(ctx context.Context, pace gui.Pace) (gui.Session, error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	d := &driver{
		browser: p.browser, options: p.options, probe: p.probe.Source(pace), workerGuard: p.workerProbe.Source(pace),
		activity: web.NewActivity(&p.background), ready: make(chan struct{}),
	}
	if err := p.browser.open(ctx, d); err != nil {
		return nil, err
	}
	return profiled{web.NewSession(d, d.activity, p.options, pace, p.browser.folder.Path), d}, nil
}

// Lacks implements gui.Plugin.
func (p *Plugin) Lacks() []gui.Feature {
	var lacks []gui.Feature
	if p.options.Device != nil {
		lacks = append(lacks, gui.Mouse)
	}
	if p.endpoint != nil {
		lacks = append(lacks, gui.Microphone)
	}
	return lacks
}

// Close implements gui.Plugin.
func (p *Plugin) Close() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.stop()
}

func (p *Plugin) stop() error {
	if p.browser == nil {
		return nil
	}
	err := p.browser.stop()
	p.browser = nil
	return err
}
