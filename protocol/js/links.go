package js

import (
	"context"
	"errors"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/gui/fetch"
)

const (
	maxRedirects = 10
	// remotePause keeps a page of links from flooding a host that is not this machine.
	remotePause = 200 * time.Millisecond
	// unknown is the status of an address that was not asked for, or did not answer.
	unknown = 0
)

// links is all the network that scripts have: the status of addresses in scope, each asked for once.
type links struct {
	scope   *gui.Scope
	client  *http.Client
	answers map[string]answer
}

type answer struct {
	status int
	next   string // where it redirects to
}

func newLinks(scope *gui.Scope, client *http.Client) *links {
	if client == nil {
		client = fetch.NewClient(scope, gui.Access{}, nil)
	}
	return &links{scope: scope, client: client, answers: map[string]answer{}}
}

// status follows redirects for as long as they stay in scope.
func (l *links) status(ctx context.Context, address string) int {
	for range maxRedirects {
		known := l.answer(ctx, address)
		if known.next == "" {
			return known.status
		}
		address = known.next
	}
	return unknown
}

// mayHide reports whether a link on page may fail for strangers alone, since the page itself does when it is fetched.
func (l *links) mayHide(ctx context.Context, page string) bool {
	return isFailure(l.answer(ctx, page).status)
}

func isFailure(status int) bool {
	return status == http.StatusNotFound || status == http.StatusGone || status >= http.StatusInternalServerError
}

func (l *links) answer(ctx context.Context, address string) answer {
	if l.scope == nil || !l.scope.MayVisit(address) || ctx.Err() != nil {
		return answer{}
	}
	address, _, _ = strings.Cut(address, "#")
	known, ok := l.answers[address]
	if !ok {
		known = l.ask(ctx, address)
		l.answers[address] = known
	}
	return known
}

func (l *links) ask(ctx context.Context, address string) answer {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return answer{}
	}
	if request.URL.Scheme == "file" {
		return answer{status: fileStatus(request.URL)}
	}
	if !gui.IsLoopback(request.URL.Hostname()) {
		time.Sleep(remotePause)
	}
	// Servers of single-page apps answer an unknown path only if a page is asked for.
	request.Header.Set("Accept", "text/html,*/*;q=0.8")
	response, err := l.client.Do(request)
	if err != nil {
		return answer{}
	}
	defer response.Body.Close()
	if next, err := response.Location(); err == nil && response.StatusCode/100 == 3 {
		return answer{next: next.String()}
	}
	return answer{status: response.StatusCode}
}

func fileStatus(address *url.URL) int {
	if _, err := os.Stat(gui.FilePath(address)); errors.Is(err, fs.ErrNotExist) {
		return http.StatusNotFound
	}
	return http.StatusOK
}
