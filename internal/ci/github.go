package ci

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/rummage-gui/rummage/internal/terminal"
)

const (
	// GitHub shows so many annotations of each level for a step.
	mostAnnotations = 10
	// GitHub drops a summary of more than a megabyte.
	longestSummary = 200_000
	longestDetail  = 4000
)

// TellGitHub writes annotations to out and adds to the job's summary, if this is a job of GitHub Actions.
func (s Suite) TellGitHub(out io.Writer, getenv func(string) string) error {
	if getenv("GITHUB_ACTIONS") != "true" {
		return nil
	}
	s.annotate(out, getenv("GITHUB_WORKSPACE"))
	path := getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		return nil
	}
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(s.summary())
	return errors.Join(err, file.Close())
}

func (s Suite) annotate(out io.Writer, workspace string) {
	data := strings.NewReplacer("%", "%25", "\n", "%0A")
	property := strings.NewReplacer("%", "%25", "\n", "%0A", ":", "%3A", ",", "%2C")
	levels := map[Outcome]string{Failed: "error", Broken: "error", Warned: "warning"}
	written := map[string]int{}
	for _, c := range s.Cases {
		level := levels[c.Outcome]
		if written[level]++; level == "" || written[level] > mostAnnotations {
			continue
		}
		where := ""
		if file := inWorkspace(workspace, c.File); file != "" {
			where = fmt.Sprintf(",file=%s,line=%d", property.Replace(terminal.Inert(file)), max(c.Line, 1))
		}
		title := property.Replace(terminal.Inert(c.Group + " " + c.Name))
		fmt.Fprintf(out, "::%s title=%s%s::%s\n", level, title, where, data.Replace(bounded(c.Message+"\n\n"+c.Detail)))
	}
}

// inWorkspace returns a file's path from the repository's root, if it lies there.
func inWorkspace(workspace, file string) string {
	root, _ := filepath.Abs(workspace)
	absolute, _ := filepath.Abs(file)
	relative, err := filepath.Rel(root, absolute)
	if file == "" || err != nil || !filepath.IsLocal(relative) {
		return ""
	}
	return filepath.ToSlash(relative)
}

func (s Suite) summary() string {
	// Markdown leaves a block of HTML alone as long as it has no empty line.
	text := func(text string) string { return strings.ReplaceAll(html.EscapeString(bounded(text)), "\n", "&#10;") }
	var b strings.Builder
	fmt.Fprintf(&b, "\n<h3>%s</h3>\n<p>%s</p>\n", text(s.Name), text(s.Summary))
	left := 0
	for _, c := range s.Cases {
		switch {
		case c.Outcome == Passed:
		case b.Len() > longestSummary:
			left++
		default:
			fmt.Fprintf(&b, "<details><summary><b>%s</b> <code>%s</code> <code>%s</code></summary><pre>%s</pre></details>\n",
				c.Outcome, text(c.Group), text(c.Message), text(cmp.Or(c.Detail, c.Name)))
		}
	}
	if left > 0 {
		fmt.Fprintf(&b, "<p>%s has %d more.</p>\n", JUnitName, left)
	}
	return b.String() + "\n"
}

func bounded(text string) string {
	text = strings.TrimSpace(terminal.Inert(text))
	if len(text) > longestDetail {
		return strings.ToValidUTF8(text[:longestDetail], "") + "…"
	}
	return text
}
