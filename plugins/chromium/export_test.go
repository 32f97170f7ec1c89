package chromium

import "github.com/go-rod/rod/lib/proto"

// CrashTabs makes each tab's process die. A page could do that only by filling gigabytes of memory.
func (p *Plugin) CrashTabs() {
	b := p.browser
	b.mu.Lock()
	defer b.mu.Unlock()
	for session := range b.targets {
		b.post(session, proto.PageCrash{})
	}
}
