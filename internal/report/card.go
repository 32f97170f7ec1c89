package report

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/internal/results"
	"github.com/rummage-gui/rummage/oracle"
)

const (
	// Worse findings come first, and are the first to be served from these budgets, in bytes.
	filmBudget     = 8 << 20
	stillBudget    = 2 << 20
	evidenceBudget = 4 << 20

	mostLines = 500
	mostCalls = 12
)

// A card is one finding.
type card struct {
	results.Finding
	Sentence, Command string
	// Lines is empty if the script is too long to show, or the budget is spent.
	Lines    []string
	Frames   []frame
	Calls    []call
	Requests []gui.Request
	Console  []gui.Event
}

type call struct {
	Function, Place, Code string
}

func cardsOf(run *results.Run) []card {
	cards := make([]card, len(run.Findings))
	album, room := album{films: filmBudget, stills: stillBudget}, evidenceBudget
	for i, f := range run.Findings {
		detail := run.Details[f.ID]
		cards[i] = card{Finding: f, Sentence: sentenceOf(f.Oracle), Command: detail.Command, Frames: album.frames(detail)}
		if room > 0 {
			room -= cards[i].addEvidence(detail)
		}
	}
	return cards
}

// addEvidence returns about how many bytes it added to the page.
func (c *card) addEvidence(detail results.Detail) (size int) {
	add := func(texts ...string) {
		const markup = 60
		size += markup + len(strings.Join(texts, ""))
	}
	if len(detail.Lines) <= mostLines {
		c.Lines = detail.Lines
		add(c.Lines...)
	}
	for _, each := range c.Stack[:min(len(c.Stack), mostCalls)] {
		place := shown(fmt.Sprintf("%s:%d:%d", withoutOrigin(each.File), each.Line, each.Column))
		if each.Minified {
			each.Code = ""
		}
		c.Calls = append(c.Calls, call{cmp.Or(each.Function, "(anonymous)"), place, each.Code})
		add(shown(each.Function), place, each.Code)
	}
	for _, event := range detail.Events {
		switch {
		case event.Request != nil:
			request := *event.Request
			if event.Kind == gui.Blocked {
				request.Failure = "blocked"
			}
			c.Requests = append(c.Requests, request)
			add(shown(request.URL))
		case event.Kind == gui.Printed || event.Kind == gui.Crashed:
			for line := range strings.Lines(event.Message) {
				c.Console = append(c.Console, gui.Event{Level: string(event.Kind), Message: strings.TrimSpace(line)})
				add(shown(line))
			}
		case event.Kind == gui.Logged || event.Kind == gui.Threw:
			event.Level = cmp.Or(event.Level, "uncaught")
			c.Console = append(c.Console, event)
			add(shown(event.Message))
		}
	}
	return size
}

func withoutOrigin(file string) string {
	if u, err := url.Parse(file); err == nil && u.Path != "" && gui.IsLoopback(u.Hostname()) {
		// Without a file's name, only the query says which script it is.
		if ext := path.Ext(u.Path); u.RawQuery != "" && (ext == "" || ext == ".php") {
			return u.Path + "?" + u.RawQuery
		}
		return u.Path
	}
	return file
}

func sentenceOf(name string) string {
	switch name {
	case oracle.Crash:
		return "The app crashed"
	case oracle.Freeze:
		return "The app froze"
	case oracle.ServerError:
		return "The server failed on a request"
	case oracle.ServerLog:
		return "The server logged a failure"
	case oracle.UncaughtError:
		return "The app threw, and nothing caught it"
	case oracle.BrokenLink:
		return "A link leads nowhere"
	case oracle.BlankPage:
		return "The screen went blank"
	case oracle.SuspiciousText:
		return "The screen shows text that nobody should see"
	case oracle.ConsoleError:
		return "The app complained to its console"
	default:
		return "A rule was broken: " + shown(name)
	}
}
