package firefox

import (
	"context"
	"os"
)

// CrashTabs makes each process for pages die. A page could do that only by filling gigabytes of memory.
func (p *Plugin) CrashTabs() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, b := range p.running {
		pages, _ := b.process.busyTime(context.Background())
		for pid := range pages {
			if process, err := os.FindProcess(pid); err == nil {
				_ = process.Kill()
			}
		}
	}
}
