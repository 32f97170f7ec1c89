package sequences

import (
	"net/url"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
)

// AimedAt returns the steps with their paths, and their addresses on the
// script's first origin, moved to another deployment. A command gives way only to another.
func (s *Script) AimedAt(deployment string) []Step {
	base, err := url.Parse(deployment)
	if err != nil || deployment == "" {
		return s.Steps
	}
	steps := slices.Clone(s.Steps)
	home := ""
	for i, step := range steps {
		if step.Kind != gui.Open || strings.HasPrefix(string(step.Text), "${") {
			continue
		}
		address := string(step.Text)
		if gui.IsCommand(address) && gui.IsCommand(deployment) {
			steps[i].Text = Literal(deployment)
		}
		if gui.IsCommand(address) || gui.IsCommand(deployment) {
			continue
		}
		if scheme, rest, absolute := strings.Cut(address, "://"); absolute && !strings.ContainsAny(scheme, "/?#") {
			end := strings.IndexAny(rest+"/", "/?#")
			if home == "" {
				home = scheme + "://" + rest[:end]
			}
			if home != scheme+"://"+rest[:end] {
				continue
			}
			address = "/" + strings.TrimPrefix(rest[end:], "/")
		}
		steps[i].Text = Text(under(base, address))
	}
	return steps
}

// under joins a path, which may hold variables, to a base whose own path names a folder or a page.
func under(base *url.URL, path string) string {
	origin, folder := base.Scheme+"://"+base.Host, base.EscapedPath()
	if last := strings.LastIndex(folder, "/") + 1; strings.Contains(folder[last:], ".") {
		if path == "/" || path == "" {
			return base.String()
		}
		folder = folder[:last]
	}
	folder = strings.TrimSuffix(folder, "/")
	path = "/" + strings.TrimPrefix(path, "/")
	if path == folder || strings.HasPrefix(path, folder+"/") {
		return origin + path
	}
	return origin + folder + path
}
