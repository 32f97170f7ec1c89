package firefox

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/plugins/web"
)

// startLimit bounds starting the browser, or a session in it.
const startLimit = time.Minute

// Plugin is the gui.Plugin for Firefox. Sessions that are open together have a browser
// each: a tab that is not in front draws nothing, and a freeze takes its browser with it.
type Plugin struct {
	path       string
	options    web.Options
	probe      *web.Probe
	background web.Background

	mu            sync.Mutex
	running, idle []*browser
}

// New finds a browser, which starts with the first session.
func New(options web.Options) (*Plugin, error) {
	path, err := Find(options.Path)
	if err != nil {
		return nil, err
	}
	probe, err := web.NewTellingProbe(options.Scope)
	if err != nil {
		return nil, err
	}
	return &Plugin{path: path, options: options, probe: probe}, nil
}

// Start implements gui.Plugin.
func (p *Plugin) Start(ctx context.Context, pace gui.Pace) (gui.Session, error) {
	if b := p.takeIdle(); b != nil {
		// It may have died or hung since its last session.
		if session, err := p.open(ctx, b, pace); err == nil || ctx.Err() != nil {
			return session, err
		}
	}
	b, err := p.launch(ctx)
	if err != nil {
		return nil, err
	}
	return p.open(ctx, b, pace)
}

// WarmUp starts a browser for the first session. That takes seconds, which are then not taken from the time for exploring.
func (p *Plugin) WarmUp(ctx context.Context) error {
	b, err := p.launch(ctx)
	if err == nil {
		p.putIdle(b)
	}
	return err
}

func (p *Plugin) launch(ctx context.Context) (*browser, error) {
	b, err := start(ctx, p.path, p.options)
	if err != nil {
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.running = append(p.running, b)
	return b, nil
}

func (p *Plugin) open(ctx context.Context, b *browser, pace gui.Pace) (gui.Session, error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	d := newDriver(p, b, pace)
	if err := d.open(ctx); err != nil {
		return nil, errors.Join(err, p.stop(b))
	}
	return web.NewSession(d, d.activity, p.options, pace, b.process.folder.Path), nil
}

func (p *Plugin) takeIdle() (b *browser) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) > 0 {
		b, p.idle = p.idle[0], p.idle[1:]
	}
	return b
}

func (p *Plugin) putIdle(b *browser) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, b)
}

func (p *Plugin) stop(b *browser) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.Index(p.running, b)
	if i < 0 {
		return nil
	}
	p.running = slices.Delete(p.running, i, i+1)
	return b.process.stop()
}

// Lacks implements gui.Plugin.
func (*Plugin) Lacks() []gui.Feature {
	return []gui.Feature{gui.Watching, gui.Touch, gui.Microphone, gui.Attaching}
}

// Close implements gui.Plugin.
func (p *Plugin) Close() (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, b := range p.running {
		err = errors.Join(err, b.process.stop())
	}
	p.running, p.idle = nil, nil
	return err
}
