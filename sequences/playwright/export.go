package playwright

import (
	_ "embed"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rummage-gui/rummage/gui"
	"github.com/rummage-gui/rummage/sequences"
)

var (
	//go:embed runtime/app.js
	appSource string
	//go:embed runtime/faults.js
	faultsSource string
	//go:embed runtime/find.js
	findSource string
	//go:embed runtime/read.js
	readSource string

	commentMark  = regexp.MustCompile(`(?m)^#`)
	moduleSyntax = regexp.MustCompile(`(?m)^(import|// biome-ignore-all|/\*\* @import) .*\n|^export `)
)

// Export returns the source of the test. If baseURL is not empty, the script is
// aimed at it; otherwise a path is opened under Playwright's own baseURL.
func Export(script *sequences.Script, baseURL string) (string, error) {
	if script.Device != "" {
		return "", fmt.Errorf("%s: a script for a device cannot be exported, since Playwright has no touch gesture but the tap; use rummage replay", script.Path)
	}
	for _, use := range script.Uses {
		if use.Kind == "login" || use.Kind == "protocol" {
			return "", fmt.Errorf("%s:%d: a %s file cannot be exported; put the steps that it takes into the script, and remove this line",
				script.Path, use.Line, use.Kind)
		}
	}
	header := commentMark.ReplaceAllString((&sequences.Script{Header: script.Header}).String(), "//")
	var b strings.Builder
	fmt.Fprintf(&b, "%simport { expect, test } from \"@playwright/test\";\n\n", header)
	fmt.Fprintf(&b, "test(%s, async ({ page }) => {\n", literal(strings.TrimSuffix(filepath.Base(script.Path), filepath.Ext(script.Path))))
	b.WriteString("  const app = new App(page);\n")
	for i, step := range script.AimedAt(baseURL) {
		code, err := statement(step)
		if err == nil && step.Check != nil && len(answersAfter(script.Steps, i)) > 0 {
			err = errors.New("a check while a dialog is open cannot be exported, since Playwright must answer it at once")
		}
		if err != nil {
			return "", fmt.Errorf("%s:%d: %w", script.Path, step.Line, err)
		}
		fmt.Fprintf(&b, "\n  // %s\n", step)
		if !isAnswer(step) {
			for _, answer := range answersAfter(script.Steps, i) {
				fmt.Fprintf(&b, "  app.expectDialog(%t, %s);\n", answer.Kind == gui.Accept, expression(answer.Text))
			}
		}
		fmt.Fprintf(&b, "  await %s;\n", code)
	}
	b.WriteString("});\n\n// The rest is the same in every test that rummage exports.\n")
	for _, source := range []string{appSource, faultsSource, findSource, readSource} {
		b.WriteString(moduleSyntax.ReplaceAllString(source, ""))
	}
	return b.String(), nil
}

func isAnswer(step sequences.Step) bool { return step.Kind == gui.Accept || step.Kind == gui.Dismiss }

// answersAfter returns the answers to the dialogs that a step opens.
func answersAfter(steps []sequences.Step, i int) []sequences.Step {
	rest := steps[i+1:]
	if end := slices.IndexFunc(rest, func(step sequences.Step) bool { return !isAnswer(step) }); end >= 0 {
		return rest[:end]
	}
	return rest
}
