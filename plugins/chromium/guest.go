package chromium

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/proto"

	"github.com/rummage-gui/rummage/internal/child"
	"github.com/rummage-gui/rummage/plugins/web"
)

// join connects to a browser that somebody else runs. When the connection
// ends, however that happens, the browser disposes of our contexts.
func join(ctx context.Context, endpoint *Endpoint) (*browser, error) {
	ctx, cancel := context.WithTimeout(ctx, startLimit)
	defer cancel()
	socket, err := endpoint.dial(ctx)
	if err != nil {
		return nil, err
	}
	folder, err := child.NewScratch()
	if err != nil {
		return nil, errors.Join(err, socket.conn.CloseNow())
	}
	b := newBrowser(socket, func() error {
		// It may have closed already.
		_ = socket.conn.CloseNow()
		return folder.Remove()
	})
	b.isGuest, b.folder = true, folder
	if err := b.introduce(ctx); err != nil {
		_ = b.stop()
		return nil, fmt.Errorf("%s is not the debugging socket of a browser: %w", endpoint, err)
	}
	return b, nil
}

// sharedWithUser reports whether the browser has tabs that are not ours. It
// cannot then be told to hold each new tab, since it would hold those too.
func (b *browser) sharedWithUser() bool { return b.isGuest && !b.isElectron() }

func (b *browser) isElectron() bool {
	return b.isGuest && strings.Contains(b.identity.UserAgent, " Electron/")
}

// discovered attaches to a new target if it is in one of our contexts, and no tab of ours will.
func (b *browser) discovered(e attachment) {
	b.mu.Lock()
	ours := b.drivers[e.TargetInfo.BrowserContextID] != nil
	b.mu.Unlock()
	if kind := e.TargetInfo.Type; ours && (kind == "page" || kind == "shared_worker") {
		b.post("", proto.TargetAttachToTarget{TargetID: proto.TargetTargetID(e.TargetInfo.TargetID), Flatten: true})
	}
}

// ownBusyTime is BusyTime without the processes of the user's tabs, whose work is no freeze of the app.
func (d *driver) ownBusyTime(ctx context.Context) map[int]time.Duration {
	// A tab that is waiting for its server does not answer.
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	busy := map[int]time.Duration{}
	for _, t := range d.browser.targetsOf(d) {
		var reply proto.PerformanceGetMetricsResult
		if t.top == nil || d.call(ctx, web.TabID(t.session), proto.PerformanceGetMetrics{}, &reply) != nil {
			continue
		}
		for _, metric := range reply.Metrics {
			if metric.Name == "ProcessTime" {
				busy[t.serial] = time.Duration(metric.Value * float64(time.Second))
			}
		}
	}
	return busy
}
