package oracle

import (
	"fmt"
	"maps"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

func (j *judge) serverError(step *gui.Step) []Verdict {
	var verdicts []Verdict
	for _, event := range step.Events {
		r := event.Request
		if event.Kind == gui.Requested && r.Status >= 500 && j.scope.Owns(r.URL) && path.Base(pathOf(r.URL)) != "favicon.ico" {
			verdicts = append(verdicts, j.answered(ServerError, r))
		}
	}
	return verdicts
}

func (j *judge) answered(oracle string, r *gui.Request) Verdict {
	shape, _ := url.Parse(r.URL)
	plain := r.URL
	if shape != nil {
		plain = handlerOf(shape)
	}
	return Verdict{
		Oracle: oracle, Severity: Error, Request: r,
		Message: oneLine(fmt.Sprintf("%s %s answered %d", r.Method, pathOf(r.URL), r.Status)),
		Cause:   r.Method + " " + j.withoutEcho(plain), Place: strconv.Itoa(r.Status),
	}
}

// handlerOf returns the path, and the parameters by which one script that serves a whole app picks what to do.
func handlerOf(address *url.URL) string {
	handler, query := indexPage.ReplaceAllString(address.Path, "/"), address.Query()
	for _, name := range []string{"action", "cmd", "controller", "do", "module", "op", "route", "task"} {
		if query.Has(name) {
			handler += " " + name + " " + query.Get(name)
		}
	}
	// Where none of those says what to do, the app's root tells it by which parameters there are.
	if handler == "/" {
		for _, name := range slices.Sorted(maps.Keys(query)) {
			if !strings.Contains(name, "[") {
				handler += " " + name
			}
		}
	}
	return handler
}
