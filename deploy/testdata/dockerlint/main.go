// Command dockerlint reads a Dockerfile on its input with BuildKit's own parser and checks.
// It is a module of its own, to keep BuildKit out of rummage's.
package main

import (
	"log"
	"os"

	"github.com/moby/buildkit/frontend/dockerfile/instructions"
	"github.com/moby/buildkit/frontend/dockerfile/linter"
	"github.com/moby/buildkit/frontend/dockerfile/parser"
)

func main() {
	file, err := parser.Parse(os.Stdin)
	if err != nil {
		log.Fatal(err)
	}
	for _, warning := range file.Warnings {
		log.Fatal(warning.Short)
	}
	checks := linter.New(&linter.Config{Warn: func(rule, _, _, message string, _ []parser.Range) { log.Fatal(rule, ": ", message) }})
	if _, _, err := instructions.Parse(file.AST, checks); err != nil {
		log.Fatal(err)
	}
}
