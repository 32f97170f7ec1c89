package firefox

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/rummage-gui/rummage/plugins/web"
)

// A browser is one Firefox, with one session at a time.
type browser struct {
	*connection
	process *process
	options web.Options

	// mu is held while an event is handled, and guards what the driver learns from events.
	mu     sync.Mutex
	driver *driver
	// firstTab keeps the browser alive, and keeper the process for pages, so that a session need not start one.
	firstTab, keeper string
	// retired has the browsing contexts of the last session.
	retired map[string]string
}

var listening = regexp.MustCompile(`WebDriver BiDi listening on (ws://\S+)\s`)

func start(ctx context.Context, path string, options web.Options) (*browser, error) {
	process, err := launch(path, options)
	if err != nil {
		return nil, err
	}
	b := &browser{process: process, options: options}
	if err := b.setUp(ctx); err != nil {
		stopErr := process.stop()
		if output := process.output.String(); strings.Contains(output, "no DISPLAY") || strings.Contains(output, "cannot open display") {
			return nil, errors.Join(web.ErrNoDisplay, stopErr)
		}
		return nil, errors.Join(fmt.Errorf("%s did not start: %w\n%s", path, err, &process.output), stopErr)
	}
	return b, nil
}

func (b *browser) setUp(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	address, err := b.process.await(ctx, listening)
	if err != nil {
		return err
	}
	if b.connection, err = connect(ctx, address+"/session"); err != nil {
		return err
	}
	go b.serve()
	// The browser takes one session, so from here on its port is of no use to others.
	err = b.call(ctx, "session.new", object{"capabilities": object{"alwaysMatch": object{
		"acceptInsecureCerts":     b.options.Access.SelfSigned,
		"unhandledPromptBehavior": object{"default": "ignore", "beforeUnload": "ignore", "file": "dismiss"},
	}}}, nil)
	if err != nil {
		return err
	}
	var tree struct{ Contexts []struct{ Context string } }
	if err := b.call(ctx, "browsingContext.getTree", object{}, &tree); err != nil || len(tree.Contexts) == 0 {
		return errors.Join(errors.New("it has no window"), err)
	}
	var keeper struct{ Context string }
	if err := b.call(ctx, "browsingContext.create", object{"type": "tab"}, &keeper); err != nil {
		return err
	}
	b.firstTab, b.keeper = tree.Contexts[0].Context, keeper.Context
	return errors.Join(
		b.call(ctx, "session.subscribe", object{"events": eventNames()}, nil),
		b.call(ctx, "network.addIntercept", object{"phases": []string{"beforeRequestSent", "authRequired"}}, nil),
		b.call(ctx, "browser.setDownloadBehavior", object{"downloadBehavior": object{"type": "denied"}}, nil))
}

func (b *browser) serve() {
	b.listen(b.route)
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.driver != nil {
		b.driver.activity.Lost(errBrowserGone)
	}
	close(b.closed)
}

func (b *browser) route(m message) {
	e, err := decodeEvent(m)
	if err != nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if _, old := b.retired[e.Context]; !old && b.driver != nil && e.Context != b.firstTab && e.Context != b.keeper {
		b.driver.handle(m.Method, e)
	} else if e.IsBlocked {
		b.refuse(m.Method, e)
	}
}

// hand gives the browser's events to a driver or, given nil, to none.
func (b *browser) hand(d *driver) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.driver != nil {
		b.retired = b.driver.parents
	}
	b.driver = d
}
