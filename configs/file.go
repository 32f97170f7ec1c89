package configs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"regexp"
	"sort"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"
	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// FileName is the settings file that is looked for in the current folder.
const FileName = "rummage.yaml"

const (
	maxFileBytes = 1 << 20
	maxValues    = 100_000
)

func findFile() string {
	for _, name := range []string{FileName, "rummage.yml"} {
		if _, err := os.Lstat(name); err == nil {
			return name
		}
	}
	return ""
}

// parseFile returns the file's top node, which is null if it sets nothing.
func parseFile(name string) (*yaml.Node, error) {
	text, err := readText(name)
	if err != nil {
		return nil, err
	}
	var document, extra yaml.Node
	parser := yaml.NewDecoder(strings.NewReader(text))
	if err := parser.Decode(&document); errors.Is(err, io.EOF) {
		return &yaml.Node{Kind: yaml.ScalarNode, Tag: nullTag}, nil
	} else if err != nil {
		return nil, syntaxError(name, text, err)
	}
	if err := parser.Decode(&extra); err == nil && !isNull(extra.Content[0]) {
		return nil, fmt.Errorf("%s:%d: a second document starts here; remove the ---", name, extra.Line)
	} else if err != nil && !errors.Is(err, io.EOF) {
		return nil, syntaxError(name, text, err)
	}
	if budget := maxValues; !fits(&document, &budget) {
		return nil, fmt.Errorf("%s: holds more than %d values, counting each use of an alias", name, maxValues)
	}
	return document.Content[0], nil
}

func readText(name string) (string, error) {
	raw, err := readAtMost(name, maxFileBytes+1)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		err = cause.Err
	}
	if err != nil {
		return "", fmt.Errorf("%s: cannot read the settings: %w", name, err)
	}
	if len(raw) > maxFileBytes {
		return "", fmt.Errorf("%s: a settings file may hold at most %d MiB", name, maxFileBytes>>20)
	}
	text, _, err := transform.Bytes(encoding.BOMOverride(encoding.UTF8.NewDecoder()), raw)
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	if at := bytes.IndexFunc(text, isGarbage); at >= 0 {
		return "", fmt.Errorf("%s:%d: this is not UTF-8 text; save the file as UTF-8", name, 1+bytes.Count(text[:at], []byte("\n")))
	}
	// Text pasted from a web page is indented with no-break spaces, which YAML takes for letters.
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(text)), nil
}

func readAtMost(name string, limit int64) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}

func isGarbage(r rune) bool {
	return r == unicode.ReplacementChar || unicode.IsControl(r) && !strings.ContainsRune("\t\r\n", r)
}

// fits spends the budget on the node's values, so it ends on aliases that loop or multiply.
func fits(node *yaml.Node, budget *int) bool {
	if *budget--; *budget < 0 {
		return false
	}
	for _, child := range resolve(node).Content {
		if !fits(child, budget) {
			return false
		}
	}
	return true
}

// syntaxError looks for the usual slips, since the parser often blames an earlier line.
func syntaxError(name, text string, err error) error {
	const valueStart = `(?m)^ *(- +|[\w-]+: +)+`
	for _, slip := range []struct{ pattern, cause string }{
		{`(?m)^ *\t[ \t]*[^#\s]`, "this line is indented with a tab; use spaces"},
		{valueStart + `"[^"\\\n]*" +[^#\s:]`, `text follows a closing quote; put a clue in single quotes, as in '"Delete" near "Invoice 7"'`},
		{valueStart + `"[^"\\\n]*\\[dswDSW.(]`, `in double quotes, \ starts an escape; put a pattern in single quotes`},
		{valueStart + `\*`, "a value that starts with * needs single quotes"},
	} {
		if at := regexp.MustCompile(slip.pattern).FindStringIndex(text); at != nil {
			return fmt.Errorf("%s:%d: %s", name, 1+strings.Count(text[:at[0]], "\n"), slip.cause)
		}
	}
	cause := strings.TrimPrefix(err.Error(), "yaml: ")
	if parts := regexp.MustCompile(`^line (\d+): (.*)`).FindStringSubmatch(cause); parts != nil {
		return fmt.Errorf("%s:%s: not valid YAML, here or just below: %s", name, parts[1], parts[2])
	}
	return fmt.Errorf("%s:%d: not valid YAML: %s", name, firstBadLine(text, err), cause)
}

// firstBadLine places an error that the parser gives no line for, by parsing ever longer beginnings.
func firstBadLine(text string, err error) int {
	lines := strings.SplitAfter(text, "\n")
	return sort.Search(len(lines), func(count int) bool {
		again := yaml.Unmarshal([]byte(strings.Join(lines[:count], "")), new(yaml.Node))
		return again != nil && again.Error() == err.Error()
	})
}
